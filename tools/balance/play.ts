import { botInput, type Skill } from '@shared/game/bots';
import { FIRST_BATTERS } from '@shared/game/content/batters';
import { createRun } from '@shared/game/innings';
import { held, IDLE, type Input } from '@shared/game/input';
import type { GameState } from '@shared/game/state';
import { step } from '@shared/game/step';
import type { Terms } from '@shared/game/terms';

/** People do not steer afresh on every frame either, and it is most of a run's cost. */
const STEER_EVERY_FRAMES = 4;

/** The three first batters, with a different one doubled for each seed. */
export function teamFor(seed: number): Terms['batters'] {
  return [0, 1, 2, 3].map((place) => FIRST_BATTERS[(seed + place) % FIRST_BATTERS.length] ?? 'rook');
}

/** Plays a run to its end with four scripted players. `beforeStep` may look at the state, or change it. */
export function playRun(terms: Terms, skill: Skill, beforeStep?: (state: GameState) => void): GameState {
  const state = createRun(terms);
  let inputs: Input[] = state.players.map(() => IDLE);
  while (!state.result) {
    beforeStep?.(state);
    const steering = state.frame % STEER_EVERY_FRAMES === 0;
    inputs = inputs.map((last, place) =>
      steering || place === state.pitch.leg?.hitter ? botInput(state, place, skill) : held(last),
    );
    step(state, inputs);
  }
  return state;
}
