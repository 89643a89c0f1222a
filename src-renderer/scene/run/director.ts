import { MathUtils, Vector3 } from 'three';
import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { playerAt } from '@shared/game/state';
import { RELAY } from '@shared/game/tuning';
import { applyShot, frame, mixShots, type Shot } from '../shots';
import { approach, toScene } from '../space';
import type { Sight } from './sight';

export const PLATE_SHOT: Shot = { position: new Vector3(0, 9.5, 22), target: new Vector3(0, 2.5, -110) };
const TILT_DEG = { crew: 33, chase: 17 };
/** The ground kept in view around a player, and around a ring. */
const MARGIN_FT = { player: 34, ring: 48 };
const HEADROOM_FT = 30;
const SHAKE = { seconds: 0.3, radians: 0.007 };

function around(spot: Point, marginFt: number): Vector3[] {
  return [
    ...[0, 90, 180, 270].map((bearingDeg) => toScene(along(spot, bearingDeg, marginFt))),
    toScene(spot, HEADROOM_FT),
  ];
}

/** The ring and the room that the next relay needs, or before the hit, where the batter is aiming. */
function action({ ball, aimSpot, state }: Sight): Vector3[] {
  const spot = ball && ball.leg.kind !== 'pitch' ? ball.leg.to : aimSpot;
  if (!spot) return [];
  const onward = toScene(along(spot, bearing(HOME, spot), RELAY.feet.perfect));
  const points = [...around(spot, MARGIN_FT.ring), ...(state.phase === 'tally' ? [] : [onward])];
  return ball?.leg.kind === 'relay' ? [...points, toScene(ball.position)] : points;
}

function crewShot(sight: Sight, place: number): Shot {
  const { ball, state, camera } = sight;
  const points = [...around(playerAt(state, place), MARGIN_FT.player), ...action(sight)];
  if (ball?.leg.kind === 'flight') {
    // Until the ball is well on its way, the shot waits for it there: to hold the plate too would shrink the crew.
    const framesAhead = Math.max(0, 0.45 - ball.share) * (ball.leg.arrival - ball.leg.start);
    points.push(toScene(ball.before(-framesAhead)));
  }
  return frame(points, TILT_DEG.crew, camera.aspect);
}

function batterShot(sight: Sight): Shot {
  const { ball, camera, calm } = sight;
  if (!ball || ball.leg.kind === 'pitch') return PLATE_SHOT;
  const field = frame(action(sight), TILT_DEG.chase, camera.aspect);
  if (ball.leg.kind === 'relay') return field;
  if (calm) return ball.share < 0.3 ? PLATE_SHOT : field;
  const shot = mixShots(PLATE_SHOT, field, MathUtils.smoothstep(ball.share, 0.1, 0.85));
  const onBall = MathUtils.smoothstep(ball.share, 0, 0.2) * (1 - MathUtils.smoothstep(ball.share, 0.5, 0.95));
  shot.target.lerp(toScene(ball.position), onBall * 0.8);
  return shot;
}

/** Chooses the shot, and moves the camera to it. */
export class Director {
  private shot = PLATE_SHOT;
  private take = '';
  private shakeSeconds = 0;

  shake(): void {
    this.shakeSeconds = SHAKE.seconds;
  }

  update(sight: Sight): void {
    const { place, fromPlate, state, camera, elapsedSeconds, calm } = sight;
    const wanted = fromPlate || place === null ? batterShot(sight) : crewShot(sight, place);
    // A change of take is a cut. With less motion asked for, a cut also stands in for the chase.
    const take = fromPlate ? [state.pitch.serial, calm && wanted === PLATE_SHOT].join() : 'crew';
    const share = take === this.take ? approach(fromPlate && !calm ? 4.5 : 2.6, elapsedSeconds) : 1;
    this.take = take;
    this.shot = mixShots(this.shot, wanted, share);
    applyShot(camera, this.shot);
    this.shakeSeconds = Math.max(0, this.shakeSeconds - elapsedSeconds);
    if (calm || this.shakeSeconds === 0) return;
    camera.rotateX((Math.sin(this.shakeSeconds * 70) * SHAKE.radians * this.shakeSeconds) / SHAKE.seconds);
  }
}
