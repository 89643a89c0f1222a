import { sum } from '@shared/core/list';
import { type Skill, SKILLS } from '@shared/game/bots';
import type { DifficultyId } from '@shared/game/content/difficulties';
import type { PerkId } from '@shared/game/content/perks';
import { PLACES } from '@shared/game/input';
import type { ParkRef } from '@shared/game/park';
import { rosterOf, RULESET_TERMS } from '@shared/game/rules';
import { playerAt } from '@shared/game/state';
import type { Terms } from '@shared/game/terms';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { playRun, teamFor } from './play';

export const CLASSIC_PERKS = rosterOf(RULESET_TERMS.classic).perks;

/** The team that each difficulty is meant for, and how often it should win. */
export const INTENDED: Record<DifficultyId, { skill: Skill; winPercent: number }> = {
  rookie: { skill: SKILLS.novice, winPercent: 80 },
  pro: { skill: SKILLS.regular, winPercent: 60 },
  legend: { skill: SKILLS.expert, winPercent: 50 },
};

export interface MapFigures {
  winPercent: number;
  /** The median length of a win; null if there was none. */
  winMinutes: number | null;
}

function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function fullRun(park: ParkRef, difficulty: DifficultyId, seed: number, perks = [...CLASSIC_PERKS]): Terms {
  return { park, difficulty, seed, innings: 5, batters: teamFor(seed), perks, drill: null, ...RULESET_TERMS.classic };
}

export function measureMap(park: ParkRef, difficulty: DifficultyId, runs: number): MapFigures {
  const ends = seeds(runs).map((seed) => playRun(fullRun(park, difficulty, seed), INTENDED[difficulty].skill));
  const minutes = ends.flatMap(({ result, frame }) => (result === 'won' ? [frame / FRAMES_PER_SECOND / 60] : []));
  minutes.sort((a, b) => a - b);
  return { winPercent: (100 * minutes.length) / runs, winMinutes: minutes[minutes.length >> 1] ?? null };
}

/** All five innings, with no Extra Innings, so that two runs of one seed can be compared by their scores. */
function scoreWith(seed: number, gift: PerkId | null): number {
  const { score } = playRun(fullRun('sandlot', 'pro', seed), INTENDED.pro.skill, (state) => {
    state.inning.target = 0;
    if (gift && state.frame === 0) playerAt(state, seed % PLACES).perks = [{ id: gift, perfectsBefore: 0 }];
  });
  return score;
}

/** A function giving the percentage by which one player's extra copy of a perk raises a drafting team's score. */
export function perkScale(runs: number): (perk: PerkId) => number {
  const logScore = (gift: PerkId | null): number =>
    sum(seeds(runs).map((seed) => Math.log(scoreWith(seed, gift)))) / runs;
  const without = logScore(null);
  return (perk) => 100 * (Math.exp(logScore(perk) - without) - 1);
}
