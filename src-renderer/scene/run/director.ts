import { MathUtils, Vector3 } from 'three';
import { along, bearing, HOME, lerp3, type Point, type Point3 } from '@shared/core/geometry';
import { DRILLS } from '@shared/game/content/drills';
import { playerAt } from '@shared/game/state';
import { RELAY } from '@shared/game/tuning';
import { spotsToFrame } from '../routes/plan-view';
import { applyShot, frame, mixShots, type Shot } from '../shots';
import { approach, toScene } from '../space';
import type { Sight } from './sight';

export const PLATE_SHOT: Shot = { position: new Vector3(0, 8.6, 25), target: new Vector3(0, -0.5, -110) };
/** Low and wide, with the play in the lower part of the viewport, which leaves the top for the skyline. */
const CREW_LENS = { tiltDeg: 24, fovDeg: 56, up: 0.54, rise: -0.14 };
const PLAIN_ROOM = { across: 0.66 };
/** The route map is on the left of the HUD, and is larger while a route is planned. The shot holds still for the pitch. */
const BESIDE_MAP = {
  large: { across: 0.62, up: 0.68, offCentre: 0.26 },
  small: { across: 0.66, up: 0.68, offCentre: 0.1 },
};
/** The ground kept in view around a player, and around a ring. */
const MARGIN_FT = { player: 30, ring: 52, spot: 24, ball: 44 };
const HEADROOM_FT = 22;
/** The share of a flight by which the camera has the ball. */
const PICK_UP_SHARE = { batter: 0.3, crew: 0.55 };
/** Offsets from the ball, a little to one side so that its trail shows. */
const CHASE: Shot = { position: new Vector3(30, -12, 85), target: new Vector3(0, -8, 0) };
/** Offsets from the play, low enough to keep the skyline and the fireworks. */
const OVERLOOK: Shot = { position: new Vector3(44, 70, 195), target: new Vector3(0, 34, 0) };
/** It climbs to see over the stands in the corners, and over a tall wall. */
const CLIMB = { fromDeg: 16, fullDeg: 30, cornerFt: 60, perWallFt: 1.6, plainWallFt: 12 };
/** The middle of the batter's look over the plaza, beyond the park's mark. */
const SURVEY = { pastMarkFt: 150, tiltDeg: 54 };
const SHOULDER_SHOT: Shot = { position: new Vector3(5, 4.6, 17), target: new Vector3(-6, 5, -110) };
const CINEMA = { tiltDeg: 17, room: { across: 0.8, up: 0.62, rise: -0.1 } };
const SHAKE = { seconds: 0.3, radians: 0.007 };

function shotOf(subject: Vector3, offsets: Shot): Shot {
  return { position: subject.clone().add(offsets.position), target: subject.clone().add(offsets.target) };
}

function overlook({ park }: Sight, spot: Point3): Shot {
  const corner = MathUtils.smoothstep(Math.abs(bearing(HOME, spot)), CLIMB.fromDeg, CLIMB.fullDeg);
  const climbFt = Math.max(corner * CLIMB.cornerFt, (park.wall.heightFt - CLIMB.plainWallFt) * CLIMB.perWallFt);
  const shot = shotOf(toScene(spot), OVERLOOK);
  shot.position.y += climbFt;
  shot.target.y -= climbFt / 4;
  return shot;
}

function around(spot: Point, marginFt: number): Vector3[] {
  return [
    ...[0, 90, 180, 270].map((bearingDeg) => toScene(along(spot, bearingDeg, marginFt))),
    toScene(spot, HEADROOM_FT),
  ];
}

/** The ring with the room that a relay needs on either side, or before the hit, where the batter is aiming. */
function action({ ball, aimSpot, state }: Sight): Vector3[] {
  const spot = ball && ball.leg.kind !== 'pitch' ? ball.leg.to : aimSpot;
  if (!spot) return [];
  // Before the hit, hot spots are all in view, and they are where the relays will go.
  if (aimSpot && state.routes?.spots.length) return around(spot, MARGIN_FT.player);
  const relaying = ball?.leg.kind === 'relay';
  const onward = along(spot, bearing(HOME, spot), RELAY.feet.perfect * (relaying ? 0.8 : 1.4));
  const points = [...around(spot, MARGIN_FT.ring), toScene(onward, HEADROOM_FT)];
  return relaying ? [...points, ...around(ball.leg.from, MARGIN_FT.player)] : points;
}

