import { hashOf } from '@shared/core/hash';
import { createRun } from '@shared/game/innings';
import { rankPlaces } from '@shared/game/scoring';
import { restoreSnapshot, snapshotOf } from '@shared/game/snapshot';
import { cloneState } from '@shared/game/state';
import { entranceInput, isBetweenPitches, step } from '@shared/game/step';
import { endOf } from '@shared/progress/run-credit';
import type { Simulation } from '../session';
import { withHurriedPicks } from './hurry';
import type { Derby } from './table';

/** The rules, as the session steps them. */
export const DERBY_SIMULATION: Simulation<Derby> = {
  create: createRun,
  step,
  clone: cloneState,
  snapshot: snapshotOf,
  restore: restoreSnapshot,
  hash: hashOf,
  frame: (state) => state.frame,
  isOver: (state) => state.result !== null,
  summarize: (state) => ({ end: endOf(state), ranking: rankPlaces(state) }),
  admitsNewcomer: isBetweenPitches,
  entrance: ({ batter, couch }, localIndex) => entranceInput(couch?.[localIndex - 1]?.batter ?? batter),
  overrideInputs: withHurriedPicks,
};
