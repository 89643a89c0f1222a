import { z } from 'zod';
import { randomAt } from '../core/random';
import { packedParkSchema } from '../parks/packed';
import { BATTER_IDS, FIRST_BATTERS } from './content/batters';
import { BOSS_IDS } from './content/bosses';
import { DIFFICULTY_IDS } from './content/difficulties';
import { DRILL_IDS } from './content/drills';
import { PARK_IDS } from './content/parks';
import { PERK_IDS } from './content/perks';
import { PLACES } from './input';
import { RULES } from './rules';
import { DRAFT } from './tuning';

export const MAX_SEED = 0x7fff_ffff;

export const batterSchema = z.enum(BATTER_IDS);
export const perkSchema = z.enum(PERK_IDS);
export const drillSchema = z.enum(DRILL_IDS);
export const seedSchema = z.int().min(1).max(MAX_SEED);

export const parkIdSchema = z.enum(PARK_IDS);

/** What the host picks under MAP. `handmade` is the park in the table's scene. One inning is a Quick run, five a Full one. */
export const mapSchema = z.object({
  park: z.enum([...PARK_IDS, 'handmade']),
  difficulty: z.enum(DIFFICULTY_IDS),
  innings: z.literal([1, 5]),
});
export type MapPick = z.infer<typeof mapSchema>;

const count = z.int().min(0);
/** With the Perfects that the player had hit when they took it. */
export const heldPerkSchema = z.object({ id: perkSchema, perfectsBefore: count });

/** What a crew takes from a won run into endless innings. They are a run of their own, so that the win is already kept. */
const carriedSchema = z.object({
  score: count,
  tokens: count,
  players: z
    .array(z.object({ perks: z.array(heldPerkSchema).max(DRAFT.slots), perfects: count, spots: count }))
    .length(PLACES),
});

/** All that a run's first state is made from. `batters` is in batting order. */
export const termsSchema = mapSchema.extend({
  /** A built-in park travels as its id, and a handmade one as itself, since only the host has the file. */
  park: parkIdSchema.or(packedParkSchema),
  seed: seedSchema,
  batters: z.array(batterSchema).length(PLACES),
  /** What the draft draws from: the perks that the host has unlocked. With none there is no draft. */
  perks: z.array(perkSchema).max(PERK_IDS.length),
  drill: drillSchema.nullable(),
  /** Absent under rules 1. Terms with rules that this version lacks are refused, wherever they come from. */
  rules: z.int().min(2).max(RULES).optional(),
  // The rest are for Routes alone.
  /** What bosses are drawn from: those that the host has unlocked. */
  bosses: z.array(z.enum(BOSS_IDS)).max(BOSS_IDS.length).optional(),
  /** The kinds of spot, and the park's rule, come in one at a time. */
  firstRun: z.literal(true).optional(),
  endless: carriedSchema.optional(),
});
export type Terms = z.infer<typeof termsSchema>;

/** The batting order's batters, with each bot given one that is scarce on the team. */
export function dealBatters(chosen: Terms['batters']): Terms['batters'] {
  const batters = chosen.slice(0, PLACES);
  const uses = (id: string): number => batters.filter((batter) => batter === id).length;
  while (batters.length < PLACES) batters.push(FIRST_BATTERS.reduce((best, id) => (uses(id) < uses(best) ? id : best)));
  return batters;
}

const MS_PER_DAY = 86_400_000;

/** The same for every player in the world, from one midnight UTC to the next. */
export function dailySeed(dateMs: number): number {
  return 1 + Math.floor(randomAt(Math.floor(dateMs / MS_PER_DAY)) * MAX_SEED);
}
