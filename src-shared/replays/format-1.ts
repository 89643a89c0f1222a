import { MalformedBytes } from '../core/bytes';
import { clamp } from '../core/geometry';
import { IDLE, PLACES } from '../game/input';
import { BOT, type InputLog } from './input-log';

// Reads the inputs of a format 1 replay, which an adaptive binary arithmetic coder wrote. Every number here is frozen.

const CERTAIN = 0x1_0000;
/** No probability comes closer than this to either end. */
const MIN_PROBABILITY = 32;
/** A context adapts quickly at first, and then by one part in this many. */
const MAX_BITS_SEEN = 250;
const TOP_BYTE = 24;
const [AXIS_BITS, AXIS_MASK, STICK_BITS, PRESS_BITS] = [6, 0x3f, 12, 12];
/** An axis's context is its last two moves, each clamped to this. */
const FAR_MOVE = 3;
const MOVES = 2 * FAR_MOVE + 1;
/** One bit for each of the last three steps: whether the input changed. */
const HISTORIES = 8;

/** For each of a number of contexts, the probability that its bit is 1. */
function contextModel(contexts: number): { ones: Uint16Array; seen: Uint8Array } {
  return { ones: new Uint16Array(contexts).fill(CERTAIN / 2), seen: new Uint8Array(contexts) };
}
type ContextModel = ReturnType<typeof contextModel>;

class ArithmeticDecoder {
  private low = 0;
  private high = 0xffff_ffff;
  private point = 0;
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    while (this.offset < 4) this.shift();
  }

  bit(model: ContextModel, context: number): number {
    const [ones, seen] = [model.ones[context] ?? 0, model.seen[context] ?? 0];
    const middle = this.low + Math.floor(((this.high - this.low) * ones) / CERTAIN);
    const bit = Number(this.point <= middle);
    if (bit) this.high = middle;
    else this.low = middle + 1;
    model.ones[context] = ones + Math.trunc(((bit ? CERTAIN - MIN_PROBABILITY : MIN_PROBABILITY) - ones) / (seen + 2));
    model.seen[context] = Math.min(seen + 1, MAX_BITS_SEEN);
    while (this.low >>> TOP_BYTE === this.high >>> TOP_BYTE) {
      this.shift();
      [this.low, this.high] = [(this.low << 8) >>> 0, ((this.high << 8) | 0xff) >>> 0];
    }
    return bit;
  }

  number(model: ContextModel, context: number, width: number): number {
    let path = 1;
    for (let index = 0; index < width; index++) path = (path << 1) | this.bit(model, (context << width) | path);
    return path - (1 << width);
  }

  private shift(): void {
    const byte = this.bytes[this.offset++];
    if (byte === undefined) throw new MalformedBytes('ends early');
    this.point = ((this.point << 8) | byte) >>> 0;
  }
}

function axisReader(decoder: ArithmeticDecoder): () => number {
  const model = contextModel((MOVES * MOVES) << AXIS_BITS);
  let [position, moves] = [0, 0];
  return () => {
    const move = decoder.number(model, moves, AXIS_BITS);
    const signed = move > AXIS_MASK / 2 ? move - AXIS_MASK - 1 : move;
    moves = (moves % MOVES) * MOVES + clamp(signed, -FAR_MOVE, FAR_MOVE) + FAR_MOVE;
    return (position = (position + move) & AXIS_MASK);
  };
}

/** Each place has its own models. */
function placeReader(decoder: ArithmeticDecoder): () => number {
  const [x, y] = [axisReader(decoder), axisReader(decoder)];
  const [changes, bots, presses] = [contextModel(HISTORIES), contextModel(1), contextModel(1)];
  const actions = contextModel(1 << PRESS_BITS);
  let [last, history] = [IDLE, 0];
  return () => {
    const changed = decoder.bit(changes, history);
    history = (history * 2 + changed) % HISTORIES;
    if (!changed) return last;
    if (decoder.bit(bots, 0)) return (last = BOT);
    const stick = x() | (y() << AXIS_BITS);
    const press = decoder.bit(presses, 0) ? decoder.number(actions, 0, PRESS_BITS) : 0;
    return (last = stick | (press << STICK_BITS));
  };
}

/** Throws if the bytes end before that many steps. */
export function readFormat1Inputs(bytes: Uint8Array, steps: number): InputLog {
  const decoder = new ArithmeticDecoder(bytes);
  const places = Array.from({ length: PLACES }, () => placeReader(decoder));
  return Int32Array.from({ length: steps * PLACES }, (_, index) => places[index % PLACES]?.() ?? BOT);
}
