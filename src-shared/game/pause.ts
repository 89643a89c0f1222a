import { NOTICE_FRAMES } from './input';
import { type GameState, isStopped } from './state';
import { RESUME_COUNTDOWN_FRAMES } from './tuning';

// Pausing is an input like any other. So it arrives once and in order, and every peer applies it on the same step.

/** The stop lands beyond the lead of every other player's prediction, so that none has to rewind. */
export function requestPause(state: GameState, place: number): void {
  const { pause } = state;
  if (pause?.countdown === null) return;
  if (pause && pause.countdown > NOTICE_FRAMES) {
    state.pause = { by: place, stopFrame: pause.stopFrame, countdown: null };
    return;
  }
  const alone = state.players.every((player, other) => other === place || player.bot);
  state.pause = { by: place, stopFrame: state.frame + (alone ? 0 : NOTICE_FRAMES), countdown: null };
}

export function requestResume(state: GameState): void {
  if (state.pause) state.pause.countdown ??= RESUME_COUNTDOWN_FRAMES;
}

/** Runs the countdown. Returns whether the world stands still for this step. */
export function holdForPause(state: GameState): boolean {
  const { pause } = state;
  if (!pause || !isStopped(state)) return false;
  if (pause.countdown !== null && --pause.countdown === 0) state.pause = null;
  return true;
}
