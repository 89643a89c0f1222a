import { CONFIRMED_SILENCE_MS, SETTLE_MS, SILENCE_MS, SLEEPER_YIELDS_MS } from '../limits';

/**
 * Whether this player has lately been away for long enough to be replaced as host. Their copy of the run may then be far
 * behind, so it must not win a split.
 */
export class SleepDetector {
  /** The last time between two readings, by whichever clock saw more of it. */
  gapMs = 0;
  private lastDateMs: number | null = null;
  private wokeAtMs = -Infinity;

  /** On Linux the monotonic clock stands still during a suspend, so only the date shows one. */
  advance(nowMs: number, monotonicGapMs: number, dateMs: number): void {
    this.gapMs = Math.max(monotonicGapMs, dateMs - (this.lastDateMs ?? dateMs));
    this.lastDateMs = dateMs;
    if (this.gapMs >= CONFIRMED_SILENCE_MS) this.wake(nowMs);
  }

  wake(nowMs: number): void {
    this.wokeAtMs = nowMs;
  }

  hasSlept(nowMs: number): boolean {
    return nowMs - this.wokeAtMs < SLEEPER_YIELDS_MS;
  }

  /** Call while this player is in step with the table. Just after waking, stale packets can make it seem so. */
  noteInStep(nowMs: number): void {
    if (nowMs - this.wokeAtMs >= SETTLE_MS + SILENCE_MS) this.wokeAtMs = -Infinity;
  }
}
