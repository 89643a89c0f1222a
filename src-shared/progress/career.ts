import { z } from 'zod';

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
export type Count = (typeof COUNTS)[number];

const MAX_COUNTED_RUNS = 64;

const ids = z.array(z.string().max(64));
const figures = z.record(z.string().max(64), z.int().min(0));

export const careerSchema = z.object({
  /** Full runs won, as `park/difficulty`. */
  wins: ids,
  /** Cosmetics bought. Their prices are what has been spent. */
  bought: ids,
  /** Pitchers faced, and drills finished. */
  met: ids,
  drills: ids,
  bests: figures,
  /** By machine, then by what is counted. */
  counts: z.record(z.string().max(64), figures),
  /** The last runs recorded, so that one who rejoins on the results is not paid again. */
  counted: z.array(z.int()),
});
export type Career = z.infer<typeof careerSchema>;

export const NEW_CAREER: Career = { wins: [], bought: [], met: [], drills: [], bests: {}, counts: {}, counted: [] };

export function countOf(career: Career, count: Count): number {
  return Object.values(career.counts).reduce((total, machine) => total + (machine[count] ?? 0), 0);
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

/** All that either holds. Merging a copy in again, or in another order, changes nothing that the player can see. */
export function mergeCareers(a: Career, b: Partial<Career>): Career {
  return {
    wins: union(a.wins, b.wins ?? []),
    bought: union(a.bought, b.bought ?? []),
    met: union(a.met, b.met ?? []),
    drills: union(a.drills, b.drills ?? []),
    bests: combine(a.bests, b.bests ?? {}, Math.max),
    counts: combine(a.counts, b.counts ?? {}, (ours, theirs) => combine(ours, theirs, Math.max)),
    counted: [...new Set([...a.counted, ...(b.counted ?? [])])].slice(-MAX_COUNTED_RUNS),
  };
}

export function addCounts(career: Career, machine: string, added: Partial<Record<Count, number>>): Career {
  const own = combine(career.counts[machine] ?? {}, added, (had, more) => had + more);
  return { ...career, counts: { ...career.counts, [machine]: own } };
}
