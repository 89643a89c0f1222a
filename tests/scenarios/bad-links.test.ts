import { describe, expect, test } from 'vitest';
import { BAD_LINKS, far } from '../links/bad-links';
import { measureBadLink } from '../links/measure';
import { expectInStep } from '../support/agreement';
import { BACKENDS, World } from '../support/world';

const spike = (machine, untilMs) => machine.world.scheduler.after(8000, () => far(600)(machine, untilMs));

test.each([
  ['a guest at 1,000 ms', 'C', far(1000)],
  ['a guest whose link jumps to 600 ms', 'C', spike],
  ['a guest with hitches', 'C', BAD_LINKS.hitches],
  ['a host at 400 ms', 'H', far(400)],
])('%s costs the others no pace, and they see each other’s hits at once', async (_, label, spoil) => {
  const figures = await measureBadLink(label, spoil, 16_000);
  expect(figures).toMatchObject({ stalled: 0, botTakeovers: 0, hostChanges: 0, desyncs: 0, named: [] });
  expect(figures.pace).toBeGreaterThan(0.995);
  expect(figures.hitLateMs.p95).toBeLessThanOrEqual(80);
  expect(figures.teammateOff).toBeLessThan(0.02);
  expect(figures.ownSwings.kept).toBe(figures.ownSwings.wellTimed);
});

test('a guest at 700 ms bears the delay alone: the others see that guest’s hits, and verdicts, as soon as ever', async () => {
  const { theirHitLateMs, verdictLateMs, ownViewLateMs } = await measureBadLink('C', far(700), 20_000);
  expect([theirHitLateMs < 80, verdictLateMs < 130, ownViewLateMs > 600]).toEqual([true, true, true]);
});

test.each([
  ['guest', 'C'],
  ['host', 'H'],
])('a %s who is too far away for the table’s pace is the one who is named', async (_, label) => {
  const { pace, named, hostChanges } = await measureBadLink(label, far(1600), 10_000);
  expect([pace < 0.95, named, hostChanges]).toEqual([true, [label], 0]);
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

describe.each(BACKENDS)('at 80 ms on %s', (backend) => {
  async function tableOf(labels, settings = {}) {
    const world = new World(backend, { grainMs: 4 });
    world.wires.weather.latencyMs = 40;
    const table = await world.playing(labels, settings);
    await world.run(1000);
    return { world, host: table[0], guests: table.slice(1) };
  }

  /** Until each has confirmed a frame beyond the last that the old host closed. */
  const untilFramesFlow = (world, guests, frame) => world.until(() => guests.every((guest) => guest.frame > frame + 1));

  test('a host who quits stops nobody’s screen, and frames flow again within 250 ms', async () => {
    const { world, host, guests } = await tableOf('HABC');
    const [{ frame }, [{ renderState }]] = [host, guests];
    await host.do('leave');
    const flowedMs = await untilFramesFlow(world, guests, frame);
    await world.run(1000 - flowedMs);
    expect(flowedMs).toBeLessThanOrEqual(250);
    expect(guests[0].renderState.moment - renderState.moment).toBeGreaterThan(57);
  });

  test('a guest who was cut off for 2.5 s catches up without waiting for a round trip', async () => {
    const { world, host, guests } = await tableOf('HAB');
    world.wires.cut([guests[0]], [host, guests[1]]);
    await world.run(2500);
    const { frame } = host;
    world.wires.heal();
    expect(await world.until(() => guests[0].frame >= frame)).toBeLessThan(80);
  });

  test('a silent host is replaced within 1.5 s', async () => {
    const { world, host, guests } = await tableOf('HABC');
    world.wires.cut([host], guests);
    await world.run(100);
    const frame = Math.max(...guests.map((guest) => guest.frame));
    expect(100 + (await untilFramesFlow(world, guests, frame))).toBeLessThanOrEqual(1500);
  });

  test.each([
    ['a lone guest', 'HA', {}],
    ['a table that ends with its host', 'HAB', { onHostLeave: 'end' }],
  ])('%s waits out a host who is silent for 2 s', async (_, labels, settings) => {
    const { world, host, guests } = await tableOf(labels, settings);
    world.wires.cut([host], guests);
    await world.run(2000);
    world.wires.heal();
    await expectInStep(world, [host, ...guests]);
    expect([host.status, guests[0].logged('the host now')]).toEqual(['hosting', 0]);
  });
});
