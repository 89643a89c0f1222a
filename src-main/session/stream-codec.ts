import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import { type FrameInputs, type Input, MAX_LEAD_FRAMES, PLACES } from '@shared/game/input';
import { readRuns, writeRuns } from './input-runs';
import { MAX_TICK } from './limits';

// The two packets that flow all through a run, packed by hand. Each repeats all that is not yet acknowledged.

/** Even with a different action from every place in every frame, this many fit in one datagram. */
export const MAX_FRAMES_PER_PACKET = 64;
export const STREAM_TAGS = 0x4000;
const NIBBLE_MAX = 15;
const SHORT_TICKS = 0x8000;

export interface InputsPacket {
  /** The last tick that the guest has confirmed. */
  ack: number;
  first: number;
  inputs: Input[];
}

export interface ClosedFrame {
  inputs: FrameInputs;
  /** The host's hash after this step, on the steps that are checked. */
  hash: number | null;
}

export interface FramesPacket {
  /** The last tick up to which the host needs none of this guest's inputs. */
  ack: number;
  /** The host's frame clock. */
  clock: number;
  first: number;
  /** A place that played just what this guest sent, in all these frames. It is left out, and reads back as null. */
  own: number | null;
  frames: ClosedFrame[];
}

/** Stands for a connection and a load together. Loads on one connection differ for certain; connections, by chance. */
export function streamTag(nonce: number, load: number): number {
  return (nonce + load) % STREAM_TAGS;
}

/** Two bytes for a run's first nine minutes, and three from then on. */
function writeTick(writer: ByteWriter, tick: number): void {
  if (tick < SHORT_TICKS) writer.u16(tick);
  else writer.u16(SHORT_TICKS | tick).varint(Math.floor(tick / SHORT_TICKS));
}

function readTick(reader: ByteReader): number {
  const low = reader.u16();
  const tick = low < SHORT_TICKS ? low : low - SHORT_TICKS + reader.varint() * SHORT_TICKS;
  if (tick > MAX_TICK) throw new MalformedBytes('no such tick');
  return tick;
}

/** Two numbers that are mostly small, in a nibble each. What does not fit follows. */
function writePair(writer: ByteWriter, high: number, low: number): void {
  writer.u8((Math.min(high, NIBBLE_MAX) << 4) | Math.min(low, NIBBLE_MAX));
  for (const value of [high, low]) if (value >= NIBBLE_MAX) writer.varint(value - NIBBLE_MAX);
}

function readPair(reader: ByteReader): [high: number, low: number] {
  const head = reader.u8();
  const whole = (nibble: number): number => (nibble < NIBBLE_MAX ? nibble : nibble + reader.varint());
  return [whole(head >> 4), whole(head & NIBBLE_MAX)];
}

function atMost(most: number, count: number): number {
  if (count > most) throw new MalformedBytes('too many frames');
  return count;
}

export function writeInputs(writer: ByteWriter, { ack, first, inputs }: InputsPacket): void {
  writeTick(writer, ack);
  writePair(writer, first - 1 - ack, inputs.length);
  writeRuns(writer, inputs);
}

export function readInputs(reader: ByteReader): InputsPacket {
  const ack = readTick(reader);
  const [skipped, count] = readPair(reader);
  const inputs = readRuns(reader, atMost(MAX_LEAD_FRAMES, count));
  if (!inputs.every((input) => input !== null)) throw new MalformedBytes('a guest cannot send a bot');
  if (!reader.done) throw new MalformedBytes('goes on too long');
  return { ack, first: ack + 1 + skipped, inputs };
}

/** `ack` and `clock` are never below the last frame's tick, so they travel as distances from it. */
export function writeFrames(writer: ByteWriter, { ack, clock, first, own, frames }: FramesPacket): void {
  const last = first + frames.length - 1;
  writeTick(writer, first);
  writer.varint(frames.length * (PLACES + 1) + (own ?? PLACES));
  writePair(writer, ack - last, clock - last);
  for (let place = 0; place < PLACES; place++) {
    if (place === own) continue;
    const column = frames.map((frame) => at(frame.inputs, place));
    writeRuns(writer, column);
  }
  frames.forEach(({ hash }, index) => {
    if (hash !== null) writer.u8(index).u32(hash);
  });
}

export function readFrames(reader: ByteReader): FramesPacket {
  const [first, shape] = [readTick(reader), reader.varint()];
  const [count, own] = [atMost(MAX_FRAMES_PER_PACKET, Math.floor(shape / (PLACES + 1))), shape % (PLACES + 1)];
  const [ackAhead, clockAhead] = readPair(reader);
  const columns = Array.from({ length: PLACES }, (_, place) => (place === own ? null : readRuns(reader, count)));
  const frames = Array.from({ length: count }, (_, index): ClosedFrame => {
    return { inputs: columns.map((column) => column && at(column, index)), hash: null };
  });
  while (!reader.done) at(frames, atMost(count - 1, reader.u8())).hash = reader.u32();
  const last = first + count - 1;
  return { ack: last + ackAhead, clock: last + clockAhead, first, own: own < PLACES ? own : null, frames };
}
