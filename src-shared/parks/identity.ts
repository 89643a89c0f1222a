import { hashOf, hashToText } from '../core/hash';
import { randomUint32 } from '../core/random';
import { type Blueprint, blueprintSchema, isSame } from './blueprint';

// What tells one park from another, and one version of a park from the next.

type Stamp = Pick<Blueprint, 'id' | 'edited'>;

/** Parsing puts the keys back in the order that `isSame` and the file rely on. */
export function stamped(park: Blueprint, stamp: Stamp): Blueprint {
  return blueprintSchema.parse({ ...park, ...stamp });
}

function designOf(park: Blueprint): Blueprint {
  return { ...park, id: undefined, edited: undefined };
}

/** Whether two parks differ in nothing but their ids and dates. */
export function isSameDesign(a: Blueprint, b: Blueprint): boolean {
  return isSame(designOf(a), designOf(b));
}

/** A park with no id is known by its contents, so every copy of it takes the same id when it is first edited. */
export function idOf(park: Blueprint): string {
  return park.id ?? hashToText(hashOf(JSON.stringify(designOf(park))));
}

export function newParkId(random: () => number): string {
  return hashToText(randomUint32(random)) + hashToText(randomUint32(random));
}

/** A park with no date counts as older than any that has one. */
export function editedMs({ edited }: Stamp): number {
  return edited === undefined ? -Number.MAX_SAFE_INTEGER : Date.parse(edited);
}
