import type { BatterId } from '../game/content/batters';
import { BOSS_IDS, type BossId } from '../game/content/bosses';
import type { CosmeticId } from '../game/content/cosmetics';
import { DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import { type MedalId, MEDALS } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import type { PerkId } from '../game/content/perks';
import { type Career, type Count, countOf } from './career';
import type { FeatBest } from './feats';
import { bossKey, featKey, MEDAL_DRILL_BEST, routesWinKey } from './records';

/** What must be done to open something. A `win` is a Full run of Routes, on that difficulty or a harder one. */
export type Goal =
  | { count: Count; atLeast: number }
  | { best: FeatBest; atLeast: number }
  /** Different bosses beaten, or different parks won on that difficulty. */
  | { collect: 'bosses' | 'pro' | 'legend'; atLeast: number }
  | { win: ParkId; difficulty: DifficultyId }
  | { medal: MedalId };

// What is not named in these lists is open from the start. Each is roughly in the order of a career, and a goal asks for the
// kind of play that its prize rewards. A released goal is made harder only with a migration that fills `Career.opened`.

export const PERK_GOALS: Partial<Record<PerkId, Goal>> = {
  tapeMeasure: { medal: 'bronze' },
  metronome: { medal: 'silver' },
  noDoubter: { medal: 'gold' },
  doubleDip: { best: 'ballSpots', atLeast: 4 },
  highRoller: { best: 'ballRides', atLeast: 2 },
  demolition: { count: 'signs', atLeast: 3 },
  safetyNet: { count: 'saves', atLeast: 1 },
  boomerang: { win: 'harbor', difficulty: 'rookie' },
  landlord: { count: 'gifts', atLeast: 3 },
  afterburner: { count: 'updrafts', atLeast: 25 },
  switchback: { count: 'sequences', atLeast: 50 },
  insurance: { count: 'busts', atLeast: 10 },
  longHaul: { count: 'longRelays', atLeast: 250 },
  bullseye: { count: 'dunks', atLeast: 170 },
  towTruck: { count: 'plans', atLeast: 270 },
  glassBat: { win: 'neon', difficulty: 'pro' },
  bunt: { count: 'rescues', atLeast: 100 },
  echo: { count: 'circuits', atLeast: 430 },
  softHands: { count: 'shortRelays', atLeast: 130 },
  closer: { count: 'relays', atLeast: 390 },
  goldDigger: { best: 'endless', atLeast: 8 },
  odometer: { count: 'cars', atLeast: 200 },
  splitter: { collect: 'bosses', atLeast: BOSS_IDS.length },
  midas: { count: 'rides', atLeast: 400 },
  encore: { collect: 'legend', atLeast: PARK_IDS.length },
  snowball: { count: 'spots', atLeast: 7000 },
};

export const BATTER_GOALS: Partial<Record<BatterId, Goal>> = {
  gran: { count: 'fullRuns', atLeast: 1 },
  maestro: { count: 'circuits', atLeast: 300 },
  mascot: { count: 'rescues', atLeast: 75 },
};

export const BOSS_GOALS: Partial<Record<BossId, Goal>> = {
  critic: { count: 'bosses', atLeast: 4 },
  umpire: { win: 'mesa', difficulty: 'rookie' },
  tollbooth: { win: 'moon', difficulty: 'rookie' },
  trafficCop: { win: 'harbor', difficulty: 'pro' },
  undertow: { collect: 'pro', atLeast: PARK_IDS.length },
};

/** These can be bought too. */
export const COSMETIC_GOALS: Partial<Record<CosmeticId, Goal>> = {
  'cheer.bow': { count: 'gifts', atLeast: 15 },
  'trail.rainbow': { best: 'ballSpots', atLeast: 6 },
  'cap.viking': { best: 'endless', atLeast: 9 },
  'bat.golden': { win: 'moon', difficulty: 'legend' },
};

export function hasWon({ bests }: Career, park: ParkId, difficulty: DifficultyId): boolean {
  return (bests[routesWinKey(park)] ?? 0) > DIFFICULTY_IDS.indexOf(difficulty);
}

export function progressOf(career: Career, goal: Goal): { done: number; atLeast: number } {
  const best = (key: string): number => career.bests[key] ?? 0;
  if ('count' in goal) return { done: countOf(career, goal.count), atLeast: goal.atLeast };
  if ('best' in goal) return { done: best(featKey(goal.best)), atLeast: goal.atLeast };
  if ('win' in goal) return { done: Number(hasWon(career, goal.win, goal.difficulty)), atLeast: 1 };
  if ('collect' in goal) {
    const { collect, atLeast } = goal;
    const held =
      collect === 'bosses'
        ? BOSS_IDS.filter((id) => best(bossKey(id)))
        : PARK_IDS.filter((park) => hasWon(career, park, collect));
    return { done: held.length, atLeast };
  }
  return { done: best(MEDAL_DRILL_BEST), atLeast: MEDALS.find(({ id }) => id === goal.medal)?.score ?? Infinity };
}

export function isMet(career: Career, goal: Goal): boolean {
  const { done, atLeast } = progressOf(career, goal);
  return done >= atLeast;
}
