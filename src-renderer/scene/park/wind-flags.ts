import { Group, InstancedMesh, MathUtils, Object3D, type Vector3 } from 'three';
import { bearing, distance, HOME } from '@shared/core/geometry';
import type { Layout } from '@shared/game/layout';
import { CHALK } from '../colours';
import { Kit } from '../kit';
import { litMaterial, litMesh } from '../materials';
import { LAYERS, toScene, yawOf } from '../space';
import { windIn } from '../timing/wind';
import { type Conditions, type Site, steps } from './site';

const BEARINGS_DEG = [-24, -17, -10, 10, 17, 24];
const OVER_WALL_FT = 40;
/** The heights of the camera between which they sink, since they would stand between it and the crew. */
const SINK_FT = { from: 42, to: 54 };
const STRIPES = 5;
/** A sock stands straight out in a wind this strong. */
const FULL_MPH = 9;
/** From the plate, a wind straight in or out would show a sock end on, so each is then turned aside. */
const ASIDE = 0.8;

/** Striped wind socks along the wall. They hang in a calm, and point the way that the wind blows. */
export class WindFlags {
  readonly root = new Group();
  private readonly socks: InstancedMesh;
  private readonly tops: Vector3[];
  private readonly transform = new Object3D();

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
    this.socks = new InstancedMesh(sock.geometry(), litMaterial(), BEARINGS_DEG.length);
    this.socks.frustumCulled = false;
    const [poles, poleFt] = [new Kit(), site.park.wall.heightFt + OVER_WALL_FT];
    this.tops = BEARINGS_DEG.map((bearingDeg) => {
      const spot = site.behindWall(bearingDeg, 5);
      poles.add('post', CHALK, { at: [spot.x, poleFt / 2 + 2, -spot.y], size: [1.3, poleFt + 4, 1.3] });
      return toScene(spot, poleFt);
    });
    this.root.add(this.socks, litMesh(poles.geometry(), LAYERS.park));
  }

  update(park: Layout, { gustMph, seconds, editing }: Conditions, cameraHeightFt: number): void {
    const { socks, transform } = this;
    const wind = windIn(park, gustMph);
    const sunk = editing ? 0 : MathUtils.smoothstep(cameraHeightFt, SINK_FT.from, SINK_FT.to);
    this.root.visible = wind !== null && sunk < 1;
    this.root.scale.y = 1 - sunk;
    if (!wind) return;
    const lift = Math.sqrt(Math.min(1, distance(HOME, wind) / FULL_MPH));
    this.tops.forEach((top, index) => {
      const flutter = Math.sin(seconds * (3 + lift * 5) + index * 2) * 0.09;
      const aside = Math.sign(top.x) * (wind.y < 0 ? Math.PI - ASIDE : -ASIDE);
      const turn = wind.x === 0 ? aside : yawOf(bearing(HOME, wind));
      transform.position.copy(top);
      transform.rotation.set(MathUtils.lerp(-1.35, 0, lift) + flutter * lift, turn + flutter, 0, 'YXZ');
      transform.updateMatrix();
      socks.setMatrixAt(index, transform.matrix);
    });
    socks.instanceMatrix.needsUpdate = true;
  }
}
