import { Color, IcosahedronGeometry, InstancedMesh, Matrix4, MeshLambertMaterial } from 'three';
import { along } from '@shared/core/geometry';
import type { Geyser } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { MAX_OBJECTS } from '@shared/parks/blueprint';
import { geyserStrength } from '../timing/geyser-cycle';
import type { Copy, Model } from './instancer';

const DROPS = 22;
const SPOUT = { heightFt: 62, leanFt: 30 };
const GOLDEN_DEG = 137.5;
const WATER = '#d2f6ff';
const SHADED_WATER = new Color('#8cc4e4');

/** What the low tier draws for each drop. */
export const DROP: Model = {
  build: (kit) => kit.add('gem', WATER, { at: [0, 0, 0], size: 1.25 }),
  shader: (colour, _position, normal) => colour.lerp(SHADED_WATER, (1 - normal.y) / 2),
};

/** A geyser's water: bubbles as a warning, then a spout that leans the way it throws. */
export function dropsOf(geyser: Geyser, moment: number): Copy[] {
  const { warning, spout } = geyserStrength(geyser, moment);
  return Array.from({ length: warning + spout > 0 ? DROPS : 0 }, (_, drop) => {
    const life = (moment / 34 + drop / DROPS) % 1;
    if (spout > 0) {
      const axis = along(geyser, geyser.bearingDeg, SPOUT.leanFt * life * life * spout);
      const { x, y } = along(axis, drop * GOLDEN_DEG, 2 + life * 7);
      const scale = (9 + life * 10) * Math.min(1, (1 - life) * 6) * (0.5 + spout / 2);
      return { x, y, z: SPOUT.heightFt * life * spout, scale };
    }
    const { x, y } = along(geyser, drop * GOLDEN_DEG, GEYSER.radiusFt * 0.85 * Math.sqrt(((drop * 7) % DROPS) / DROPS));
    return { x, y, z: life * warning * 5, scale: Math.sin(life * Math.PI) * (2.5 + warning * 4.5) };
  });
}

/** The drops of every geyser, in one draw call. A park full of geysers has too many to be instanced in fine detail. */
export class Spray {
  readonly mesh: InstancedMesh;
  private readonly placement = new Matrix4();

  constructor() {
    const material = new MeshLambertMaterial({ color: WATER, emissive: '#3f7f99', flatShading: true });
    this.mesh = new InstancedMesh(new IcosahedronGeometry(0.5, 1), material, MAX_OBJECTS * DROPS);
    this.mesh.frustumCulled = false;
  }

  show(drops: readonly Copy[]): void {
    const { mesh, placement } = this;
    drops.forEach(({ x, y, z = 0, scale }, index) => {
      mesh.setMatrixAt(index, placement.makeScale(scale, scale, scale).setPosition(x, z, -y));
    });
    mesh.count = drops.length;
    mesh.visible = mesh.count > 0;
    mesh.instanceMatrix.clearUpdateRanges();
    mesh.instanceMatrix.addUpdateRange(0, mesh.count * 16);
    mesh.instanceMatrix.needsUpdate = true;
  }
}
