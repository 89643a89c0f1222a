import { hashOf } from '@shared/core/hash';
import { hasToPick, sensiblePick } from '@shared/game/draft';
import { createRun } from '@shared/game/innings';
import { packInput } from '@shared/game/input';
import { rankPlaces } from '@shared/game/scoring';
import { restoreSnapshot, snapshotOf } from '@shared/game/snapshot';
import { cloneState, type GameState, playerAt } from '@shared/game/state';
import { entranceInput, isBetweenPitches, step } from '@shared/game/step';
import { endOf } from '@shared/progress/run-credit';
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
  defaultChoice: (state, place) => {
    const player = playerAt(state, place);
    return state.phase === 'draft' && hasToPick(player)
      ? packInput({ x: 0, y: 0 }, 'pick', sensiblePick(player))
      : null;
  },
  ending: endOf,
  ranking: rankPlaces,
};
