import { describe, expect, test } from 'vitest';
import { MAX_CALLS_PER_MINUTE } from '../../src-main/transport/steam/lobby-calls';
import { DEFAULT_QUIRKS } from '../../tools/practice-steam/world';
import { expectInStep } from '../support/agreement';
import { World } from '../support/world';

const slowWorld = (linkMs, seed = 1) =>
  new World('steam', { seed, grainMs: 16, quirks: { ...DEFAULT_QUIRKS, linkSetupMs: [linkMs, linkMs] } });

describe('links that are slow to come up', () => {
  test.each([500, 15_000, 20_000])('a join waits for one of %i ms, and says what for', async (linkMs) => {
    const world = slowWorld(linkMs);
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    await a.do('join', { code: host.table.code });
    expect(await world.until(() => a.status !== 'connecting', 30_000)).toBeLessThan(linkMs + 1500);
    expect([a.status, host.seats, host.logged('A joined')]).toEqual(['joined', ['H', 'A'], 1]);
    expect(a.states.map(({ waitingFor }) => waitingFor)).toEqual(expect.arrayContaining(['lobby', 'link']));
  });

  test('the host and the guests speak first to a newcomer who is approved', async () => {
    const world = slowWorld(1000);
    const [host, a] = await world.lobby('HA');
    const silent = world.steam.addAccount('Silent');
    world.steam.client.init(silent);
    world.steam.matchmaking.joinLobby(silent, world.steamLobby(host.table.code).id);
    await world.run(2000);
    const requests = world.steam.client.takeCallbacks(silent).flatMap(({ remote }) => remote ?? []);
    expect(new Set(requests)).toEqual(new Set([host.id, a.id]));
  });

  /** The guests reach the host at once, and each other only after `linkMs`. */
  async function playingUnlinked(linkMs, settings = {}) {
    const world = slowWorld(200);
    const [host] = await world.lobby('H');
    const guests = [await world.add('A'), await world.add('B'), await world.add('C')];
    const ids = guests.map(({ steamId }) => steamId);
    for (const id of ids) for (const other of ids) world.steam.setLinkSetup(id, other, linkMs);
    for (const guest of guests) await world.join(guest, host);
    for (const machine of [host, ...guests]) await machine.do('autoplay', { on: true });
    await host.do('start', { seed: 7, ...settings });
    await world.until(() => guests.every((guest) => guest.frame > 60));
    return { world, host, guests };
  }

  test.each([
    ['leaves', 5000, 'auto'],
    ['leaves', 19_000, 'auto'],
    ['crashes', 15_000, 'auto'],
    ['leaves', 15_000, 'claim'],
  ])('it stays one table if the host %s while guests’ links take %i ms (%s)', async (how, linkMs, onHostLeave) => {
    const { world, host, guests } = await playingUnlinked(linkMs, { onHostLeave });
    const frame = Math.min(...guests.map((guest) => guest.frame));
    if (how === 'leaves') await host.do('leave');
    else host.crash();
    await world.until(() => guests.every((guest) => guest.table.host === guests[0].id), 40_000);
    const hosts = guests.filter((guest) => guest.states.some(({ status }) => status === 'hosting'));
    expect([
      hosts.length,
      guests[2].seats,
      guests[2].logged('lost the connection') - Number(how === 'crashes'),
    ]).toEqual([1, ['A', 'B', 'C'], 0]);
    expect([guests[0].frame >= frame, guests[1].logged('Waiting for Steam to connect')]).toEqual([true, 1]);
    await expectInStep(world, guests);
  });

  test('a guest whose link never comes up is not waited for beyond Steam’s own limit', async () => {
    const { world, host, guests } = await playingUnlinked(600_000);
    await host.do('leave');
    expect(await world.until(() => guests[0].status === 'hosting', 30_000)).toBeGreaterThan(15_000);
  });

  test('a player who restarts gets a new link, and their place', async () => {
    const world = slowWorld(300);
    const [host, a] = await world.playing('HA');
    world.steam.setQuirks({ linkSetupMs: [18_000, 18_000] });
    a.crash();
    await world.run(4000);
    await (await a.start()).do('rejoin');
    await world.until(() => a.renderState?.place === 1, 25_000);
    await expectInStep(world, [host, a]);
  });
});

describe('Steam’s lobby service', () => {
  test('going offline is shown, provokes no lobby call, and play goes on until it is back', async () => {
    const world = new World('steam', { grainMs: 16 });
    const [host, a] = await world.playing('HA');
    await world.run(6000);
    world.steam.setOnline(a.steamId, false);
    await world.run(60_000);
    expect([a.state.steam.online, a.logged('Steam is offline'), a.status]).toEqual([false, 1, 'joined']);
    expect(world.steam.lobbyCalls(a.steamId)).toEqual({ create: 0, join: 0 });
    world.steam.setOnline(a.steamId, true);
    await world.until(() => world.steamLobby(host.table.code).members.includes(a.id) && a.logged('back online'), 3000);
  });

  test('hosting or joining while offline says so at once, and keeps the way back', async () => {
    const world = new World('steam');
    const [host, a] = await world.playing('HA');
    a.crash();
    world.steam.setOnline(a.steamId, false);
    await a.start();
    for (const request of ['host', 'rejoin']) {
      await a.do(request);
      expect([a.notice, a.state.canRejoin]).toEqual(['Steam is offline', true]);
    }
    expect(await host.try('invite', { id: a.id })).toBe(null);
  });

  test('the notice that Steam is offline says so when Steam is back', async () => {
    const world = new World('steam');
    const host = await world.add('H');
    world.steam.setOnline(host.steamId, false);
    await host.do('host');
    await world.run(1000);
    expect(host.notice).toBe('Steam is offline');
    world.steam.setOnline(host.steamId, true);
    await world.run(1000);
    expect([host.notice, host.status]).toEqual(['Steam was offline, and is back. Try again', 'offline']);
  });

  test.each(['H', 'A'])('retries back off, when %s cannot tell that Steam is offline', async (label) => {
    const world = new World('steam', { grainMs: 33 });
    const table = await world.lobby('HA', { [label]: { flatApi: false } });
    const { steamId } = table.find((machine) => machine.label === label);
    const calls = () => Object.values(world.steam.lobbyCalls(steamId)).reduce((a, b) => a + b);
    await world.run(60_000);
    world.steam.setOnline(steamId, false);
    await world.run(59_000);
    expect(calls()).toBeLessThanOrEqual(6);
    await world.run(60_000);
    expect(calls()).toBeLessThanOrEqual(2);
    world.steam.setOnline(steamId, true);
    await world.until(() => world.steamLobby(table[0].table.code)?.members.length === 2, 65_000);
  });

  test('hosting over and over is stopped short of the result that aborts the addon', async () => {
    const world = new World('steam');
    const host = await world.add('H');
    const notices = [];
    for (let press = 0; press < 12; press++) {
      await host.do('host');
      await world.run(500);
      notices.push(host.notice);
      await host.try('leave');
    }
    expect(notices.filter((notice) => notice === null)).toHaveLength(MAX_CALLS_PER_MINUTE.create);
    expect(notices.at(-1)).toContain('hosted or joined too often');
    await world.run(60_000);
    await world.host(host);
  });
});
