import { sum } from '../core/list';
import { medalFor } from '../game/awards';
import { BATTER_IDS, type BatterId } from '../game/content/batters';
import { BOSS_IDS, type BossId } from '../game/content/bosses';
import { COSMETIC_IDS, type CosmeticId, COSMETICS } from '../game/content/cosmetics';
import { DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import { type MedalId, MEDALS } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import { PERK_IDS, type PerkId } from '../game/content/perks';
import { type Career, type Count, countOf } from './career';

/** What must be done to open something. */
export type Goal = { count: Count; atLeast: number } | { medal: MedalId };

/** Those not named here are open from the start. */
export const BATTER_GOALS: Partial<Record<BatterId, Goal>> = {
  gran: { count: 'fullRuns', atLeast: 1 },
  maestro: { count: 'circuits', atLeast: 10 },
  mascot: { count: 'rescues', atLeast: 25 },
};

/** Any Full win opens all of these too. */
export const PERK_GOALS: Partial<Record<PerkId, Goal>> = {
  tapeMeasure: { medal: 'bronze' },
  metronome: { medal: 'silver' },
  noDoubter: { medal: 'gold' },
  echo: { count: 'circuits', atLeast: 15 },
  closer: { count: 'relays', atLeast: 20 },
  demolition: { count: 'signs', atLeast: 3 },
};

/** The key in `bests` of the score in the medal drill. */
export const MEDAL_DRILL_BEST = 'cage';

export interface Unlocks {
  /** In order. Each open park lists its open difficulties; a locked one lists none. */
  difficulties: Record<ParkId, DifficultyId[]>;
  batters: BatterId[];
  perks: PerkId[];
  bosses: BossId[];
  cosmetics: CosmeticId[];
}

export function medalOf(career: Career): MedalId | null {
  return medalFor(career.bests[MEDAL_DRILL_BEST] ?? 0);
}

function isMet(career: Career, goal: Goal | undefined): boolean {
  if (!goal) return true;
  if ('count' in goal) return countOf(career, goal.count) >= goal.atLeast;
  const rank = (medal: MedalId | null): number => MEDALS.findIndex(({ id }) => id === medal);
  return rank(medalOf(career)) >= rank(goal.medal);
}

/** A win opens its own park, that park's next difficulty, and the next park. */
function difficultiesOf({ wins }: Career, park: ParkId): DifficultyId[] {
  const hardestWon = (id?: ParkId): number =>
    DIFFICULTY_IDS.findLastIndex((each) => wins.includes(`${id ?? ''}/${each}`));
  const before = PARK_IDS[PARK_IDS.indexOf(park) - 1];
  const open = !before || hardestWon(before) >= 0 || hardestWon(park) >= 0;
  return open ? DIFFICULTY_IDS.slice(0, hardestWon(park) + 2) : [];
}

/** With `everything`, as for `--dev`, nothing is locked. */
export function unlocksOf(career: Career, everything = false): Unlocks {
  const parks = PARK_IDS.map((park) => [park, everything ? DIFFICULTY_IDS : difficultiesOf(career, park)]);
  return {
    difficulties: Object.fromEntries(parks) as Unlocks['difficulties'],
    batters: BATTER_IDS.filter((id) => everything || isMet(career, BATTER_GOALS[id])),
    perks: PERK_IDS.filter((id) => everything || career.wins.length > 0 || isMet(career, PERK_GOALS[id])),
    bosses: BOSS_IDS,
    cosmetics: COSMETIC_IDS.filter((id) => everything || COSMETICS[id].price === 0 || id in career.bought),
  };
}

/** Two machines can spend the same tickets while apart. Both purchases stand, and the balance stops at nothing. */
export function ticketsOf(career: Career): number {
  return Math.max(0, countOf(career, 'tickets') - sum(Object.values(career.bought)));
}

/** Where the map picker opens: the last open park, at its highest open difficulty. */
export function frontierOf(career: Career): { park: ParkId; difficulty: DifficultyId } {
  const park = PARK_IDS.findLast((id) => difficultiesOf(career, id).length > 0) ?? 'sandlot';
  return { park, difficulty: difficultiesOf(career, park).at(-1) ?? 'rookie' };
}
