import { least, sum } from '../core/list';
import { medalFor } from '../game/awards';
import { BATTER_IDS, type BatterId } from '../game/content/batters';
import { BOSS_IDS, type BossId } from '../game/content/bosses';
import { COSMETIC_IDS, type CosmeticId, COSMETICS } from '../game/content/cosmetics';
import { DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import type { MedalId } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import { PERK_IDS, type PerkId } from '../game/content/perks';
import { type Career, countOf } from './career';
import { BATTER_GOALS, BOSS_GOALS, COSMETIC_GOALS, type Goal, isMet, PERK_GOALS, progressOf } from './goals';
import { MEDAL_DRILL_BEST } from './records';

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
  const opens = (key: string, goal: Goal | undefined): boolean =>
    everything || !goal || career.opened.includes(key) || isMet(career, goal);
  const owns = (id: CosmeticId, goal: Goal | undefined): boolean =>
    everything || COSMETICS[id].price === 0 || id in career.bought || (goal !== undefined && isMet(career, goal));
  return {
    difficulties: Object.fromEntries(parks) as Unlocks['difficulties'],
    batters: BATTER_IDS.filter((id) => opens(`batter.${id}`, BATTER_GOALS[id])),
    perks: PERK_IDS.filter((id) => opens(`perk.${id}`, PERK_GOALS[id])),
    bosses: BOSS_IDS.filter((id) => opens(`boss.${id}`, BOSS_GOALS[id])),
    cosmetics: COSMETIC_IDS.filter((id) => owns(id, COSMETIC_GOALS[id])),
  };
}

/** Something locked, by the code of its name, and what opens it. */
export interface PendingGoal {
  prize: `perk.${PerkId}` | `batter.${BatterId}` | `boss.${BossId}` | `cosmetic.${CosmeticId}`;
  goal: Goal;
}

export function pendingGoalsOf(career: Career): PendingGoal[] {
  const { perks, batters, bosses, cosmetics } = unlocksOf(career);
  const locked = <Id extends string>(goals: Partial<Record<Id, Goal>>, open: Id[]): [Id, Goal][] =>
    (Object.entries(goals) as [Id, Goal][]).filter(([id]) => !open.includes(id));
  return [
    ...locked(PERK_GOALS, perks).map(([id, goal]) => ({ prize: `perk.${id}` as const, goal })),
    ...locked(BATTER_GOALS, batters).map(([id, goal]) => ({ prize: `batter.${id}` as const, goal })),
    ...locked(BOSS_GOALS, bosses).map(([id, goal]) => ({ prize: `boss.${id}` as const, goal })),
    ...locked(COSMETIC_GOALS, cosmetics).map(([id, goal]) => ({ prize: `cosmetic.${id}` as const, goal })),
  ];
}

/** The goal with the largest share done. The last step of a record is far the hardest, so its share counts for less. */
export function nearestGoalOf(career: Career): PendingGoal | undefined {
  return least(pendingGoalsOf(career), ({ goal }) => {
    const { done, atLeast } = progressOf(career, goal);
    return -done / atLeast / ('best' in goal ? 2 : 1);
  });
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
