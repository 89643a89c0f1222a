import { along, clamp, distance, HOME, type Point, turnBetween } from '../core/geometry';
import { at } from '../core/list';
import { FOUL_LINE_DEG, keepOnField, plazaEdgeFt } from '../game/field';
import { type Layout, layoutOf, offsetFrom, placeObject } from '../game/layout';
import { type Blueprint, MAX_OFFSET_FT, type ParkObject } from './blueprint';
import type { Parts } from './prefabs';

// The editor's geometry: where things stand, and what a spot on the ground points at.

export interface Pose extends Point {
  turnDeg: number;
}

/** A fit that moves a thing by less than this is only rounding. */
export const NUDGE_FT = 0.5;
/** Small things are this easy to point at. */
const MIN_PICK_FT = 16;
/** Seen from behind home plate, a thing stands in front of this much of the ground beyond it. */
const HIDDEN_RADII = 1.5;
/** Bringing one part onto the field can push another off it, in a corner. */
const FITTING_ROUNDS = 4;

export function postBearingDeg({ wall }: Blueprint, post: number): number {
  return FOUL_LINE_DEG * ((2 * post) / (wall.distancesFt.length - 1) - 1);
}

export function postAt(park: Blueprint, post: number, feet = at(park.wall.distancesFt, post)): Point {
  return along(HOME, postBearingDeg(park, post), feet);
}

/** An object and its descendants, each after its parent, with the object cut loose where it really stands. */
export function lift({ objects }: Blueprint, root: ParkObject): Parts {
  const { x, y, turnDeg, sway } = placeObject(root, objects);
  const family = [{ ...root, parent: undefined, x, y, turnDeg: turnBetween(0, turnDeg), sway } as ParkObject];
  for (const { id } of family) family.push(...objects.filter(({ parent }) => parent === id));
  return family;
}

export function posed(parts: Parts, { x, y, turnDeg }: Pose): Parts {
  return parts.with(0, { ...at(parts, 0), x, y, turnDeg });
}

/** The nearest pose at which every part is on the field or the plaza. */
export function fit(park: Blueprint, parts: Parts, wanted: Pose): Pose {
  const [layout, pose] = [layoutOf({ ...park, objects: [] }), { ...wanted }];
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    // The root comes last, so that it at least is on the field when the whole cannot be.
    for (let index = parts.length - 1; index >= 0; index--) {
      const family = posed(parts, pose);
      const spot = placeObject(at(family, index), family);
      const kept = keepOnField(layout, spot);
      pose.x += kept.x - spot.x;
      pose.y += kept.y - spot.y;
    }
  }
  return pose;
}

/** The park with another wall. What the plaza's edge would leave behind comes in with it, a linked set as one. */
export function withWall(park: Blueprint, wall: Blueprint['wall']): Blueprint {
  const walled = { ...park, wall };
  const [before, after] = [plazaEdgeFt(layoutOf(park)), plazaEdgeFt(layoutOf(walled))];
  const isLeftBehind = (part: ParkObject): boolean => {
    const feet = distance(HOME, placeObject(part, park.objects));
    return feet > after + NUDGE_FT && feet <= before + NUDGE_FT;
  };
  const objects = park.objects.map((object) => {
    const parts = object.parent === undefined ? lift(park, object) : [];
    if (!parts.some(isLeftBehind)) return object;
    const { x, y } = fit(walled, parts, object);
    return { ...object, x, y };
  });
  return { ...walled, objects };
}

/** The id of a hot spot that lies where the crew cannot stand, if any does. */
export function strandedSpot(park: Blueprint): number | undefined {
  const layout = layoutOf(park);
  return layout.spots.find((spot) => distance(spot, keepOnField(layout, spot)) > 2 * NUDGE_FT)?.id;
}

/** The foul lines and the plaza's edge, and any object that a file has put beyond them. */
export function outlineOf(layout: Layout): Point[] {
  const edge = [-1, -0.5, 0, 0.5, 1].map((share) => along(HOME, share * FOUL_LINE_DEG, plazaEdgeFt(layout)));
  return [HOME, ...edge, ...layout.signs, ...layout.geysers, ...layout.props, ...layout.spots];
}

/** A pose on the ground, as an object stores it: from its parent. */
export function fromParent({ objects }: Blueprint, object: ParkObject, pose: Pose): Pose {
  const parent = objects.find(({ id }) => id === object.parent);
  const origin = parent ? placeObject(parent, objects) : { ...HOME, turnDeg: 0 };
  const { x, y } = offsetFrom({ ...HOME, turnDeg: -origin.turnDeg }, { x: pose.x - origin.x, y: pose.y - origin.y });
  const held = (feet: number): number => clamp(feet, -MAX_OFFSET_FT, MAX_OFFSET_FT);
  return { x: held(x), y: held(y), turnDeg: turnBetween(origin.turnDeg, pose.turnDeg) };
}

/** The id of whichever is nearest, among those that cover a spot. */
export function pick(things: readonly (Point & { id: number; radiusFt: number })[], spot: Point): number | null {
  const covering = things.filter(({ x, y, radiusFt }) => {
    const nearest = { x, y: clamp(spot.y, y, y + HIDDEN_RADII * radiusFt) };
    return distance(nearest, spot) <= Math.max(MIN_PICK_FT, radiusFt);
  });
  return covering.toSorted((a, b) => distance(a, spot) - distance(b, spot))[0]?.id ?? null;
}
