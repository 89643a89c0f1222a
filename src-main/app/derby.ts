import { hashOf } from '@shared/core/hash';
import { createRun } from '@shared/game/innings';
import { rankPlaces } from '@shared/game/scoring';
import { restoreSnapshot, snapshotOf } from '@shared/game/snapshot';
import { cloneState, type GameState } from '@shared/game/state';
import { entranceInput, isBetweenPitches, step } from '@shared/game/step';
import type { Simulation } from '../session/simulation';

/** The relay derby, as the session sees it. */
export const DERBY: Simulation<GameState> = {
  create: createRun,
  step,
  clone: cloneState,
  snapshot: snapshotOf,
  restore: restoreSnapshot,
  hash: hashOf,
  frame: (state) => state.frame,
  isOver: (state) => state.result !== null,
  admitsNewcomer: isBetweenPitches,
  entrance: entranceInput,
  ranking: rankPlaces,
};
