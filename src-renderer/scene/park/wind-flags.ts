import { InstancedMesh, MathUtils, MeshLambertMaterial, Object3D, type Vector3 } from 'three';
import { Kit } from '../kit';
import { toScene } from '../space';
import { CHALK } from '../textures';
import { type Conditions, type Site, steps } from './site';

const BEARINGS_DEG = [-24, -17, -10, 10, 17, 24];
const POLE_FT = 48;
const STRIPES = 5;
/** A sock stands straight out in a wind this strong. */
const FULL_MPH = 9;
/** Wind blows straight in or out, which from the plate would show a sock end on, so each is turned aside. */
const ASIDE = 0.8;

/** Striped wind socks along the wall. They hang in a calm, and point the way that the wind blows. */
export class WindFlags {
  readonly root: InstancedMesh;
  private readonly tops: Vector3[];
  private readonly stamp = new Object3D();

  constructor(site: Site) {
    const sock = new Kit();
    for (const stripe of steps(0, STRIPES, 1)) {
      const width = 8 - stripe * 1.05;
      sock.add('butte', stripe % 2 ? CHALK : '#ff6a2b', {
        at: [0, 0, -2.4 - stripe * 4.4],
        size: [width, 4.4, width],
        turn: [-Math.PI / 2, 0, 0],
      });
    }
    const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
    this.root = new InstancedMesh(sock.geometry(), material, BEARINGS_DEG.length);
    this.root.frustumCulled = false;
    this.tops = BEARINGS_DEG.map((bearingDeg) => {
      const spot = site.behindWall(bearingDeg, 5);
      site.solids.standing(spot, 0, () =>
        site.solids.add('post', CHALK, { at: [0, POLE_FT / 2 + 2, 0], size: [1.3, POLE_FT + 4, 1.3] }),
      );
      return toScene(spot, POLE_FT);
    });
  }

  update({ gustMph, seconds }: Conditions): void {
    const { root, stamp } = this;
    const lift = Math.sqrt(Math.min(1, Math.abs(gustMph) / FULL_MPH));
    this.tops.forEach((top, index) => {
      const flutter = Math.sin(seconds * (3 + lift * 5) + index * 2) * 0.09;
      const turn = Math.sign(top.x) * (gustMph < 0 ? Math.PI - ASIDE : -ASIDE);
      stamp.position.copy(top);
      stamp.rotation.set(MathUtils.lerp(-1.35, 0, lift) + flutter * lift, turn + flutter, 0, 'YXZ');
      stamp.updateMatrix();
      root.setMatrixAt(index, stamp.matrix);
    });
    root.instanceMatrix.needsUpdate = true;
  }
}
