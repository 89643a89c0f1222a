import { bearing, clamp, distance, HOME, lengthOf, lerp, type Point } from '../core/geometry';
import { at } from '../core/list';
import type { Layout } from './layout';
import { CREW } from './tuning';

export const FOUL_LINE_DEG = 45;

export function wallDistanceFt(park: Layout, bearingDeg: number): number {
  const { distancesFt } = park.wall;
  const last = distancesFt.length - 1;
  const position = clamp((bearingDeg + FOUL_LINE_DEG) / (2 * FOUL_LINE_DEG), 0, 1) * last;
  const index = Math.min(Math.floor(position), last - 1);
  return lerp(at(distancesFt, index), at(distancesFt, index + 1), position - index);
}

/** How far a point lies behind the wall; negative inside the park. */
export function pastWallFt(park: Layout, point: Point): number {
  return distance(HOME, point) - wallDistanceFt(park, bearing(HOME, point));
}

/** The far edge of the plaza, as a distance from home. */
export function plazaEdgeFt(park: Layout): number {
  return park.wall.distancesFt.reduce((deepest, feet) => Math.max(deepest, feet), 0) + CREW.plazaDepthFt;
}

/** The closest spot on the crew's ground: the outfield and the plaza, between the foul lines. */
export function keepOnField(park: Layout, point: Point): Point {
  const y = Math.max(point.y, CREW.nearestFt);
  const x = clamp(point.x, -y, y);
  const scale = Math.min(1, plazaEdgeFt(park) / lengthOf(x, y));
  return { x: x * scale, y: y * scale };
}
