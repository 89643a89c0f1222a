import { deflateSync, inflateSync } from 'fflate';
import { MalformedBytes } from '../core/bytes';
import { type FrameInputs, PLACES } from '../game/input';

/** Confirmed inputs, step after step, with one for each place in a step. */
export type InputLog = Int32Array;
/** Stands in the log where a bot played. */
export const BOT = -1;

/** An input is split into these planes: each axis, the action, its value, and the sign that marks a bot. */
const FIELDS = [
  { shift: 0, mask: 0x3f },
  { shift: 6, mask: 0x3f },
  { shift: 12, mask: 0xf },
  { shift: 16, mask: 0xff },
  { shift: 24, mask: 0xff },
];

/** Deflate does best with like bytes together, so each field of each place is laid out over all the steps. */
function forEachByte(
  steps: number,
  visit: (offset: number, index: number, field: (typeof FIELDS)[number]) => void,
): void {
  let offset = 0;
  for (const field of FIELDS) {
    for (let place = 0; place < PLACES; place++)
      for (let step = 0; step < steps; step++) visit(offset++, step * PLACES + place, field);
  }
}

/** Each byte is the field's change since the step before, which is nearly always small. */
export function packInputs(log: InputLog): Uint8Array {
  const planes = new Uint8Array(log.length * FIELDS.length);
  forEachByte(log.length / PLACES, (offset, index, { shift, mask }) => {
    planes[offset] = (((log[index] ?? 0) >> shift) - ((log[index - PLACES] ?? 0) >> shift)) & mask;
  });
  return deflateSync(planes);
}

/** Throws unless the bytes hold just that many steps. */
export function unpackInputs(bytes: Uint8Array, steps: number): InputLog {
  const log = new Int32Array(steps * PLACES);
  const length = log.length * FIELDS.length;
  const planes = inflateSync(bytes, { out: new Uint8Array(length + 1) });
  if (planes.length !== length) throw new MalformedBytes('another number of steps');
  forEachByte(steps, (offset, index, { shift, mask }) => {
    const field = (((log[index - PLACES] ?? 0) >> shift) + (planes[offset] ?? 0)) & mask;
    log[index] = (log[index] ?? 0) | (field << shift);
  });
  return log;
}

export function inputsAt(log: InputLog, step: number): FrameInputs {
  return Array.from(log.subarray(step * PLACES, (step + 1) * PLACES), (input) => (input === BOT ? null : input));
}
