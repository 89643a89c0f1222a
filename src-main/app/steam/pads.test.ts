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
    { nowMs: () => 0, dateMs: () => 77, every },
    () => plugged,
    (event) => sent.push(event),
  );
  expect(timers.size).toBe(0);
  pads.watch();
  expect([[...timers.keys()], sent]).toEqual([[POLL_MS.unplugged], []]);

  plugged = [{ playstation: false, held: [0], axes: [0, 0] }];
  timers.get(POLL_MS.unplugged)();
  timers.get(POLL_MS.plugged)();
  expect([[...timers.keys()], sent]).toEqual([[POLL_MS.plugged], [{ type: 'pads', pads: plugged, dateMs: 77 }]]);
  pads.watch();
  expect(sent).toHaveLength(2);

  plugged = [];
  timers.get(POLL_MS.plugged)();
  expect([[...timers.keys()], sent.at(-1).pads]).toEqual([[POLL_MS.unplugged], []]);
  pads.close();
  pads.watch();
  expect(timers.size).toBe(0);
});
