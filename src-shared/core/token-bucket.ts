export interface Rate {
  perSecond: number;
  burst: number;
}

/** A token bucket: it holds up to `burst`, and refills at `perSecond`. */
export class TokenBucket {
  private left: number;
  private atMs: number | null = null;

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** Takes `cost` if that much is left, and says whether it was. */
  spend(nowMs: number, cost = 1): boolean {
    const elapsedMs = Math.max(0, nowMs - (this.atMs ?? nowMs));
    this.left = Math.min(this.rate.burst, this.left + (elapsedMs * this.rate.perSecond) / 1000);
    this.atMs = nowMs;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
