const MAX_SAMPLES = 32;

/**
 * Puts the app's times on the page's clock. Their dates will not do, since on Windows each process reads the date up to a
 * 15.6 ms tick apart. The quickest recent message gives the offset, to within its own time on the way.
 */
export class AppClock {
  private offsetsMs: number[] = [];

  observe(sentAtMs: number, receivedAtMs: number): void {
    this.offsetsMs = [...this.offsetsMs, receivedAtMs - sentAtMs].slice(-MAX_SAMPLES);
  }

  /** Call `observe` first. */
  toPageMs(appMs: number): number {
    return appMs + Math.min(...this.offsetsMs);
  }
}
