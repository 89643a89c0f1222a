import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { measureBadLink } from '../support/bad-link';
import { BACKENDS, World } from '../support/world';

test.each([
  ['a guest at 1,000 ms', 'C', () => 1000],
  ['a guest whose link jumps to 600 ms', 'C', (ms) => (ms > 2000 && ms < 8000 ? 600 : 40)],
  ['a host at 400 ms', 'H', () => 400],
])('%s costs the others no pace, and they see each other’s hits at once', async (_, label, roundTripAt) => {
  const figures = await measureBadLink(label, roundTripAt, 16_000);
  expect(figures).toMatchObject({ stalled: 0, botShare: 0, hostChanged: false, desyncs: 0 });
  expect(figures.pace).toBeGreaterThan(0.995);
  expect(figures.hitLateMs.p95).toBeLessThanOrEqual(120);
  expect(figures.teammateOff).toBeLessThan(0.02);
});

test('a guest at 700 ms takes their place back from the bot', async () => {
  const world = new World('local', { grainMs: 16 });
  const [host, a] = await world.playing('HA');
  world.wires.cut([a], [host]);
  await world.until(() => host.bots[1]);
  world.wires.distanceMs.set(a, 340);
  world.wires.heal();
  expect(await world.until(() => !host.bots[1])).toBeLessThan(6000);
});

describe.each(BACKENDS)('the host hands the table over on %s', (backend) => {
  test('in the lobby, and stays as a guest', async () => {
    const world = new World(backend);
    const table = await world.lobby('HAB');
    const [host, , b] = table;
    expect(await host.try('makeHost', { id: host.id })).toContain('No guest');
    await host.do('makeHost', { id: b.id });
    await world.run(1000);
    expect(table.map(({ status }) => status)).toEqual(['joined', 'joined', 'hosting']);
    expect(table.map(({ seats }) => seats.join(''))).toEqual(['BHA', 'BHA', 'BHA']);
    if (backend === 'steam') await world.until(() => world.seatKeys(b.table.code).join('') === 'BHA');
  });

  test('in a run, which loses no frame and needs no bot', async () => {
    const world = new World(backend, { grainMs: 16 });
    const table = await world.playing('HAB');
    const [host, a] = table;
    const { frame } = host;
    await host.do('makeHost', { id: a.id });
    await world.until(() => a.status === 'hosting');
    expect(a.frame).toBeGreaterThanOrEqual(frame);
    await world.run(1000);
    await expectInStep(world, table);
    expect(table.map((machine) => machine.logged('bot'))).toEqual([0, 0, 0]);
  });
});
