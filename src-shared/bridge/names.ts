import { MAX_NAME_LENGTH } from './settings';

/** One character can be any number of code units long, so this bounds a name's size as well. */
export const MAX_NAME_UNITS = 128;

/** Controls, lone surrogates, and the marks that would reorder the text around a name. Joiners stay, for emoji. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
const characters = new Intl.Segmenter();

function shorten(line: string): string {
  let [kept, length] = ['', 0];
  for (const { segment } of characters.segment(line)) {
    if (++length > MAX_NAME_LENGTH || kept.length + segment.length > MAX_NAME_UNITS) break;
    kept += segment;
  }
  return kept.trim();
}

/** A name as it may be shown: one line, trimmed, and within the limits. Empty if nothing in it can be seen. */
export function cleanName(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim();
  const name = line.length > MAX_NAME_LENGTH ? shorten(line) : line;
  return VISIBLE.test(name) ? name : '';
}

/** The name itself if it is free, or else with " 2", " 3" and so on. */
export function uniqueName(name: string, taken: readonly string[]): string {
  let unique = name;
  for (let copy = 2; taken.includes(unique); copy++) unique = `${name} ${copy}`;
  return unique;
}
