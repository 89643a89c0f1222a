import { IcosahedronGeometry, InstancedMesh, MeshLambertMaterial, Object3D } from 'three';
import { along, HOME } from '@shared/core/geometry';
import type { Geyser } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { toScene } from '../space';
import { CHALK } from '../textures';
import { geyserStrength } from '../timing/geyser-cycle';
import { circle, type Conditions, type Site, steps } from './site';

const DROPS = 22;
const SPOUT = { heightFt: 62, leanFt: 30 };
const GOLDEN_DEG = 137.5;
/** From the outside in: a share of the radius that flings, and a colour. */
const POOL = [
  [1.22, '#b5502f'],
  [1.1, '#fff0c9'],
  [1, '#ffc53d'],
  [0.86, '#4fdcd2'],
  [0.55, '#1f9fc4'],
  [0.22, '#14588f'],
] as const;

/** A hot spring, with arrowheads along the way that it throws, and a mark where that ends. */
function paintSpring({ ground }: Site, geyser: Geyser): void {
  ground.standing(geyser, geyser.bearingDeg, () => {
    for (const [share, colour] of POOL) ground.flat(colour, circle(HOME, GEYSER.radiusFt * share, 18));
    for (const y of steps(GEYSER.radiusFt + 16, GEYSER.flingFt, 14)) {
      for (const x of [-7, 7]) {
        ground.line('#147f94', { x, y: y - 7 }, { x: -x / 7, y: y + 1 }, 4.4);
      }
    }
    ground.flat('#147f94', circle({ x: 0, y: GEYSER.flingFt + 3 }, 4.4, 12));
    ground.flat(CHALK, circle({ x: 0, y: GEYSER.flingFt + 3 }, 2, 12));
  });
}

/** The water of every geyser, in one draw call: bubbles as a warning, then a spout that leans the way it throws. */
export class Geysers {
  readonly root: InstancedMesh;
  private readonly geysers: readonly Geyser[];
  private readonly stamp = new Object3D();

  constructor(site: Site) {
    this.geysers = site.park.geysers ?? [];
    for (const geyser of this.geysers) paintSpring(site, geyser);
    const material = new MeshLambertMaterial({ color: '#d2f6ff', emissive: '#3f7f99', flatShading: true });
    this.root = new InstancedMesh(new IcosahedronGeometry(0.5, 1), material, this.geysers.length * DROPS);
    this.root.frustumCulled = false;
  }

  update({ moment }: Conditions): void {
    const { root, stamp } = this;
    root.count = 0;
    for (const geyser of this.geysers) {
      const { warning, spout } = geyserStrength(geyser, moment);
      for (let drop = 0; drop < DROPS && warning + spout > 0; drop++) {
        const life = (moment / 34 + drop / DROPS) % 1;
        if (spout > 0) {
          const axis = along(geyser, geyser.bearingDeg, SPOUT.leanFt * life * life * spout);
          stamp.position.copy(toScene(along(axis, drop * GOLDEN_DEG, 2 + life * 7), SPOUT.heightFt * life * spout));
          stamp.scale.setScalar((9 + life * 10) * Math.min(1, (1 - life) * 6) * (0.5 + spout / 2));
        } else {
          const spot = along(
            geyser,
            drop * GOLDEN_DEG,
            GEYSER.radiusFt * 0.85 * Math.sqrt(((drop * 7) % DROPS) / DROPS),
          );
          stamp.position.copy(toScene(spot, life * warning * 5));
          stamp.scale.setScalar(Math.sin(life * Math.PI) * (2.5 + warning * 4.5));
        }
        stamp.updateMatrix();
        root.setMatrixAt(root.count++, stamp.matrix);
      }
    }
    root.visible = root.count > 0;
    root.instanceMatrix.needsUpdate = true;
  }
}
