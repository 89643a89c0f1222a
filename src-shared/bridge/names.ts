import { t } from '../text/say';

/** In characters as a reader counts them. Steam allows a persona name this many. */
export const MAX_NAME_LENGTH = 32;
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

/** Text as it may be shown: one line, and trimmed. Empty if nothing in it can be seen. */
export function cleanLine(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(line) ? line : '';
}

/** A clean line, cut to the limits of a player's name. */
export function cleanName(text: string): string {
  const line = cleanLine(text);
  return line.length > MAX_NAME_LENGTH ? cleanLine(shorten(line)) : line;
}

/** The name itself if it is free, or else with " 2", " 3" and so on. */
export function uniqueName(name: string, taken: readonly string[]): string {
  let unique = name;
  for (let copy = 2; taken.includes(unique); copy++) unique = `${name} ${copy}`;
  return unique;
}

/** For a name from a replay or a saved run, which is empty if the player typed none. */
export function placeName(name: string, place: number): string {
  return name || t('name.seat', { seat: place + 1 });
}
