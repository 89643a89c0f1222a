import { describe, expect, test } from 'vitest';
import { NO_ASSISTS } from '@shared/game/assists';
import { say } from '@shared/text/say';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

describe.each(BACKENDS)('nobody is stuck at a table on %s', (backend) => {
  test('anyone who has picked can hurry a draft that an idle player holds up', async () => {
    const world = new World(backend, { grainMs: 33 });
    const table = await world.lobby('HAB');
    const [host, a, idle] = table;
    await idle.do('setPreferences', { assists: { ...NO_ASSISTS, noDraftTimer: true } });
    await host.do('start');
    await world.run(45_000);
    await idle.do('hurryDraft');
    await world.run(1000);
    expect([host.confirmed.phase, a.table.run.hurryAtFrame]).toEqual(['draft', null]);

    await a.do('hurryDraft');
    await world.until(() => idle.table.run.hurryAtFrame > idle.frame, 1000);
    expect(await world.until(() => host.confirmed.phase !== 'draft')).toBeCloseTo(10_000, -3);
    await expectInStep(world, table, 1500);
    expect([idle.confirmed.players[2].perks.length, idle.table.run.hurryAtFrame]).toEqual([1, null]);
    expect(await a.try('hurryDraft')).toBe('No draft is under way');
  });

  test('the seat of a crashed player goes to the watcher, and not to a newcomer', async () => {
    const world = new World(backend, { simulation: shortDerby(600), grainMs: 16 });
    const [host, , , c] = await world.playing('HABC');
    const [watcher, newcomer] = [await world.add('W'), await world.add('N')];
    await world.join(watcher, host, true);
    c.crash();
    await world.until(() => host.table.run.over);
    await newcomer.do('join', { code: host.table.code });
    await world.until(() => newcomer.notice);
    await host.do('toLobby');
    expect([newcomer.notice, host.seats]).toEqual(['The host refused: the game is full', ['H', 'A', 'B', 'W']]);
  });

  test('the host can free a crashed player’s place', async () => {
    const world = new World(backend, { grainMs: 16 });
    const [host, , , c] = await world.playing('HABC');
    c.crash();
    await world.until(() => host.seats.length === 3);
    expect(host.listing.freeSeats).toBe(0);
    await host.do('remove', { id: c.id });
    expect(host.listing.freeSeats).toBe(1);
    await world.join(await world.add('N'), host);
  });

  test('the SERIES arrow keeps the crowns', async () => {
    const world = new World(backend, { simulation: shortDerby(120) });
    const [host] = await world.playing('HA', { series: 3 });
    await world.until(() => host.table.run.over);
    for (const series of [1, 2]) await host.do('setSettings', { series });
    await host.do('start');
    expect([host.table.series.run, host.table.seats.map(({ crowns }) => crowns).sort()]).toEqual([2, [0, 1]]);
  });

  test('a table is named after its new host, unless it was given a name', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await host.do('leave');
    await world.until(() => b.table.name === 'A’s game');
    await a.do('setTableName', { name: 'Friday' });
    await world.run(500);
    await a.do('leave');
    await world.until(() => b.status === 'hosting');
    expect(b.table.name).toBe('Friday');
  });

  test('a notice comes with its own attempt’s log lines alone, and REJOIN never blames a code', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await host.do('remove', { id: b.id });
    await world.until(() => b.notice);
    await b.do('join', { code: host.table.code });
    await world.until(() => b.notice);
    expect([b.notice, b.state.noticeDetails]).toEqual([expect.stringContaining('you were removed'), []]);

    for (const machine of [host, a]) machine.crash();
    await (await a.start()).do('rejoin');
    await world.until(() => a.notice, 40_000);
    expect(a.notice).toBe('Nobody answered at that table. The game may have ended');
    expect(a.state.noticeDetails.map(({ message }) => say(message)).join()).not.toMatch(/code|Joining/);
  });
});

describe('on LOCAL', () => {
  test('a second guest with a copy of the same profile is told why, and the first plays on undisturbed', async () => {
    const world = new World('local');
    const table = await world.playing('HA');
    const [host, a] = table;
    const twin = await world.add('T');
    twin.crash();
    twin.disk.files.set('identity.key', a.disk.read('identity.key'));
    await twin.start();
    twin.nextPort += 100;
    await twin.do('join', { code: host.table.code });
    await world.until(() => twin.notice, 3000);
    await expectInStep(world, table, 6000);
    expect([twin.notice, a.logged('Lost the link'), a.logged('A bot')]).toEqual([
      expect.stringContaining('copy of your profile'),
      0,
      0,
    ]);
  });

  test('a game whose only open seat is held is listed as having none free', async () => {
    const world = new World('local', { grainMs: 16 });
    const [, , , c] = await world.playing('HABC');
    const onlooker = await world.add('O');
    c.crash();
    await world.run(5000);
    expect(onlooker.state.nearby).toMatchObject([{ humans: 3, freeSeats: 0 }]);
  });

  test('the host can put another of its addresses in the code', async () => {
    const world = new World('local');
    const [host, a] = await world.lobby('HA');
    const addresses = [...host.network.lanAddresses(), { address: '100.64.0.9', adapter: 'VPN' }];
    host.network.lanAddresses = () => addresses;
    expect(await host.do('listAddresses')).toEqual(addresses);
    expect(await host.try('pickAddress', { address: '1.2.3.4' })).toContain(`It has ${host.ip}, 100.64.0.9`);
    await host.do('pickAddress', { address: '100.64.0.9' });
    await world.until(() => a.table.code === '100.64.0.9:7777', 1500);
  });
});

test('two halves whose hosts have removed each other each get a Steam lobby of their own', async () => {
  const world = new World('steam', { grainMs: 33 });
  const [host, a, b, c] = await world.playing('HABC');
  world.wires.cut([host, c], [a, b]);
  await world.until(() => a.status === 'hosting');
  await host.do('remove', { id: a.id });
  await a.do('remove', { id: host.id });
  world.wires.heal();
  await world.until(() => a.table.code !== host.table.code, 30_000);
  await world.run(2000);
  expect([host, a].map(({ table }) => world.seatKeys(table.code).join(''))).toEqual(['HC', 'AB']);
});
