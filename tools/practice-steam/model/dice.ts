import type { Range } from './quirks';

const TWO_TO_THE_32 = 0x1_0000_0000;

/** Seeded chance: a counter stepped by the golden ratio, then scrambled, so that neighbouring seeds share nothing. */
export class Dice {
  private counter: number;

  constructor(seed: number) {
    this.counter = seed | 0;
  }

  uint32(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    let bits = Math.imul(this.counter ^ (this.counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  below(count: number): number {
    return Math.floor((this.uint32() / TWO_TO_THE_32) * count);
  }

  chance(probability: number): boolean {
    return this.uint32() / TWO_TO_THE_32 < probability;
  }

  within([min, max]: Range): number {
    return min + this.below(max - min + 1);
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.below(result.length + 1), 0, item);
    return result;
  }
}
