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

/** What one place presses on the frame after this state. Null leaves it to a bot. */
export type Policy = (state: GameState, place: number) => Input | null;

export function scriptedCrew(skill: Skill): Policy {
  return (state, place) => botInput(state, place, skill);
}

/** Plays a run on to its end. `beforeStep` may look at the state, or change it. */
export function playOut(state: GameState, policy: Policy, beforeStep?: (state: GameState) => void): GameState {
  const inputs: (Input | null)[] = state.players.map(() => IDLE);
  while (!state.result) {
    beforeStep?.(state);
    const steering = state.frame % STEER_EVERY_FRAMES === 0;
    inputs.forEach((last, place) => {
      const decides = steering || place === state.pitch.leg?.hitter;
      inputs[place] = decides ? policy(state, place) : last && held(last);
    });
    step(state, inputs);
  }
  return state;
}

/** Plays a run with four scripted players. */
export function playRun(terms: Terms, skill: Skill, beforeStep?: (state: GameState) => void): GameState {
  return playOut(createRun(terms), scriptedCrew(skill), beforeStep);
}
