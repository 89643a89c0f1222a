import { z } from 'zod';
import { BATTER_IDS } from './content/batters';
import { DIFFICULTY_IDS } from './content/difficulties';
import { PARK_IDS } from './content/parks';
import { PLACES } from './input';

export const MAX_SEED = 0x7fff_ffff;

export const batterSchema = z.enum(BATTER_IDS);
export const seedSchema = z.int().min(1).max(MAX_SEED);

/** What the host picks under MAP. One inning is a Quick run, five a Full one. */
export const mapSchema = z.object({
  park: z.enum(PARK_IDS),
  difficulty: z.enum(DIFFICULTY_IDS),
  innings: z.literal([1, 5]),
});
export type MapPick = z.infer<typeof mapSchema>;

/** All that a run's first state is made from. `batters` is in batting order. */
export const termsSchema = mapSchema.extend({ seed: seedSchema, batters: z.array(batterSchema).length(PLACES) });
export type Terms = z.infer<typeof termsSchema>;

/** The batting order's batters, with each bot given one that is scarce on the team. */
export function dealBatters(chosen: Terms['batters']): Terms['batters'] {
  const batters = chosen.slice(0, PLACES);
  const uses = (id: string): number => batters.filter((batter) => batter === id).length;
  while (batters.length < PLACES) batters.push(BATTER_IDS.reduce((best, id) => (uses(id) < uses(best) ? id : best)));
  return batters;
}
