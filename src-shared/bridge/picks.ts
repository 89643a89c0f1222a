import { z } from 'zod';
import { settingsSchema } from './settings';
import { text } from './payloads';

const mapPickSchema = settingsSchema
  .pick({ park: true, difficulty: true, innings: true, rules: true, daily: true })
  .extend({
    /** Which of the player's parks, while `park` is `handmade`. */
    file: text.nullable(),
  });

/** What the menus open on: the mode, a solo run's map, and the settings of a table that this player hosts. */
export const picksSchema = z.object({
  mode: z.enum(['solo', 'coop']),
  solo: mapPickSchema,
  table: mapPickSchema.extend(settingsSchema.pick({ series: true, onHostLeave: true }).shape),
});
export type Picks = z.infer<typeof picksSchema>;

export const pickChangesSchema = z
  .strictObject({
    mode: picksSchema.shape.mode,
    solo: picksSchema.shape.solo.partial().strict(),
    table: picksSchema.shape.table.partial().strict(),
  })
  .partial();
