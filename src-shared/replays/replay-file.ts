import { decode, encode } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import { z } from 'zod';
import { ByteReader, ByteWriter, concatBytes } from '../core/bytes';
import { mix } from '../core/hash';
import { fail, ok, orNull, type Result } from '../core/result';
import { PLACES } from '../game/input';
import { rulesOf } from '../game/rules';
import { MAX_STATE_BYTES, stateSchema } from '../game/snapshot';
import type { GameState } from '../game/state';
import { type Terms, termsSchema } from '../game/terms';
import { type Message, message } from '../text/message';
import { readFormat1Inputs } from './format-1';
import { readHead, REPLAY_FORMAT, type ReplayHead, rulesIn, whyForeign, writeHead } from './head';
import { MAX_REPLAY_BYTES, MAX_SEGMENTS, MAX_STEPS, MAX_UNPACKED_BYTES } from './limits';
import { packInputs, type InputLog, unpackInputs } from './input-log';

// The format is described in docs/replays.md.

const CHECKSUM_BYTES = 4;

/** An unbroken part of the input log. `from` is null for one that begins where the run does. */
export interface Segment {
  from: GameState | null;
  steps: number;
}

export interface ReplayBody {
  terms: Terms;
  /** The cosmetics worn in each place. */
  outfits: string[][];
  segments: Segment[];
  inputs: InputLog;
}

export interface Replay extends ReplayBody {
  head: ReplayHead;
}

const setupSchema = z.object({
  terms: termsSchema,
  outfits: z.array(z.array(z.string())).length(PLACES),
  segments: z
    .array(z.object({ from: z.looseObject({}).nullable(), steps: z.int().min(0) }))
    .min(1)
    .max(MAX_SEGMENTS),
});

/** `mix` is reversible, so a change to any one byte always changes this. */
export function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce(mix, 0) >>> 0;
}

export function writeReplay({ head, terms, outfits, segments, inputs }: Replay): Uint8Array {
  // The terms may hold a whole park, so they are written once, and not in each snapshot.
  const bare = segments.map(({ from, steps }) => ({ from: from && { ...from, terms: null }, steps }));
  const setup = deflateSync(encode({ terms, outfits, segments: bare }));
  const body = concatBytes([writeHead(head), new ByteWriter().u32(setup.length).finish(setup), packInputs(inputs)]);
  return concatBytes([body, new ByteWriter().u32(checksumOf(body)).finish()]);
}

/** What lies between the head and the checksum. Throws if it is malformed or beyond a limit. */
function readBody(bytes: Uint8Array, bodyOffset: number, format: number): ReplayBody {
  const reader = new ByteReader(bytes.subarray(bodyOffset, -CHECKSUM_BYTES));
  // What does not fit in `out` is cut off, and then fails to decode.
  const unpacked = inflateSync(reader.take(reader.u32()), { out: new Uint8Array(MAX_UNPACKED_BYTES) });
  const { terms, outfits, segments } = setupSchema.parse(decode(unpacked, { maxArrayLength: MAX_STATE_BYTES }));
  const total = segments.reduce((sum, { steps }) => sum + steps, 0);
  if (total > MAX_STEPS) throw new RangeError('It has too many steps');
  return {
    terms,
    outfits,
    segments: segments.map(({ from, steps }) => ({ from: from && stateSchema.parse({ ...from, terms }), steps })),
    inputs: (format === 1 ? readFormat1Inputs : unpackInputs)(reader.rest(), total),
  };
}

function isIntact(bytes: Uint8Array): boolean {
  return new ByteReader(bytes.subarray(-CHECKSUM_BYTES)).u32() === checksumOf(bytes.subarray(0, -CHECKSUM_BYTES));
}

/** A replay that this version can step, or why it cannot. */
export function readReplay(bytes: Uint8Array): Result<Replay, Message> {
  const read = readHead(bytes);
  // A newer format may have other limits, and another checksum.
  const newer = read.ok && read.value.head.format > REPLAY_FORMAT;
  if (!newer && bytes.length > MAX_REPLAY_BYTES)
    return fail(message('file.tooLarge', { maxKb: MAX_REPLAY_BYTES / 1000 }));
  if (!read.ok) return read;
  if (!newer && !isIntact(bytes)) return fail(message('replay.damaged'));
  const { head, bodyOffset } = read.value;
  const foreign = whyForeign(head);
  if (foreign) return fail(foreign);
  const body = orNull(() => readBody(bytes, bodyOffset, head.format));
  return body && rulesOf(body.terms) === rulesIn(head) ? ok({ head, ...body }) : fail(message('replay.malformed'));
}
