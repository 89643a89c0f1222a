import { MalformedBytes } from '../core/bytes';

// An adaptive binary arithmetic coder. Deflate needs whole bits for each symbol and knows nothing of the one before,
// which leaves four trembling sticks too large for a replay.

const CERTAIN = 0x1_0000;
/** No bit is ever taken to be surer than this from either end, so that a surprise can still be written. */
const DOUBT = 32;
/** A context learns quickly at first, and then by one part in this many. */
const MEMORY_BITS_SEEN = 250;
const TOP_BYTE = 24;

/** What has been learned, for each of a number of contexts, of how often its bit is 1. */
export class Odds {
  private readonly ones: Uint16Array;
  private readonly seen: Uint8Array;

  constructor(contexts: number) {
    this.ones = new Uint16Array(contexts).fill(CERTAIN / 2);
    this.seen = new Uint8Array(contexts);
  }

  of(context: number): number {
    return this.ones[context] ?? 0;
  }

  learn(context: number, bit: number): void {
    const [ones, seen] = [this.of(context), this.seen[context] ?? 0];
    this.ones[context] = ones + Math.trunc(((bit ? CERTAIN - DOUBT : DOUBT) - ones) / (seen + 2));
    if (seen < MEMORY_BITS_SEEN) this.seen[context] = seen + 1;
  }
}

/**
 * Writing and reading have one shape, so that a format is described once. A writer writes the value that it is given
 * and returns it. A reader ignores that value, and returns the one that was written.
 */
export abstract class BitCoder {
  protected low = 0;
  private high = 0xffff_ffff;

  bit(odds: Odds, context: number, value: number): number {
    const middle = this.low + Math.floor(((this.high - this.low) * odds.of(context)) / CERTAIN);
    const bit = this.choose(middle, value);
    if (bit) this.high = middle;
    else this.low = middle + 1;
    odds.learn(context, bit);
    while (this.low >>> TOP_BYTE === this.high >>> TOP_BYTE) {
      this.shift();
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }

  /** A number of `width` bits. `odds` needs 2^width contexts for each one here. */
  number(odds: Odds, context: number, width: number, value: number): number {
    let path = 1;
    for (let index = width - 1; index >= 0; index--)
      path = (path << 1) | this.bit(odds, (context << width) | path, (value >> index) & 1);
    return path - (1 << width);
  }

  protected abstract choose(middle: number, value: number): number;
  protected abstract shift(): void;
}

export class BitWriter extends BitCoder {
  private readonly bytes: number[] = [];

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes.concat([24, 16, 8, 0].map((bits) => (this.low >>> bits) & 0xff)));
  }

  protected choose(_middle: number, value: number): number {
    return value;
  }

  protected shift(): void {
    this.bytes.push(this.low >>> TOP_BYTE);
  }
}

export class BitReader extends BitCoder {
  private point = 0;
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    while (this.offset < 4) this.shift();
  }

  protected choose(middle: number): number {
    return this.point <= middle ? 1 : 0;
  }

  protected shift(): void {
    const byte = this.bytes[this.offset++];
    if (byte === undefined) throw new MalformedBytes('ends early');
    this.point = ((this.point << 8) | byte) >>> 0;
  }
}
