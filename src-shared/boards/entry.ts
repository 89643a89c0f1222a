import { cleanName } from '../bridge/names';
import { ByteReader, ByteWriter } from '../core/bytes';
import { orNull } from '../core/result';
import { cutToBytes } from '../core/utf8';
import { PLACES } from '../game/input';
import { ASSIST_IDS, type Crew } from './crew';

// How a run is held by a Steam leaderboard, which has one signed 32-bit score and 256 bytes of details.

const DETAILS_FORMAT = 1;
const MAX_NAME_BYTES = 56;
const PLAYED = 0x80;
const TWO_TO_THE_32 = 2 ** 32;
/** Below this, Steam's own pages show a score as it is. */
const EXACT_BELOW = 2 ** 30;
/** Each doubling beyond that has this many steps. The 23 doublings up to 2⁵³ then end below 2³¹. */
const STEPS_PER_DOUBLING = 2 ** 25;

export interface Entry {
  score: number;
  inning: number;
  /** Of the run's last state. It tells the run's replay from an earlier run's. */
  hash: number;
  crew: Crew;
}

/** A 31-bit number that is never lower for a higher score. */
export function sortKeyOf(score: number): number {
  if (score < EXACT_BELOW) return score;
  let [floor, key] = [EXACT_BELOW, EXACT_BELOW];
  for (; score >= floor * 2; floor *= 2) key += STEPS_PER_DOUBLING;
  return key + Math.floor(((score - floor) / floor) * STEPS_PER_DOUBLING);
}

/** The lowest score that has this key. */
export function scoreOfKey(key: number): number {
  if (key < EXACT_BELOW) return Math.max(0, key);
  const doublings = (key - EXACT_BELOW) / STEPS_PER_DOUBLING;
  return Math.min(Number.MAX_SAFE_INTEGER, EXACT_BELOW * 2 ** Math.floor(doublings) * (1 + (doublings % 1)));
}

/** A later format may add to the end, and no more. */
export function writeDetails({ score, inning, hash, crew }: Entry): Uint8Array {
  const writer = new ByteWriter().u8(DETAILS_FORMAT);
  writer.u32(Math.floor(score / TWO_TO_THE_32)).u32(score % TWO_TO_THE_32);
  writer.u16(inning).u32(hash);
  for (const player of crew) {
    const bits = ASSIST_IDS.reduce((all, id, bit) => all | (player?.assists.includes(id) ? 1 << bit : 0), PLAYED);
    writer.u8(player ? bits : 0).shortText(cutToBytes(player?.name ?? '', MAX_NAME_BYTES));
  }
  return writer.finish();
}

function readDetails(details: Uint8Array): Entry | null {
  const reader = new ByteReader(details);
  if (reader.u8() < DETAILS_FORMAT) return null;
  const [score, inning, hash] = [reader.u32() * TWO_TO_THE_32 + reader.u32(), reader.u16(), reader.u32()];
  const crew = Array.from({ length: PLACES }, () => {
    const [bits, name] = [reader.u8(), cleanName(reader.shortText())];
    return bits & PLAYED ? { name, assists: ASSIST_IDS.filter((_, bit) => bits & (1 << bit)) } : null;
  });
  return { score, inning, hash, crew };
}

/** Any game can post anything. Where the details are unreadable or disagree, the key that Steam ranks by is the score. */
export function readEntry(key: number, details: Uint8Array): Entry {
  const entry = orNull(() => readDetails(details));
  if (entry && Number.isSafeInteger(entry.score) && sortKeyOf(entry.score) === key) return entry;
  return { inning: 0, hash: 0, crew: Array<null>(PLACES).fill(null), ...entry, score: scoreOfKey(key) };
}
