import { expect, test } from 'vitest';
import { POLL_MS, SteamPads } from './pads';

test('Steam Input is read only once asked for, fast only with a controller, and only changes are sent', () => {
  const timers = new Map();
  const every = (intervalMs, callback) => {
    timers.set(intervalMs, callback);
    return () => timers.delete(intervalMs);
  };
  const sent = [];
  let plugged = [];
  const pads = new SteamPads(
    { nowMs: () => 77, every },
    () => plugged,
    (event) => sent.push(event),
  );
  expect(timers.size).toBe(0);
  pads.watch();
  expect([[...timers.keys()], sent]).toEqual([[POLL_MS.unplugged], []]);

  plugged = [{ playstation: false, held: [0], axes: [0, 0] }];
  timers.get(POLL_MS.unplugged)();
  timers.get(POLL_MS.plugged)();
  expect([[...timers.keys()], sent]).toEqual([
    [POLL_MS.plugged],
    [{ type: 'pads', pads: plugged, readAtMs: 77, changedAtMs: 77 }],
  ]);
  pads.watch();
  expect(sent).toHaveLength(2);

  plugged = [];
  timers.get(POLL_MS.plugged)();
  expect([[...timers.keys()], sent.at(-1).pads]).toEqual([[POLL_MS.unplugged], []]);
  pads.close();
  pads.watch();
  expect(timers.size).toBe(0);
});

test.each([4, 15.625])('timers that tick every %d ms do not shift presses early or late', (tickMs) => {
  const pressesMs = Array.from({ length: 200 }, (_, index) => 1000 + index * 301.7);
  let [nowMs, tick] = [0, null];
  const heardMs = [];
  const every = (_intervalMs, callback) => ((tick = callback), () => undefined);
  const read = () => [{ held: pressesMs.some((atMs) => nowMs >= atMs && nowMs < atMs + 80) ? [0] : [] }];
  const emit = ({ pads, changedAtMs }) => pads[0].held.length > 0 && heardMs.push(changedAtMs);
  new SteamPads({ nowMs: () => nowMs, every }, read, emit).watch();
  while ((nowMs += tickMs) < 62_000) tick();
  const errorsMs = pressesMs.map((atMs, index) => heardMs[index] - atMs);
  expect(Math.abs(errorsMs.reduce((sum, each) => sum + each) / errorsMs.length)).toBeLessThan(0.5);
  expect(Math.max(...errorsMs.map(Math.abs))).toBeLessThanOrEqual(tickMs / 2);
});
