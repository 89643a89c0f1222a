import { atan2Deg, cosDeg, sinDeg } from './trig';

/** On the ground, in feet from home plate: x toward the first-base side, y toward centre field. */
export interface Point {
  x: number;
  y: number;
}

/** A point with a height. */
export interface Point3 extends Point {
  z: number;
}

export const HOME: Point = { x: 0, y: 0 };

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function lerp3(from: Point3, to: Point3, share: number): Point3 {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

/** For the innermost loops. `distance` meets points of so many shapes that engines give up on optimising it. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** Degrees from straight toward centre field; negative is toward left field. */
export function bearing(from: Point, to: Point): number {
  return atan2Deg(to.x - from.x, to.y - from.y);
}

/** The shortest turn from one bearing to another, from −180 to 180. */
export function turnBetween(fromDeg: number, toDeg: number): number {
  const turn = toDeg - fromDeg;
  return turn - 360 * Math.round(turn / 360);
}

/** No further than `to` itself. */
export function stepToward(from: Point, to: Point, feet: number): Point {
  const share = feet / Math.max(feet, distance(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function along(from: Point, bearingDeg: number, feet: number): Point {
  return { x: from.x + sinDeg(bearingDeg) * feet, y: from.y + cosDeg(bearingDeg) * feet };
}
