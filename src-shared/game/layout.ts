import { HOME, type Point } from '../core/geometry';
import { cosDeg, sinDeg } from '../core/trig';
import {
  type Blueprint,
  type Ground,
  type ParkObject,
  PROP_KINDS,
  type PropKind,
  SIGN_KINDS,
  type SignKind,
  SPOT_KINDS,
  type SpotKind,
} from '../parks/blueprint';
import { SPOTS } from './content/spots';

export type Air = Ground['air'];

/** An object where it really stands, with its ancestors' places, turns and sway added in. */
export interface Placed<Kind> extends Point {
  id: number;
  kind: Kind;
  turnDeg: number;
  radiusFt: number;
  sway?: ParkObject['sway'];
}

/** Something in the plaza that pays when the last relay lands within its radius. */
export type Sign = Placed<SignKind>;
export type Prop = Placed<PropKind>;

/** For the first `GEYSER.eruptFrames` of each cycle, it flings any of the crew who stand in it. */
export interface Geyser extends Point {
  id: number;
  bearingDeg: number;
  /** Where in the cycle it starts. */
  offsetFrames: number;
}

/** A blueprint, laid out on the ground. */
export interface Layout extends Ground {
  signs: readonly Sign[];
  geysers: readonly Geyser[];
  props: readonly Prop[];
  spots: readonly Placed<SpotKind>[];
}

type Part<Kind> = Omit<ParkObject, 'kind'> & { kind: Kind };

/** The spot at an offset from something that has been turned. */
export function offsetFrom(origin: Point & { turnDeg: number }, { x, y }: Point): Point {
  if (origin.turnDeg === 0) return { x: origin.x + x, y: origin.y + y };
  const [sin, cos] = [sinDeg(origin.turnDeg), cosDeg(origin.turnDeg)];
  return { x: origin.x + x * cos + y * sin, y: origin.y - x * sin + y * cos };
}

/** `objects` holds its ancestors. An object with no sway of its own has its parent's. */
export function placeObject<Kind>(object: Part<Kind>, objects: readonly Part<unknown>[]): Placed<Kind> {
  const parent = objects.find(({ id }) => id === object.parent);
  const origin = parent ? placeObject(parent, objects) : { ...HOME, turnDeg: 0, sway: undefined };
  const { id, kind, radiusFt, turnDeg, sway = origin.sway } = object;
  return { id, kind, ...offsetFrom(origin, object), turnDeg: origin.turnDeg + turnDeg, radiusFt, sway };
}

export function layoutOf({ objects, ...ground }: Blueprint): Layout {
  const ofKinds = <Kind extends string>(kinds: readonly Kind[]): Part<Kind>[] =>
    objects.filter((object): object is ParkObject & Part<Kind> => kinds.some((kind) => kind === object.kind));
  const geysers = ofKinds(['geyser']).map((object): Geyser => {
    const { id, x, y, turnDeg } = placeObject(object, objects);
    return { id, x, y, bearingDeg: turnDeg, offsetFrames: object.offsetFrames ?? 0 };
  });
  const placed = <Kind extends string>(kinds: readonly Kind[]): Placed<Kind>[] =>
    ofKinds(kinds).map((object) => placeObject(object, objects));
  const spots = placed(SPOT_KINDS).map((spot) => ({ ...spot, radiusFt: SPOTS[spot.kind].radiusFt, sway: undefined }));
  return { ...ground, signs: placed(SIGN_KINDS), geysers, props: placed(PROP_KINDS), spots };
}
