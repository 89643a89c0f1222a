import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { BACKENDS, World } from '../support/world';

describe.each(BACKENDS)('a host whose monotonic clock stops in its sleep, on %s', (backend) => {
  test.each([1, 2, 3, 4, 5, 6])('yields on waking, and rewinds nobody (seed %i)', async (seed) => {
    const world = new World(backend, { seed, grainMs: 33 });
    const table = await world.playing(seed % 2 === 0 ? 'HA' : 'HAB');
    const [host, a] = table;
    host.process.suspend(20_000);
    await world.run(20_000);
    const { frame } = a;
    await world.until(() => host.table.host === a.id && host.status === 'joined', 8000);
    expect([a.status, a.logged('joined up again'), a.frame > frame]).toEqual(['hosting', 0, true]);
    await expectInStep(world, table, 1500);
  });

  test('yields even to a smaller side, and when its network is slow to return', async () => {
    const world = new World(backend, { grainMs: 33 });
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    world.wires.cut([host, b], [a]);
    for (const sleeper of [host, b]) sleeper.process.suspend(20_000);
    await world.run(28_000);
    expect([host.seats, a.seats]).toEqual([['H', 'B'], ['A']]);
    world.wires.heal();
    await world.until(() => table.every((machine) => machine.seats.length === 3));
    expect(table.map((machine) => machine.table.host)).toEqual([a.id, a.id, a.id]);
  });
});

test('a host who won a split just before it slept does not hold that verdict against its successor', async () => {
  const world = new World('steam', { seed: 4, grainMs: 33 });
  const table = await world.playing('HAB');
  const [host, a, b] = table;
  expect(host.id < a.id, 'the lower id judges a split').toBe(true);
  world.wires.cut([host, b], [a]);
  await world.until(() => a.status === 'hosting');
  world.wires.heal();
  await world.until(() => a.logged('joined up again'));
  for (const sleeper of [host, b]) sleeper.process.suspend(20_000);
  await world.run(20_000);
  const { frame } = a;
  await world.run(5000);
  expect(table.map((machine) => machine.table.host)).toEqual([a.id, a.id, a.id]);
  expect(a.frame).toBeGreaterThan(frame);
});
