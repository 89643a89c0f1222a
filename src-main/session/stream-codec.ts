import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import { type FrameInputs, type Input, MAX_LEAD_FRAMES, PLACES } from '@shared/game/input';
import { readRuns, writeRuns } from './input-runs';

// The two packets that flow all through a run, packed by hand. Each repeats all that is not yet acknowledged.

/** Even with a different action from every place in every frame, this many fit in one datagram. */
export const MAX_FRAMES_PER_PACKET = 64;

export interface InputsPacket {
  /** The low byte of the load that these belong to. */
  load: number;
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
  load: number;
  /** The last tick up to which the host needs none of this guest's inputs. */
  ack: number;
  /** The host's frame clock. */
  clock: number;
  first: number;
  frames: ClosedFrame[];
}

function readCount(reader: ByteReader, most: number): number {
  const count = reader.u8();
  if (count > most) throw new MalformedBytes('too many frames');
  return count;
}

export function writeInputs(writer: ByteWriter, { load, ack, first, inputs }: InputsPacket): void {
  writeRuns(
    writer
      .u8(load)
      .varint(ack)
      .varint(first - ack)
      .u8(inputs.length),
    inputs,
  );
}

export function readInputs(reader: ByteReader): InputsPacket {
  const [load, ack] = [reader.u8(), reader.varint()];
  const first = ack + reader.varint();
  const inputs = readRuns(reader, readCount(reader, MAX_LEAD_FRAMES));
  if (!inputs.every((input) => input !== null)) throw new MalformedBytes('a guest cannot send a bot');
  return { load, ack, first, inputs };
}

/** `ack` and `clock` are never below the tick before `first`, so they travel as distances from it. */
export function writeFrames(writer: ByteWriter, { load, ack, clock, first, frames }: FramesPacket): void {
  writer
    .u8(load)
    .varint(first)
    .varint(ack + 1 - first)
    .varint(clock + 1 - first)
    .u8(frames.length);
  for (let place = 0; place < PLACES; place++) {
    writeRuns(
      writer,
      frames.map((frame) => at(frame.inputs, place)),
    );
  }
  frames.forEach(({ hash }, index) => {
    if (hash !== null) writer.u8(index).u32(hash);
  });
}

export function readFrames(reader: ByteReader): FramesPacket {
  const [load, first] = [reader.u8(), reader.varint()];
  const [ack, clock] = [first - 1 + reader.varint(), first - 1 + reader.varint()];
  const count = readCount(reader, MAX_FRAMES_PER_PACKET);
  const columns = Array.from({ length: PLACES }, () => readRuns(reader, count));
  const frames = Array.from({ length: count }, (_, index): ClosedFrame => {
    return { inputs: columns.map((column) => at(column, index)), hash: null };
  });
  while (!reader.done) at(frames, readCount(reader, count - 1)).hash = reader.u32();
  return { load, ack, clock, first, frames };
}
