/** A longer gap between two readings was a sleep or a freeze. */
const MAX_STEP_MS = 250;

/** Counts only the time that this process was running, so that its own sleep is never taken for a peer's silence. */
export class AwakeClock {
  nowMs = 0;
  /** The real time between the last two readings. */
  gapMs = 0;
  private lastMs: number | null = null;

  /** Takes a reading of the real clock, and returns the awake time that has passed since the last. */
  advance(realMs: number): number {
    this.gapMs = realMs - (this.lastMs ?? realMs);
    this.lastMs = realMs;
    const elapsedMs = Math.min(MAX_STEP_MS, Math.max(0, this.gapMs));
    this.nowMs += elapsedMs;
    return elapsedMs;
  }
}
