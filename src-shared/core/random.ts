import { mix } from './hash';

const UINT32_RANGE = 0x1_0000_0000;

function fold(keys: readonly number[]): number {
  let hash = 0x2545f491;
  for (const key of keys) hash = mix(hash, key);
  return hash;
}

function toUnit(hash: number): number {
  return (mix(hash, 0) >>> 0) / UINT32_RANGE;
}

/**
 * A number in [0, 1) that depends only on its integer keys. With no generator to advance, one consumer can never
 * shift another's numbers, and a snapshot has nothing to save.
 */
export function randomAt(...keys: number[]): number {
  return toUnit(fold(keys));
}

/** Close to a standard normal, cut off at ±3.5: the scaled sum of four uniform numbers. */
export function bellAt(...keys: number[]): number {
  const hash = fold(keys);
  let total = 0;
  for (let draw = 0; draw < 4; draw++) total += toUnit(mix(hash, draw));
  return (total - 2) * Math.sqrt(3);
}

/** A repeatable sequence of numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => randomAt(seed, count++);
}

export function randomUint32(random: () => number): number {
  return Math.floor(random() * UINT32_RANGE);
}
