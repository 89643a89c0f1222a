import type { RenderState } from '@shared/bridge/view';
import { createRun } from '@shared/game/innings';
import { type FrameInputs, IDLE, packSwing } from '@shared/game/input';
import { cloneState, type GameState, type Leg } from '@shared/game/state';
import { step } from '@shared/game/step';
import type { Terms } from '@shared/game/terms';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';

// Exact moments of a run, for the tests of what is drawn, heard and pressed.

const MAX_FRAMES = 60_000;
/** A person who does nothing in place 0, and three bots. */
export const IDLE_BATTER: FrameInputs = [IDLE, null, null, null];
export const ALL_BOTS: FrameInputs = [null, null, null, null];

export function newRun(terms: Partial<Terms> = {}): GameState {
  return createRun({
    park: 'sandlot',
    difficulty: 'rookie',
    innings: 1,
    seed: 3,
    batters: ['rook', 'tank', 'zip', 'rook'],
    perks: [],
    drill: null,
    ...terms,
  });
}

/** A copy of the state, played on until the condition holds. */
export function playedUntil(from: GameState, done: (state: GameState) => boolean, inputs = IDLE_BATTER): GameState {
  const state = cloneState(from);
  for (let frames = 0; !done(state); frames++) {
    if (frames > MAX_FRAMES) throw new Error('The run never reached the moment that the test waits for');
    step(state, inputs);
  }
  return state;
}

export function playedFor(from: GameState, frames: number, inputs = IDLE_BATTER): GameState {
  return playedUntil(from, ({ frame }) => frame >= from.frame + frames, inputs);
}

export function legOf({ pitch }: GameState): Leg {
  if (!pitch.leg) throw new Error('No ball is in play');
  return pitch.leg;
}

/** The first pitch, on the last frame before it reaches the plate. */
export function pitchArriving(): GameState {
  return playedUntil(newRun(), ({ pitch, frame }) => pitch.leg !== null && frame + 1 >= pitch.leg.arrival);
}

/** The frame on which the first pitch is hit, dead on time. */
export function perfectlyHit(): GameState {
  const state = pitchArriving();
  step(state, [packSwing({ x: 0, y: 0 }, state.frame + 1 - legOf(state).arrival), null, null, null]);
  return state;
}

export function renderStateOf(predicted: GameState, place: number | null, confirmed = predicted): RenderState {
  return {
    runId: 1,
    place,
    predicted,
    confirmed,
    moment: predicted.frame,
    framesPerSecond: FRAMES_PER_SECOND,
    check: null,
  };
}
