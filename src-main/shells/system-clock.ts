import type { DriverClock } from '../session';

export const systemClock: DriverClock = {
  nowMs: () => performance.now(),
  dateMs: () => Date.now(),
  every: (intervalMs, callback) => {
    const timer = setInterval(callback, intervalMs);
    return () => clearInterval(timer);
  },
};
