import { clamp } from '@shared/core/geometry';
import { windupPauseFrames } from '@shared/game/pitching';
import type { GameState } from '@shared/game/state';
import { PHASE_FRAMES } from '@shared/game/tuning';
import { WINDUP } from '../figures/windups';

/** 0 before the wind-up and 1 at the release. A paused one holds at its top, and then ends at the usual pace. */
export function windupShare(state: GameState, moment: number): number {
  const frames = moment - state.phaseFrame;
  if (state.phase === 'pitch') return 1 + frames / PHASE_FRAMES.windup;
  if (state.phase !== 'windup') return 0;
  const held = clamp(frames - WINDUP.top * PHASE_FRAMES.windup, 0, windupPauseFrames(state));
  return (frames - held) / PHASE_FRAMES.windup;
}
