import { clamp } from '../core/geometry';
import { type FrameInputs, IDLE, PLACES } from '../game/input';
import { type BitCoder, BitReader, BitWriter, Odds } from './bit-coder';

/** Confirmed inputs, step after step, with one for each place in a step. */
export type Tape = Int32Array;
/** Stands on a tape where a bot played. */
export const BOT = -1;

const AXIS_BITS = 6;
const AXIS_MASK = (1 << AXIS_BITS) - 1;
const STICK_BITS = 2 * AXIS_BITS;
const PRESS_BITS = 12;
/** An axis's last two moves predict its next: a tremble turns back, and a sweep goes on. Larger ones count as this. */
const FAR_MOVE = 3;
const MOVES = 2 * FAR_MOVE + 1;
/** One bit for each of the last three steps: whether the input changed. */
const HISTORIES = 8;

class Axis {
  private position = 0;
  private moves = 0;
  private readonly odds = new Odds((MOVES * MOVES) << AXIS_BITS);

  code(coder: BitCoder, position: number): number {
    const move = coder.number(this.odds, this.moves, AXIS_BITS, (position - this.position) & AXIS_MASK);
    const signed = move > AXIS_MASK / 2 ? move - AXIS_MASK - 1 : move;
    this.moves = (this.moves % MOVES) * MOVES + clamp(signed, -FAR_MOVE, FAR_MOVE) + FAR_MOVE;
    return (this.position = (this.position + move) & AXIS_MASK);
  }
}

/** One place's inputs. Each place learns apart, since keys, a stick and a bot move very differently. */
class Track {
  private last = IDLE;
  private history = 0;
  private readonly x = new Axis();
  private readonly y = new Axis();
  private readonly odds = {
    changed: new Odds(HISTORIES),
    bot: new Odds(1),
    pressed: new Odds(1),
    press: new Odds(1 << PRESS_BITS),
  };

  code(coder: BitCoder, input: number): number {
    const { odds } = this;
    const changed = coder.bit(odds.changed, this.history, Number(input !== this.last));
    this.history = (this.history * 2 + changed) % HISTORIES;
    if (!changed) return this.last;
    if (coder.bit(odds.bot, 0, Number(input === BOT))) return (this.last = BOT);
    const stick = this.x.code(coder, input) | (this.y.code(coder, input >> AXIS_BITS) << AXIS_BITS);
    const pressed = coder.bit(odds.pressed, 0, Number(input >> STICK_BITS !== 0));
    const press = pressed ? coder.number(odds.press, 0, PRESS_BITS, input >> STICK_BITS) : 0;
    return (this.last = stick | (press << STICK_BITS));
  }
}

function code(coder: BitCoder, tape: Tape): Tape {
  const tracks = Array.from({ length: PLACES }, () => new Track());
  return tape.map((input, index) => tracks[index % PLACES]?.code(coder, input) ?? BOT);
}

export function packTape(tape: Tape): Uint8Array {
  const writer = new BitWriter();
  code(writer, tape);
  return writer.finish();
}

/** Throws if the bytes end before that many steps. */
export function unpackTape(bytes: Uint8Array, steps: number): Tape {
  return code(new BitReader(bytes), new Int32Array(steps * PLACES));
}

export function inputsAt(tape: Tape, step: number): FrameInputs {
  return Array.from(tape.subarray(step * PLACES, (step + 1) * PLACES), (input) => (input === BOT ? null : input));
}
