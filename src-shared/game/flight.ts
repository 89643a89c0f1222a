import { bearing, distance, HOME, lerp3, type Point3 } from '../core/geometry';
import { at } from '../core/list';
import { cosDeg, sinDeg } from '../core/trig';
import type { Air, Layout } from './layout';
import { pastWallFt } from './field';
import { CONTACT_HEIGHT_FT, FRAMES_PER_SECOND } from './tuning';

// Drag and Magnus lift in the form of Alan Nathan's trajectory calculator, with drag and spin fitted to the fly balls
// that MLB's Statcast measured in 2024. Units are feet and seconds.

export const FT_PER_SECOND_PER_MPH = 5280 / 3600;
export const PLATE: Point3 = { x: 0, y: 2, z: CONTACT_HEIGHT_FT };
const GRAVITY_FT_PER_S2 = 32.174;
const DT = 1 / FRAMES_PER_SECOND;
const MAX_FLIGHT_FRAMES = 30 * FRAMES_PER_SECOND;
/** The share of its speed over the ground that a ball keeps off the padded wall. */
const WALL_BOUNCE = 0.3;
const AIM_CORRECTIONS = 2;

/** A batted ball, by where it should come down. `hand` is +1 for a right-handed batter. */
export interface Hit {
  exitMph: number;
  launchDeg: number;
  sprayDeg: number;
  hand: number;
}

/** A hit, with the bearing on which it must leave so that curve and wind bring it down on `sprayDeg`. */
export interface Launch extends Hit {
  headingDeg: number;
}

export interface Flight {
  /** One position a frame, from the plate to the first one under the ground. */
  path: Point3[];
  landing: Point3;
  /** When and where it falls through bat height. */
  frames: number;
  contact: Point3;
  cleared: boolean;
}

function spinOf({ launchDeg, sprayDeg, hand, headingDeg }: Launch): { axis: Point3; rpm: number } {
  const back = Math.max(0, -1256 + 123.7 * launchDeg + 16.5 * sprayDeg * hand);
  const side = -708 * hand - 50.7 * sprayDeg;
  const rpm = Math.max(1, Math.sqrt(back * back + side * side));
  const [sinHeading, cosHeading, sinLaunch] = [sinDeg(headingDeg), cosDeg(headingDeg), sinDeg(launchDeg)];
  const axis = {
    x: (back * cosHeading - side * sinLaunch * sinHeading) / rpm,
    y: (-back * sinHeading - side * sinLaunch * cosHeading) / rpm,
    z: (side * cosDeg(launchDeg)) / rpm,
  };
  return { axis, rpm };
}

function accelerationOf(launch: Launch, air: Air): (velocity: Point3) => Point3 {
  const { axis, rpm } = spinOf(launch);
  const k = 0.0044836 * air.densityKgPerM3;
  const dragCoefficient = 0.3365 + (0.0292 * rpm) / 1000;
  return (velocity) => {
    const x = velocity.x - air.windMph.x * FT_PER_SECOND_PER_MPH;
    const y = velocity.y - air.windMph.y * FT_PER_SECOND_PER_MPH;
    const z = velocity.z;
    const speed = Math.max(0.001, Math.sqrt(x * x + y * y + z * z));
    const spinFactor = (0.0126736 * rpm) / speed;
    const drag = k * dragCoefficient * speed;
    const lift = (k * speed * 1.12 * spinFactor) / (0.583 + 2.333 * spinFactor);
    return {
      x: -drag * x + lift * (axis.y * z - axis.z * y),
      y: -drag * y + lift * (axis.z * x - axis.x * z),
      z: -drag * z + lift * (axis.x * y - axis.y * x) - GRAVITY_FT_PER_S2 * air.gravity,
    };
  };
}

/** Where, and after how many frames, a path last falls through a height. */
function descentThrough(path: readonly Point3[], heightFt: number): { point: Point3; frames: number } {
  const index = Math.min(
    path.length - 2,
    path.findLastIndex((point) => point.z >= heightFt),
  );
  const [above, below] = [at(path, index), at(path, index + 1)];
  const share = above.z > below.z ? Math.min(1, (above.z - heightFt) / (above.z - below.z)) : 1;
  return { point: lerp3(above, below, share), frames: index + share };
}

/** Flies a ball to the ground. Given a park, it comes back off the wall unless it clears it. */
export function fly(launch: Launch, air: Air, park?: Layout): Flight {
  const accelerate = accelerationOf(launch, air);
  const speed = launch.exitMph * FT_PER_SECOND_PER_MPH;
  const level = speed * cosDeg(launch.launchDeg);
  const velocity = {
    x: level * sinDeg(launch.headingDeg),
    y: level * cosDeg(launch.headingDeg),
    z: speed * sinDeg(launch.launchDeg),
  };
  const path = [PLATE];
  const nearestWallFt = Math.min(...(park?.wall.distancesFt ?? []));
  let wall: 'ahead' | 'cleared' | 'hit' = 'ahead';
  for (let ball = PLATE; ball.z > 0 && path.length <= MAX_FLIGHT_FRAMES;) {
    const pull = accelerate(velocity);
    const next = {
      x: ball.x + (velocity.x + (pull.x * DT) / 2) * DT,
      y: ball.y + (velocity.y + (pull.y * DT) / 2) * DT,
      z: ball.z + (velocity.z + (pull.z * DT) / 2) * DT,
    };
    velocity.x += pull.x * DT;
    velocity.y += pull.y * DT;
    velocity.z += pull.z * DT;
    if (park && wall === 'ahead' && distance(HOME, next) >= nearestWallFt && pastWallFt(park, next) >= 0) {
      wall = next.z > park.wall.heightFt ? 'cleared' : 'hit';
      if (wall === 'hit') {
        [next.x, next.y] = [ball.x, ball.y];
        velocity.x *= -WALL_BOUNCE;
        velocity.y *= -WALL_BOUNCE;
      }
    }
    path.push((ball = next));
  }
  const { point: contact, frames } = descentThrough(path, CONTACT_HEIGHT_FT);
  return { path, landing: descentThrough(path, 0).point, frames, contact, cleared: wall === 'cleared' };
}

/** Finds the heading that brings a hit down on its spray line. */
export function aimLaunch(hit: Hit, air: Air): Launch {
  const launch = { ...hit, headingDeg: hit.sprayDeg };
  for (let correction = 0; correction < AIM_CORRECTIONS; correction++) {
    launch.headingDeg += hit.sprayDeg - bearing(HOME, fly(launch, air).landing);
  }
  return launch;
}

/** How far a hit carries with no wall in the way. */
export function carryFt(hit: Hit, air: Air): number {
  return distance(HOME, fly(aimLaunch(hit, air), air).landing);
}
