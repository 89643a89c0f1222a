import { expect, test } from 'vitest';
import { AppClock } from './app-clock';

test('a message that was held up keeps its time, and a clock that has jumped is learnt again', () => {
  const clock = new AppClock();
  const deliver = (sentAtMs, offsetMs) => {
    clock.observe(sentAtMs, sentAtMs + offsetMs);
    return clock.toPageMs(sentAtMs) - sentAtMs;
  };
  expect([40, 1, 16, 90].map((delayMs, index) => deliver(index * 100, delayMs - 5000))).toEqual([
    -4960, -4999, -4999, -4999,
  ]);
  expect(Array.from({ length: 32 }, (_, index) => deliver(1000 + index, 7)).at(-1)).toBe(7);
});
