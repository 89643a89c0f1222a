import type { Blueprint } from '../parks/blueprint';
import { isPacked, type PackedPark, unpackPark } from '../parks/packed';
import { t } from '../text/say';
import { BLUEPRINTS, type Park, type ParkId, PARKS } from './content/parks';
import { layoutOf } from './layout';
import { estimateTargets } from './targets';

/** A built-in park's id, or a handmade park itself. */
export type ParkRef = ParkId | PackedPark;

const handmade = new WeakMap<Blueprint, Park>();

/** The same reference gives the same object. Terms are checked on arrival, so one that does not unpack is a bug. */
export function blueprintOf(ref: ParkRef): Blueprint {
  const blueprint = isPacked(ref) ? unpackPark(ref) : BLUEPRINTS[ref];
  if (!blueprint) throw new Error('The terms hold a park that cannot be unpacked');
  return blueprint;
}

/** A handmade park, with targets to suit it. */
export function parkFrom(blueprint: Blueprint): Park {
  const known = handmade.get(blueprint);
  if (known) return known;
  const layout = layoutOf(blueprint);
  const park = { ...layout, ...estimateTargets(layout) };
  handmade.set(blueprint, park);
  return park;
}

export function parkOf(ref: ParkRef): Park {
  return isPacked(ref) ? parkFrom(blueprintOf(ref)) : PARKS[ref];
}

export function parkName(ref: ParkRef): string {
  return isPacked(ref) ? blueprintOf(ref).name : t(`park.${ref}`);
}
