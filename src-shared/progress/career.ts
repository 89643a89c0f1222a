import { z } from 'zod';
import type { FeatCount } from './feats';

// A career is shaped so that two copies merge without dates: sets only grow, bests only rise, and each machine adds only
// to its own counts. Ids are plain strings, so that what a later version adds passes through an earlier one unharmed.

export const COUNTS = [
  'tickets',
  'runs',
  'fullRuns',
  'circuits',
  'rescues',
  'homers',
  'relays',
  'perfects',
  'signs',
] as const;
export type Count = (typeof COUNTS)[number] | FeatCount;

const MAX_COUNTED_RUNS = 64;

const ids = z.array(z.string().max(64));
const figures = z.record(z.string().max(64), z.int().min(0));

const talliesSchema = z.object({
  /** Full runs won, as `park/difficulty`. */
  wins: ids,
  /** Pitchers faced, and drills finished. */
  met: ids,
  drills: ids,
  bests: figures,
  /** By machine, then by what is counted. */
  counts: z.record(z.string().max(64), figures),
});
/** What runs add up to. */
export type Tallies = z.infer<typeof talliesSchema>;

export const careerSchema = talliesSchema.extend({
  /** The same tallies without the runs on autoplay. Achievements and Steam's stats read only these. */
  byHand: talliesSchema,
  /** The tickets that were paid for each cosmetic, whatever it costs now. */
  bought: figures,
  /** What was open before its goal was made harder, as `perk.ID` or `batter.ID`. */
  opened: ids,
  /** The last runs recorded, so that one who rejoins on the results is not paid again. */
  counted: z.array(z.int()),
});
export type Career = z.infer<typeof careerSchema>;

const NO_TALLIES: Tallies = { wins: [], met: [], drills: [], bests: {}, counts: {} };
export const NEW_CAREER: Career = { ...NO_TALLIES, byHand: NO_TALLIES, bought: {}, opened: [], counted: [] };

export function countOf(tallies: Tallies, count: Count): number {
  return Object.values(tallies.counts).reduce((total, machine) => total + (machine[count] ?? 0), 0);
}

function union(a: readonly string[], b: readonly string[]): string[] {
  return [...new Set([...a, ...b])].sort();
}

function combine<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  both: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    const other = merged.get(key);
    merged.set(key, other === undefined ? value : both(other, value));
  }
  return Object.fromEntries(merged);
}

export function mergeTallies(a: Tallies, b: Partial<Tallies>): Tallies {
  return {
    wins: union(a.wins, b.wins ?? []),
    met: union(a.met, b.met ?? []),
    drills: union(a.drills, b.drills ?? []),
    bests: combine(a.bests, b.bests ?? {}, Math.max),
    counts: combine(a.counts, b.counts ?? {}, (ours, theirs) => combine(ours, theirs, Math.max)),
  };
}

/** All that either holds. Merging a copy in again, or in another order, changes nothing that the player can see. */
export function mergeCareers(a: Career, b: Partial<Career>): Career {
  return {
    ...mergeTallies(a, b),
    byHand: mergeTallies(a.byHand, b.byHand ?? {}),
    bought: combine(a.bought, b.bought ?? {}, Math.max),
    opened: union(a.opened, b.opened ?? []),
    counted: [...new Set([...a.counted, ...(b.counted ?? [])])].slice(-MAX_COUNTED_RUNS),
  };
}

export function addCounts<Held extends Tallies>(
  held: Held,
  machine: string,
  added: Partial<Record<Count, number>>,
): Held {
  const own = combine(held.counts[machine] ?? {}, added, (had, more) => had + more);
  return { ...held, counts: { ...held.counts, [machine]: own } };
}
