import type { Clock } from '../../src-main/app/ports';
import type { World } from './world';

/** One run of a program in virtual time: its timers, and whether it is running, frozen or dead. */
export class FakeProcess {
  alive = true;
  timers = 0;
  /** Added to this process's clock. */
  skewMs = 0;
  /** Timers fire no more often than this. */
  grainMs;
  /** The end of its last freeze or suspension, or when its clock last jumped. */
  disturbedAtMs = -Infinity;
  /** When it last fell asleep for long enough to be replaced as host. */
  longSleepAtMs = -Infinity;
  private thawAtMs = 0;

  constructor(private readonly world: World) {
    this.grainMs = world.grainMs;
  }

  get frozen() {
    return this.world.nowMs < this.thawAtMs;
  }

  freeze(durationMs) {
    this.thawAtMs = Math.max(this.thawAtMs, this.world.nowMs + durationMs);
    this.disturbedAtMs = this.thawAtMs;
    if (durationMs >= 3000) this.longSleepAtMs = this.world.nowMs;
  }

  jumpClock(byMs) {
    this.skewMs += byMs;
    this.disturbedAtMs = this.world.nowMs;
  }

  /** As a Linux machine sleeps: the date moves on, and the monotonic clock does not. */
  suspend(durationMs) {
    const frozenUntilMs = Math.max(this.thawAtMs, this.world.nowMs);
    this.freeze(durationMs);
    this.skewMs -= this.thawAtMs - frozenUntilMs;
  }

  /** Runs `task` now, or on waking. As in Node, overdue timers go before waiting input. */
  run(task, isTimer = false) {
    if (!this.alive) return;
    if (this.frozen) this.world.scheduler.at(this.thawAtMs + (isTimer ? 0 : 0.01), () => this.run(task, isTimer));
    else task();
  }

  after(delayMs, task) {
    this.world.scheduler.after(delayMs, () => this.run(task, true));
  }

  /** A promise that settles after a virtual delay, with what `produce` returns or throws. */
  later = (delayMs, produce = () => undefined) =>
    new Promise((resolve, reject) => {
      this.timers++;
      this.after(delayMs, () => {
        this.timers--;
        this.world.promisesPending = true;
        try {
          resolve(produce());
        } catch (error) {
          reject(error);
        }
      });
    });

  readonly clock: Clock = {
    nowMs: () => this.world.nowMs + this.skewMs,
    dateMs: () => Date.UTC(2030, 0) + this.world.nowMs,
    every: (intervalMs, callback) => {
      let running = true;
      const schedule = () => this.after(Math.max(intervalMs, this.grainMs), tick);
      const tick = () => {
        if (!running) return;
        schedule();
        callback();
      };
      this.timers++;
      schedule();
      return () => {
        if (running) this.timers--;
        running = false;
      };
    },
  };
}
