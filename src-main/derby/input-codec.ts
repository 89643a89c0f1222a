import { type ByteReader, type ByteWriter, MalformedBytes } from '@shared/core/bytes';
import { at } from '@shared/core/list';
import { held, IDLE, type Input } from '@shared/game/input';

// One place's inputs over some frames. A stick mostly stays put or moves a little, so each run is a delta from the stick
// before it, which starts at rest. The first byte of a run says what it is:
//
//   0Lxxxyyy        nudged by −4 to 3 on each axis, for 1 + L frames
//   10nnnnnn        unchanged, for 1 + n frames
//   110Lssss + 1    anywhere, in twelve bits, for 1 + L frames
//   1110aaaa + 3    one frame with a press: its action, then its stick and its value
//   1111nnnn        a bot, for 1 + n frames

const [SAME, JUMP, PRESS, BOT] = [0x80, 0xc0, 0xe0, 0xf0];
const MAX_LENGTH = { same: 64, moved: 2, bot: 16 };
const AXIS = { bits: 6, mask: 0x3f };
const NUDGE = { bits: 3, mask: 7, bias: 4 };

/** Axes wrap round, so their signs need no handling. */
function nudgeBetween(from: Input, to: Input): number | null {
  const onAxis = (shift: number): number => ((to >> shift) - (from >> shift) + NUDGE.bias) & AXIS.mask;
  const [x, y] = [onAxis(0), onAxis(AXIS.bits)];
  return x <= NUDGE.mask && y <= NUDGE.mask ? (x << NUDGE.bits) | y : null;
}

function nudged(from: Input, nudge: number): Input {
  const onAxis = (shift: number, by: number): number =>
    (((from >> shift) + (by & NUDGE.mask) - NUDGE.bias) & AXIS.mask) << shift;
  return onAxis(0, nudge >> NUDGE.bits) | onAxis(AXIS.bits, nudge);
}

/** `repeats` is how often the input stands in a row. Returns how many of those were written. */
function writeRun(writer: ByteWriter, stick: Input, input: Input | null, repeats: number): number {
  if (input !== null && input !== held(input)) {
    writer
      .u8(PRESS | ((input >> 12) & 0xf))
      .u16(held(input))
      .u8(input >> 16);
    return 1;
  }
  const length = Math.min(repeats, MAX_LENGTH[input === null ? 'bot' : input === stick ? 'same' : 'moved']);
  const nudge = input === null ? null : nudgeBetween(stick, input);
  if (input === null || input === stick) writer.u8((input === null ? BOT : SAME) | (length - 1));
  else if (nudge === null) writer.u8(JUMP | ((length - 1) << 4) | (input >> 8)).u8(input);
  else writer.u8(((length - 1) << 6) | nudge);
  return length;
}

function readRun(reader: ByteReader, stick: Input): [input: Input | null, length: number] {
  const head = reader.u8();
  if (head >= BOT) return [null, 1 + head - BOT];
  if (head >= PRESS) return [((head - PRESS) << 12) | held(reader.u16()) | (reader.u8() << 16), 1];
  if (head >= JUMP) return [((head & 0xf) << 8) | reader.u8(), 1 + ((head >> 4) & 1)];
  return head >= SAME ? [stick, 1 + head - SAME] : [nudged(stick, head), 1 + (head >> 6)];
}

export function writeRuns(writer: ByteWriter, inputs: readonly (Input | null)[]): void {
  for (let start = 0, stick = IDLE; start < inputs.length;) {
    const input = at(inputs, start);
    let repeats = 1;
    while (inputs[start + repeats] === input) repeats++;
    start += writeRun(writer, stick, input, repeats);
    stick = held(input ?? stick);
  }
}

export function readRuns(reader: ByteReader, count: number): (Input | null)[] {
  const inputs: (Input | null)[] = [];
  for (let stick = IDLE; inputs.length < count;) {
    const [input, length] = readRun(reader, stick);
    inputs.push(...Array<Input | null>(length).fill(input));
    stick = held(input ?? stick);
  }
  if (inputs.length > count) throw new MalformedBytes('a run is too long');
  return inputs;
}
