import { z } from 'zod';

/** A controller as Steam Input reports it, laid out like a standard web gamepad. */
export interface SteamPad {
  /** It stays the same when another controller goes, and when this one comes back. */
  number: number;
  playstation: boolean;
  /** The numbers of the buttons that are held. */
  held: number[];
  /** The left stick; down is +y. */
  axes: [number, number];
}

const pixels = z.int().min(0).max(32_767);

/** Where a text field is in the window, so that Steam's keyboard does not cover it. */
export const fieldBoxSchema = z.strictObject({ x: pixels, y: pixels, width: pixels, height: pixels });
export type FieldBox = z.infer<typeof fieldBoxSchema>;

export const MAX_FACT_LENGTH = 200;
export const MAX_REPORTED_PADS = 4;
const fact = z.string().max(MAX_FACT_LENGTH);

/** What only the page knows, for the diagnostic report. */
export const pageFactsSchema = z.strictObject({
  browser: fact,
  window: fact,
  gpu: fact,
  tier: fact,
  /** Each web gamepad's `id` and `mapping`. */
  pads: z.array(z.strictObject({ id: fact, mapping: fact })).max(MAX_REPORTED_PADS),
});
export type PageFacts = z.infer<typeof pageFactsSchema>;
