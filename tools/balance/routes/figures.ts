import { sum } from '@shared/core/list';
import type { DifficultyId } from '@shared/game/content/difficulties';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { RANKINGS } from './cards';
import type { RunFigures, Trial } from './trial';

/** The crew that each difficulty is meant for, and how often it should win. */
export const INTENDED: Record<DifficultyId, { trial: Trial; winPercent: number }> = {
  rookie: { trial: { length: 'run', difficulty: 'rookie', crew: 'chain', skill: 'novice' }, winPercent: 80 },
  pro: { trial: { length: 'run', difficulty: 'pro' }, winPercent: 60 },
  legend: {
    trial: { length: 'run', difficulty: 'legend', skill: 'expert', draft: RANKINGS.usualGain },
    winPercent: 45,
  },
};

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The geometric mean, since one great build would otherwise outweigh a hundred runs. */
export function typicalScore(runs: readonly RunFigures[]): number {
  return Math.exp(mean(runs.map(({ score }) => Math.log(1 + score))));
}

export function winPercent(runs: readonly RunFigures[]): number {
  return 100 * mean(runs.map(({ won }) => Number(won)));
}

/** From the shortest to the longest. */
export function winMinutes(runs: readonly RunFigures[]): number[] {
  return runs.flatMap(({ won, frames }) => (won ? [frames / FRAMES_PER_SECOND / 60] : [])).sort((a, b) => a - b);
}
