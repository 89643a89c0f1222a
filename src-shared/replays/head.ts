import { z } from 'zod';
import { cleanLine, placeName } from '../bridge/names';
import { fail, ok, orNull, type Result } from '../core/result';
import { PLACES } from '../game/input';
import { RULES } from '../game/rules';
import { type Message, message } from '../text/message';
import { MAX_HEAD_BYTES } from './limits';

export const REPLAY_KIND = 'moonshot-derby-replay';
export const REPLAY_FORMAT = 2;
const MAX_WORDS_LENGTH = 256;
const LINE_FEED = 0x0a;
/** Before rules had numbers, a head named them by a hash of the content. These are rules 1. */
const RULES_1_HASHES = ['7da7f627', '9c6e75c2'];

const words = z.string().max(MAX_WORDS_LENGTH).transform(cleanLine);
const count = z.int().min(0);

/** Every format keeps these fields, and none of them names content by a list that a later version may change. */
const headSchema = z.object({
  kind: z.literal(REPLAY_KIND),
  format: count.min(1),
  /** The number, as text. */
  rules: words,
  game: words,
  date: z.iso.datetime(),
  /** By place; null where only a bot played, and empty for a player who typed no name. */
  players: z.array(words.nullable()).max(PLACES),
  /** A built-in park's id, unless `handmade`. Format 1 has no `handmade`, and always holds a name. */
  park: words,
  handmade: z.boolean().optional(),
  difficulty: words,
  innings: count,
  /** For endless innings, the one that was reached. */
  endless: count.optional(),
  /** Null if the player left before the end. */
  result: z.enum(['won', 'lost']).nullable(),
  score: count,
  frames: count,
  hash: words,
});
export type ReplayHead = z.infer<typeof headSchema>;

export function writeHead(head: ReplayHead): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(head)}\n`);
}

/** A file holds only what players typed. One who typed no name is named here, by the game that reads it. */
function withNames(head: ReplayHead): ReplayHead {
  const players = head.players.map((name, place) => (name === null ? null : placeName(name, place)));
  return { ...head, players };
}

/** A file's first line, and where the rest begins. The first `MAX_HEAD_BYTES` of the file are enough. */
export function readHead(bytes: Uint8Array): Result<{ head: ReplayHead; bodyOffset: number }, Message> {
  if (bytes.length === 0) return fail(message('file.empty'));
  const bodyOffset = bytes.subarray(0, MAX_HEAD_BYTES).indexOf(LINE_FEED) + 1;
  const head = orNull(() => headSchema.parse(JSON.parse(new TextDecoder().decode(bytes.subarray(0, bodyOffset)))));
  return head ? ok({ head: withNames(head), bodyOffset }) : fail(message('replay.noHead'));
}

/** The number of the rules that a head names, or null if this version lacks them. */
export function rulesIn({ rules }: ReplayHead): number | null {
  if (RULES_1_HASHES.includes(rules)) return 1;
  return /^[1-9]\d*$/.test(rules) && Number(rules) <= RULES ? Number(rules) : null;
}

/** Why this version cannot play a replay that is sound, or null if it can. */
export function whyForeign(head: ReplayHead): Message | null {
  const { format, game } = head;
  if (format > REPLAY_FORMAT) return message('file.newer', { version: format, max: REPLAY_FORMAT });
  return rulesIn(head) === null ? message('replay.otherRules', { game }) : null;
}
