import type { Tally } from '@shared/game/state';
import { PHASE_FRAMES } from '@shared/game/tuning';

const SLOWEST_STEP_FRAMES = 14;
/** The total is up by this share of the phase, which leaves time to read it. */
const COUNTING_SHARE = 0.65;

/** How many of a tally's steps have fired, some frames into it. Each bonus is a step, and the total is the last. */
export function stepsFired(tally: Tally, frames: number): number {
  const steps = tally.bonuses.length + 1;
  const stepFrames = Math.min(SLOWEST_STEP_FRAMES, (PHASE_FRAMES.tally * COUNTING_SHARE) / steps);
  return Math.min(steps, Math.floor(frames / stepFrames));
}
