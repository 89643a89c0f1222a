import { deflateSync, Inflate, strToU8 } from 'fflate';
import { z } from 'zod';
import { fromBase64, toBase64 } from '../core/base64';
import { keepNewest } from '../core/recent';
import { orNull } from '../core/result';
import { type Blueprint, blueprintSchema } from './blueprint';

// A handmade park as it travels. It is text, so that it can stand wherever a built-in park's id does: in a run's
// terms, and so in the table, every snapshot, every hash and the replay.

const PREFIX = 'packed:';
/** The fullest park that the schema allows packs to less than this. */
export const MAX_PACKED_LENGTH = 12_288;
export const MAX_UNPACKED_BYTES = 48 * 1024;
/** Deflate grows its input at most a thousandfold, so a bomb is noticed within a megabyte. */
const INFLATE_STEP_BYTES = 512;
const KEPT_PARKS = 8;

export type PackedPark = `${typeof PREFIX}${string}`;

const unpacked = new Map<string, Blueprint>();

export function isPacked(park: string): park is PackedPark {
  return park.startsWith(PREFIX);
}

export function packPark(blueprint: Blueprint): PackedPark {
  return `${PREFIX}${toBase64(deflateSync(strToU8(JSON.stringify(blueprint)), { level: 9 }))}`;
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, sizeBytes] = ['', 0];
  const inflater = new Inflate((chunk) => {
    if ((sizeBytes += chunk.length) > MAX_UNPACKED_BYTES) throw new RangeError('It unpacks to too much');
    text += decoder.decode(chunk, { stream: true });
  });
  for (let from = 0; from < bytes.length; from += INFLATE_STEP_BYTES) {
    inflater.push(bytes.subarray(from, from + INFLATE_STEP_BYTES), from + INFLATE_STEP_BYTES >= bytes.length);
  }
  return text;
}

/** The park in this text, or null if it is anything else. The same text gives the same object, while it is in use. */
export function unpackPark(text: string): Blueprint | null {
  const known = unpacked.get(text);
  if (known || !isPacked(text) || text.length > MAX_PACKED_LENGTH) return known ?? null;
  const blueprint = orNull(() => blueprintSchema.parse(JSON.parse(inflate(fromBase64(text.slice(PREFIX.length))))));
  if (blueprint) keepNewest(unpacked.set(text, blueprint), KEPT_PARKS);
  return blueprint;
}

export const packedParkSchema = z.custom<PackedPark>((text) => typeof text === 'string' && unpackPark(text) !== null);
