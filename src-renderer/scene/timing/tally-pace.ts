import { DRILLS } from '@shared/game/content/drills';
import { phaseFrames } from '@shared/game/phases';
import type { GameState } from '@shared/game/state';

const SLOWEST_STEP_FRAMES = 14;
/** The total is up by this share of the phase, which leaves time to read it. */
const COUNTING_SHARE = 0.65;

/** A drill that does not follow the ball makes nothing of its points. */
export function isScored({ terms: { drill } }: GameState): boolean {
  return drill === null || DRILLS[drill].flight;
}

/** How many of the tally's steps have fired. Each bonus is a step, and the total is the last. */
export function stepsFired(state: GameState): number {
  const { tally } = state.pitch;
  if (!tally) return 0;
  const steps = tally.bonuses.length + 1;
  if (state.phase !== 'tally') return steps;
  const stepFrames = Math.min(SLOWEST_STEP_FRAMES, (phaseFrames(state, 'tally') * COUNTING_SHARE) / steps);
  return Math.min(steps, Math.floor((state.frame - state.phaseFrame) / stepFrames));
}
