import { Group, type Vector3 } from 'three';
import { clamp, lerp3 } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { ACCENT, INK } from '../colours';
import { Decal, groundRing } from '../decals';
import { unlitMesh } from '../materials';
import { ballGeometry } from '../run/ball';
import { Trail } from '../run/trail';
import { toScene } from '../space';
import type { Sparks } from '../sparks';
import type { Sketch } from './sketch';

/** Its diameter, as a share of its distance from the camera. */
const SIZE = 0.016;
const TRAIL_FRAMES = 110;

/** The ball of a test swing. It lies where it came down for as long as the sketch has the swing. */
export class TestBall {
  readonly root = new Group();
  private readonly ball = unlitMesh(ballGeometry());
  private readonly shadow = new Decal(groundRing(0, 0.6, 16), INK, 0.55, 4);
  private readonly trail: Trail;

  constructor(sparks: Sparks) {
    this.trail = new Trail(sparks);
    this.trail.dress('trail.plain', ACCENT);
    this.root.add(this.ball, this.shadow, this.trail.ribbon);
  }

  update(swing: Sketch['swing'], eye: Vector3, nowMs: number): void {
    this.root.visible = swing !== null && swing.path.length > 0 && nowMs >= swing.startMs;
    if (!swing || !this.root.visible) return;
    const [last, now] = [swing.path.length - 1, ((nowMs - swing.startMs) / 1000) * FRAMES_PER_SECOND];
    const spotAt = (frame: number): Vector3 => {
      const within = clamp(frame, 0, last);
      return toScene(lerp3(at(swing.path, Math.floor(within)), at(swing.path, Math.ceil(within)), within % 1));
    };
    const centre = spotAt(now);
    const sizeFt = centre.distanceTo(eye) * SIZE;
    this.ball.position.copy(centre).setY(Math.max(centre.y, sizeFt / 2));
    this.shadow.position.copy(centre).setY(0);
    for (const part of [this.ball, this.shadow]) part.scale.setScalar(sizeFt);
    this.trail.lay((share) => spotAt(now - share * TRAIL_FRAMES), eye, sizeFt);
  }
}
