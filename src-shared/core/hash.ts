/** Folds a 32-bit word into a running hash. Every step is reversible, so changing one word always changes the result. */
export function mix(hash: number, word: number): number {
  let mixed = Math.imul(hash ^ word, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) + 0x165667b1) | 0;
}

const scratch = new DataView(new ArrayBuffer(8));

function mixText(hash: number, text: string): number {
  let mixed = mix(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number') {
    // Adding zero turns −0 into 0, as a trip through a snapshot does.
    scratch.setFloat64(0, value + 0);
    return mix(mix(hash, scratch.getInt32(0)), scratch.getInt32(4));
  }
  if (Array.isArray(value)) return value.reduce<number>(mixValue, mix(hash, value.length));
  if (typeof value !== 'object' || value === null) return mixText(hash, String(value));
  const record = value as Record<string, unknown>;
  return Object.keys(record)
    .sort()
    .reduce((mixed, key) => mixValue(mixed, record[key]), hash);
}

/** A 32-bit hash of plain data, whatever the order of its keys. It detects accidents, not forgery. */
export function hashOf(value: unknown): number {
  return mixValue(0, value) >>> 0;
}

export function hashToText(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}
