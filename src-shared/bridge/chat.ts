import { z } from 'zod';
import { fail, ok, type Result } from '../core/result';
import { type Message, message } from '../text/message';
import { t } from '../text/say';
import { localIndexSchema } from './couch';
import { cleanLine } from './names';
import { text } from './payloads';

/** In characters as a reader counts them. */
export const MAX_CHAT_LENGTH = 140;
/** One character can be any number of code units long, so this bounds a line's size as well. */
export const MAX_CHAT_UNITS = 560;
/** For each machine, of lines and calls together. */
export const CHAT_RATE = { perSecond: 1, burst: 5 };
export const KEPT_CHAT_LINES = 30;

/** A call crosses the wire as its id, and each reader's game words it. */
export const CALLS = ['mine', 'goDeep', 'comeIn', 'bankIt', 'rideIt'] as const;
export type Call = (typeof CALLS)[number];

/** `from` is the person, and `peer` their machine, which is what a mute names. */
export type ChatLine = { serial: number; from: string; peer: string; name: string } & (
  | { text: string }
  | { call: Call }
);

export interface ChatView {
  /** Oldest first, without those of anyone who is muted. */
  lines: ChatLine[];
  muted: string[];
}

export const CHAT_REQUESTS = {
  say: z.strictObject({ text }),
  call: z.strictObject({ call: z.enum(CALLS), localIndex: localIndexSchema.optional() }),
  /** Hides a member's lines, calls and emotes from this player alone. */
  mute: z.strictObject({ id: text, muted: z.boolean() }),
};

const characters = new Intl.Segmenter();

/** One line that can be shown. A long one is refused and never cut, so that the writer can shorten it. */
export function cleanChat(typed: string): Result<string, Message> {
  const line = cleanLine(typed);
  if (line === '') return fail(message('chat.empty'));
  const tooLong = line.length > MAX_CHAT_UNITS || [...characters.segment(line)].length > MAX_CHAT_LENGTH;
  return tooLong ? fail(message('chat.tooLong', { max: MAX_CHAT_LENGTH })) : ok(line);
}

export function wordsOf(line: ChatLine): string {
  return 'call' in line ? t(`call.${line.call}`) : line.text;
}
