import { IcosahedronGeometry, InstancedMesh, MeshLambertMaterial, Object3D } from 'three';
import { along } from '@shared/core/geometry';
import type { Geyser } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { MAX_OBJECTS } from '@shared/parks/blueprint';
import { toScene } from '../space';
import { geyserStrength } from '../timing/geyser-cycle';

const DROPS = 22;
const SPOUT = { heightFt: 62, leanFt: 30 };
const GOLDEN_DEG = 137.5;

/** The water of every geyser, in one draw call: bubbles as a warning, then a spout that leans the way it throws. */
export class Geysers {
  readonly root: InstancedMesh;
  private readonly stamp = new Object3D();

  constructor() {
    const material = new MeshLambertMaterial({ color: '#d2f6ff', emissive: '#3f7f99', flatShading: true });
    this.root = new InstancedMesh(new IcosahedronGeometry(0.5, 1), material, MAX_OBJECTS * DROPS);
    this.root.frustumCulled = false;
  }

  update(geysers: readonly Geyser[], moment: number): void {
    const { root, stamp } = this;
    root.count = 0;
    for (const geyser of geysers) {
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
    root.instanceMatrix.clearUpdateRanges();
    root.instanceMatrix.addUpdateRange(0, root.count * 16);
    root.instanceMatrix.needsUpdate = true;
  }
}
