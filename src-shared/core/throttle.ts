/** Says yes the first time it is asked, and from then on at most once in each interval. */
export class Throttle {
  private lastMs = -Infinity;

  due(nowMs: number, intervalMs: number): boolean {
    if (nowMs >= this.lastMs && nowMs - this.lastMs < intervalMs) return false;
    this.lastMs = nowMs;
    return true;
  }

  /** Makes the next call say yes. */
  hurry(): void {
    this.lastMs = -Infinity;
  }
}
