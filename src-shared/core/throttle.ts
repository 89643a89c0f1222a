/** `due` is true at its first call, and from then on at most once in each interval. */
export class Throttle {
  private lastMs = -Infinity;

  due(nowMs: number, intervalMs: number): boolean {
    if (nowMs >= this.lastMs && nowMs - this.lastMs < intervalMs) return false;
    this.lastMs = nowMs;
    return true;
  }

  /** Makes the next `due` true. */
  hurry(): void {
    this.lastMs = -Infinity;
  }
}
