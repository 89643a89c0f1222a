import type { RenderState } from '@shared/bridge/view';
import { MS_PER_FRAME } from '@shared/game/tuning';

/** How far the drawing may run on from the last render state. */
export const MAX_EXTRAPOLATION_FRAMES = 6;
/** A render state this far from the estimate is a real jump, such as a loaded snapshot, and not jitter. */
const JUMP_FRAMES = 45;
/** Delivery only ever delays a render state, so one that is ahead of the estimate is trusted more than one behind it. */
const TRUST = { ahead: 0.5, behind: 0.05 };

type Reading = Pick<RenderState, 'runId' | 'moment' | 'framesPerSecond'>;

/** Turns render states that arrive unevenly into a moment that advances evenly. Times are those of `performance.now()`. */
export class MomentClock {
  private last: Reading | null = null;
  private anchor = { moment: 0, atMs: 0 };
  private drawn = -Infinity;

  sync({ runId, moment, framesPerSecond }: Reading, nowMs: number): void {
    const error = moment - this.estimate(nowMs);
    const jumped = this.last?.runId !== runId || Math.abs(moment - this.last.moment) > JUMP_FRAMES;
    const steady = !jumped && framesPerSecond > 0 && this.last?.framesPerSecond !== 0;
    // Render states that queued behind a stall arrive together, and are all stale: together they count as one.
    const spacing = Math.min(1, (nowMs - this.anchor.atMs) / MS_PER_FRAME);
    const trust = !steady ? 1 : error > 0 ? TRUST.ahead : TRUST.behind * spacing;
    if (jumped) this.drawn = -Infinity;
    this.anchor = { moment: moment - error * (1 - trust), atMs: nowMs };
    this.last = { runId, moment, framesPerSecond };
  }

  /** The moment on the screen at a time, such as an event's. It runs on between draws, as the eye does. */
  momentAt(timeMs: number): number {
    return Math.min(this.estimate(timeMs), (this.last?.moment ?? 0) + MAX_EXTRAPOLATION_FRAMES);
  }

  /** The moment to draw now. It waits rather than run backwards. */
  draw(nowMs: number): number {
    this.drawn = Math.max(this.drawn, this.momentAt(nowMs));
    return this.drawn;
  }

  private estimate(timeMs: number): number {
    return this.anchor.moment + ((timeMs - this.anchor.atMs) / 1000) * (this.last?.framesPerSecond ?? 0);
  }
}