function crewShot(sight: Sight): Shot {
  const { ball, state, camera, moment } = sight;
  const spots = spotsToFrame(state, moment).flatMap((spot) => around(spot, MARGIN_FT.spot));
  const crew = sight.ownPlaces.filter((place) => place !== state.pitch.batter);
  const points = [
    ...crew.flatMap((place) => around(playerAt(state, place), MARGIN_FT.player)),
    ...action(sight),
    ...spots,
  ];
  if (ball?.leg.kind === 'flight') {
    // The shot waits for the ball part of the way out: to hold the plate too would shrink the crew to specks.
    const framesAhead = Math.max(0, PICK_UP_SHARE.crew - ball.share) * (ball.leg.arrival - ball.leg.start);
    const held = toScene(ball.before(-framesAhead));
    // The margin keeps it out from under the HUD's top corners, and closes as it comes down.
    const marginFt = Math.min(MARGIN_FT.ball, held.y);
    points.push(...[-marginFt, marginFt].map((x) => new Vector3(x, marginFt / 2, 0).add(held)));
  }
  const { tiltDeg, fovDeg, up, rise } = CREW_LENS;
  const room = state.routes?.spots.length ? BESIDE_MAP[state.pitch.touches.length > 0 ? 'small' : 'large'] : PLAIN_ROOM;
  return frame(points, tiltDeg, camera.aspect, { ...room, up, rise, low: true }, fovDeg);
}

/** It is as far from the plaza as the plate is, so a mouse points along much the same bearing in both shots. */
function surveyShot(sight: Sight): Shot {
  const { park, place, state, moment, camera } = sight;
  const spots = spotsToFrame(state, moment).flatMap((spot) => around(spot, MARGIN_FT.spot));
  // A watcher aims nothing, so their shot can keep clear of the route map.
  if (place === null && spots.length > 0)
    return frame([...spots, ...action(sight)], SURVEY.tiltDeg, camera.aspect, BESIDE_MAP.large);
  const feet = park.markFt + SURVEY.pastMarkFt;
  const target = toScene({ x: 0, y: feet });
  const back = new Vector3().setFromSphericalCoords(feet, MathUtils.degToRad(90 - SURVEY.tiltDeg), 0);
  return { position: back.add(target), target };
}

/** Leaves the plate once the bat has been flipped, rides behind the ball, and settles on the crew as it comes down. */
function batterShot(sight: Sight): Shot {
  const { ball, calm, state } = sight;
  const { drill } = state.terms;
  if (!ball || ball.leg.kind === 'pitch' || (drill && !DRILLS[drill].flight)) return PLATE_SHOT;
  const { from, to, kind } = ball.leg;
  const field = overlook(sight, kind === 'relay' ? lerp3(from, to, 0.55) : to);
  if (ball.leg.kind === 'relay') return field;
  if (calm) return ball.share < PICK_UP_SHARE.batter ? PLATE_SHOT : field;
  const chase = shotOf(toScene(ball.position), CHASE);
  const riding = mixShots(PLATE_SHOT, chase, MathUtils.smoothstep(ball.share, 0.07, 0.3));
  riding.target.lerp(chase.target, MathUtils.smoothstep(ball.share, 0, 0.08) * 0.55);
  return mixShots(riding, field, MathUtils.smoothstep(ball.share, 0.4, 0.8));
}

/** Over the batter's shoulder, behind the ball, and then down among the crew. */
function cinematicShot(sight: Sight): Shot {
  const { ball, state, camera } = sight;
  if (!ball || ball.leg.kind === 'pitch') return SHOULDER_SHOT;
  const { from, to, kind } = ball.leg;
  const held = kind === 'relay' ? [from, to] : [to];
  const points = held.flatMap((spot) => around(spot, MARGIN_FT.spot));
  if (state.phase === 'flight' && kind === 'relay') points.push(toScene(ball.position));
  const close = frame(points, CINEMA.tiltDeg, camera.aspect, CINEMA.room);
  if (kind === 'relay') return close;
  return mixShots(batterShot(sight), close, MathUtils.smoothstep(ball.share, 0.6, 0.92));
}

function wantedShot(sight: Sight): Shot {
  if (sight.cinematic) return cinematicShot(sight);
  if (sight.surveying) return surveyShot(sight);
  return sight.fromPlate || sight.place === null ? batterShot(sight) : crewShot(sight);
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
    const { fromPlate, surveying, state, camera, elapsedSeconds, calm } = sight;
    const wanted = wantedShot(sight);
    // A change of take is a cut. With less motion asked for, a cut also stands in for the chase.
    const take = fromPlate ? [state.pitch.serial, calm && wanted === PLATE_SHOT].join() : surveying ? 'survey' : 'crew';
    const share = take === this.take ? approach(fromPlate && !calm ? 4.5 : 2.6, elapsedSeconds) : 1;
    this.take = take;
    this.shot = mixShots(this.shot, wanted, share);
    applyShot(camera, this.shot);
    this.shakeSeconds = Math.max(0, this.shakeSeconds - elapsedSeconds);
    if (calm || this.shakeSeconds === 0) return;
    camera.rotateX((Math.sin(this.shakeSeconds * 70) * SHAKE.radians * this.shakeSeconds) / SHAKE.seconds);
  }
}
