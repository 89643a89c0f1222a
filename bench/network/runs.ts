import type { ParkId } from '@shared/game/content/parks';
import { PERK_IDS } from '@shared/game/content/perks';
import { createRun } from '@shared/game/innings';
import { NEWEST_RULES } from '@shared/game/rules';
import type { GameState } from '@shared/game/state';
import { step } from '@shared/game/step';
import { dealBatters, type Terms } from '@shared/game/terms';
import { pingingExperts } from '../../tests/support/fullest-build';

/** The run that both sides play, and that the trace is recorded in. */
export const TERMS: Terms = {
  park: 'sandlot',
  difficulty: 'rookie',
  innings: 5,
  seed: 7,
  batters: dealBatters(['rook', 'rook', 'rook', 'rook']),
  perks: [...PERK_IDS],
  drill: null,
  ...NEWEST_RULES,
};

const MAX_SEEDS = 20;

/** The first pitch of the fifth inning, in the first run on this park in which experts get that far. */
export function fifthInning(park: ParkId): GameState {
  for (let seed = TERMS.seed; seed < TERMS.seed + MAX_SEEDS; seed++) {
    const state = createRun({ ...TERMS, park, seed });
    while (!state.result && !(state.inning.number === 5 && state.phase === 'set')) step(state, pingingExperts(state));
    if (!state.result) return state;
  }
  throw new Error(`None of ${MAX_SEEDS} runs on ${park} reached the fifth inning`);
}
