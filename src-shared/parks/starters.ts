import { cleanLine } from '../bridge/names';
import { BLUEPRINTS, PARK_IDS } from '../game/content/parks';
import { type Blueprint, MAX_PARK_NAME_LENGTH } from './blueprint';
import { PARK_EXTENSION } from './park-file';

export const LAYOUTS = ['empty', ...PARK_IDS] as const;
export type LayoutId = (typeof LAYOUTS)[number];

/** In code points. At four bytes each, the whole name is still under the 255 bytes that file systems allow. */
const MAX_STEM_LENGTH = 48;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Whether `namedApart` could have made `name` of `original`, or left it so. */
export function isNamedAfter(name: string, original: string): boolean {
  const number = / \d+$/.exec(name)?.[0];
  return name === original || (number !== undefined && name === withSuffix(original, number));
}

function withSuffix(name: string, suffix: string): string {
  return cleanLine(name.slice(0, MAX_PARK_NAME_LENGTH - suffix.length) + suffix);
}

/** The park under its own name if that is free, or else with a number after it, within the limit of a name. */
export function namedApart(park: Blueprint, taken: readonly string[]): Blueprint {
  let { name } = park;
  for (let copy = 2; taken.includes(name); copy++) name = withSuffix(park.name, ` ${copy}`);
  return { ...park, name };
}

export function starterPark(layout: LayoutId, name: string): Blueprint {
  return layout === 'empty' ? { ...BLUEPRINTS.sandlot, name, objects: [] } : { ...BLUEPRINTS[layout], name };
}

/** Only letters and digits, of any script, come through from the park's name. */
export function exportName({ name }: Pick<Blueprint, 'name'>): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const stem = Array.from(words.join('-')).slice(0, MAX_STEM_LENGTH).join('');
  return `${stem === '' || WINDOWS_DEVICE.test(stem) ? `park${stem}` : stem}${PARK_EXTENSION}`;
}
