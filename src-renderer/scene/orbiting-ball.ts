import { Group, Vector3 } from 'three';
import type { Outfit } from '@shared/game/content/cosmetics';
import type { Figure } from './figures/figure';
import { seatStyle } from './look/seats';
import { unlitMesh } from './materials';
import { ballGeometry } from './run/ball';
import { Trail } from './run/trail';
import type { Sparks } from './sparks';

/** In the character's own feet. */
const ORBIT = { radiusFt: 3.1, heightFt: 2.3, tiltFt: 0.9, ballFt: 0.62 };
const RADIANS_PER_SECOND = 2.4;
const TRAIL_RADIANS = 4.6;

/** A ball that circles a character, to show off their trail. */
export class OrbitingBall {
  readonly root = new Group();
  private readonly ball = unlitMesh(ballGeometry());
  private readonly trail: Trail;
  /** It starts with its whole trail in front, for a player whose settings keep it still. */
  private angle = 1.4;

  constructor(sparks: Sparks) {
    this.trail = new Trail(sparks);
    this.root.add(this.ball, this.trail.ribbon);
  }

  update(
    { root }: Figure,
    { outfit, seat }: { outfit: Outfit; seat: number },
    eye: Vector3,
    elapsedSeconds: number,
  ): void {
    this.angle += elapsedSeconds * RADIANS_PER_SECOND;
    const path = (share: number): Vector3 => {
      const angle = this.angle - share * TRAIL_RADIANS;
      const offset = new Vector3(
        Math.sin(angle) * ORBIT.radiusFt,
        ORBIT.heightFt + Math.sin(angle) * ORBIT.tiltFt,
        Math.cos(angle) * ORBIT.radiusFt,
      );
      return offset.multiply(root.scale).add(root.position);
    };
    const ballFt = ORBIT.ballFt * root.scale.x;
    this.ball.position.copy(path(0));
    this.ball.scale.setScalar(ballFt);
    this.ball.rotation.y = this.angle * 3;
    this.trail.dress(outfit.trail, seatStyle(seat).colour);
    this.trail.lay(path, eye, ballFt);
    this.trail.shed(this.ball.position, ballFt, elapsedSeconds);
  }
}
