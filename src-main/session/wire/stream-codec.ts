import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import type { GameDefinition } from '../definition';
import type { FrameInputs, GameTypes } from '../game';
import { MAX_TICK } from '../limits';

// The two packets that flow all through a run, packed by hand. Each resends all that is not yet acknowledged.

/** This many must fit in one datagram, whatever the inputs. */
export const MAX_FRAMES_PER_PACKET = 64;
export const STREAM_TAGS = 0x4000;
const NIBBLE_MAX = 15;
const SHORT_TICKS = 0x8000;

export interface InputsPacket<G extends GameTypes> {
  /** The last tick that the guest has confirmed. */
  ack: number;
  first: number;
  /** For each tick, one for each of the guest's local players. */
  inputs: G['input'][][];
}

export interface ClosedFrame<G extends GameTypes> {
  inputs: FrameInputs<G>;
  /** The host's hash after this step, on the steps that are checked. */
  hash: number | null;
}

export interface FramesPacket<G extends GameTypes> {
  /** The last tick up to which the host needs none of this guest's inputs. */
  ack: number;
  /** The host's frame clock. */
  clock: number;
  first: number;
  /** How many places are left out of `frames`: the guest's own, if they played just what it sent, or else none. */
  omitted: number;
  frames: ClosedFrame<G>[];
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

/** Inputs are written by column, since one player's change little from tick to tick. */
function writeColumns<G extends GameTypes>(
  writer: ByteWriter,
  rows: readonly FrameInputs<G>[],
  game: GameDefinition<G>,
): void {
  rows[0]?.forEach((_, column) =>
    game.input.write(
      writer,
      rows.map((row) => at(row, column)),
    ),
  );
}

function rowsOf<Input>(columns: Input[][], count: number): Input[][] {
  return Array.from({ length: count }, (_, row) => columns.map((column) => at(column, row)));
}

export function writeInputs<G extends GameTypes>(
  writer: ByteWriter,
  { ack, first, inputs }: InputsPacket<G>,
  game: GameDefinition<G>,
): void {
  writeTick(writer, ack);
  writePair(writer, first - 1 - ack, inputs.length);
  writeColumns(writer, inputs, game);
}

export function readInputs<G extends GameTypes>(reader: ByteReader, game: GameDefinition<G>): InputsPacket<G> {
  const ack = readTick(reader);
  const [skipped, count] = readPair(reader);
  const columns: G['input'][][] = [];
  while (
    atMost(game.maxLeadTicks, count) > 0 &&
    columns.length < game.places &&
    (columns.length === 0 || !reader.done)
  ) {
    const column = game.input.read(reader, count);
    if (!column.every((input) => input !== null)) throw new MalformedBytes('a guest cannot send a bot');
    columns.push(column);
  }
  if (!reader.done) throw new MalformedBytes('goes on too long');
  return { ack, first: ack + 1 + skipped, inputs: rowsOf(columns, count) };
}

/** `ack` and `clock` are never below the last frame's tick, so they travel as distances from it. */
export function writeFrames<G extends GameTypes>(
  writer: ByteWriter,
  packet: FramesPacket<G>,
  game: GameDefinition<G>,
): void {
  const { ack, clock, first, omitted, frames } = packet;
  const last = first + frames.length - 1;
  writeTick(writer, first);
  writer.varint(frames.length * (game.places + 1) + omitted);
  writePair(writer, ack - last, clock - last);
  writeColumns(
    writer,
    frames.map(({ inputs }) => inputs),
    game,
  );
  frames.forEach(({ hash }, index) => {
    if (hash !== null) writer.u8(index).u32(hash);
  });
}

export function readFrames<G extends GameTypes>(
  reader: ByteReader,
  { places, input }: GameDefinition<G>,
): FramesPacket<G> {
  const [first, shape] = [readTick(reader), reader.varint()];
  const [count, omitted] = [atMost(MAX_FRAMES_PER_PACKET, Math.floor(shape / (places + 1))), shape % (places + 1)];
  const [ackAhead, clockAhead] = readPair(reader);
  const columns = Array.from({ length: places - omitted }, () => input.read(reader, count));
  const frames = rowsOf(columns, count).map((inputs): ClosedFrame<G> => ({ inputs, hash: null }));
  while (!reader.done) at(frames, atMost(count - 1, reader.u8())).hash = reader.u32();
  const last = first + count - 1;
  return { ack: last + ackAhead, clock: last + clockAhead, first, omitted, frames };
}
