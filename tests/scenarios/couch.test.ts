import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

async function addGuest(machine, changes = {}) {
  await machine.do('addToCouch');
  await machine.do('setCouchGuest', { localIndex: machine.state.couch.length, ...changes });
}

const holders = (machine) => machine.table.run.places.map((place) => place?.name ?? null);

/** H, then A with Amy on the couch, a second into a Full run. */
async function playingWithCouch(world) {
  const [host, a] = await world.lobby('HA');
  await addGuest(a, { name: 'Amy', batter: 'zip' });
  await world.until(() => host.seats.includes('Amy'));
  for (const machine of [host, a]) await machine.do('autoplay', { on: true });
  await host.do('start', { seed: 7, innings: 5 });
  await world.until(() => host.frame > 60 && a.frame > 60);
  return [host, a];
}

describe.each(BACKENDS)('a couch on %s', (backend) => {
  test('takes a seat for each player, who come, change and go in the lobby', async () => {
    const world = new World(backend);
    const [host, a] = await world.lobby('HA');
    await addGuest(host, { name: ' A ', batter: 'tank' });
    await addGuest(a);
    await world.run(2000);
    for (const machine of [host, a]) expect(machine.seats).toEqual(['H', 'A 2', 'A', 'Player 4']);
    expect(a.table.seats.map(({ batter }) => batter)).toEqual(['rook', 'tank', 'rook', 'tank']);
    if (backend === 'steam') expect(world.seatKeys(host.table.code)).toEqual(['H', 'H', 'A', 'A']);
    expect(await a.try('addToCouch')).toContain('no free seat');

    const b = await world.add('B');
    await b.do('join', { code: host.table.code });
    await world.until(() => b.notice);
    expect(b.notice).toContain('full');
    await world.join(b, host, true);
    await host.do('removeFromCouch', { localIndex: 1 });
    await world.run(2000);
    expect(a.seats).toEqual(['H', 'A', 'Player 3', 'B']);
    if (backend === 'steam') expect(world.seatKeys(host.table.code)).toEqual(['H', 'A', 'A', 'B']);
  });

  test('of two who ask for the last seat at once, one is told and stays as they were', async () => {
    const world = new World(backend);
    const table = await world.lobby('HAB');
    const [, a, b] = table;
    await Promise.all([a.do('addToCouch'), b.do('addToCouch')]);
    await world.run(2000);
    expect([a, b].map(({ state }) => state.couch.length).sort()).toEqual([0, 1]);
    expect(a.logged('no free seat') + b.logged('no free seat')).toBe(1);
    for (const machine of table) expect(machine.seats).toHaveLength(4);
  });

  test('a guest who is added as the run is dealt is left out of it, and the run goes on', async () => {
    const world = new World(backend);
    const [host, a] = await world.lobby('HA');
    await Promise.all([a.do('addToCouch'), host.do('start', { seed: 7, innings: 5 })]);
    await world.until(() => a.frame > 120);
    expect([a.state.couch, a.bots]).toEqual([[], [false, false, true, true]]);
    expect(await a.try('addToCouch')).toBe('Not during a run');
  });

  test('drops and comes back together, and outlives the host', async () => {
    const world = new World(backend);
    const [host, a] = await playingWithCouch(world);
    expect([holders(host), a.renderState.couch]).toEqual([
      ['H', 'A', 'Amy', null],
      [1, 2],
    ]);
    a.crash();
    await world.until(() => host.bots.join() === 'false,true,true,true');
    await a.start();
    await a.do('autoplay', { on: true });
    await a.do('continueRun');
    await world.until(() => host.bots.join() === 'false,false,false,true', 40_000);
    await expectInStep(world, [host, a]);
    host.crash();
    await world.until(() => a.status === 'hosting' && a.bots.join() === 'true,false,false,true');
    expect(holders(a)).toEqual(['H', 'A', 'Amy', null]);
  });
});

describe('a couch alone', () => {
  test('each has their own assists, draft, stick and crown', async () => {
    const world = new World('local', { simulation: shortDerby(900) });
    const me = await world.add('Sam');
    await addGuest(me, {
      name: 'Kit',
      level: 'legend',
      assists: { wideWindows: true, autoRun: false, noDraftTimer: false },
    });
    await world.host(me);
    await me.do('start', { seed: 7 });
    await world.until(() => me.frame > 90);
    const players = () => me.confirmed.players;
    expect(
      players()
        .slice(0, 2)
        .map(({ assists }) => assists),
    ).toMatchObject([
      { wideWindows: false, noDraftTimer: true },
      { wideWindows: true, noDraftTimer: true },
    ]);
    expect(me.confirmed.routes.players.slice(0, 2).map(({ level }) => level)).toEqual([null, 'legend']);
    await me.do('pick', { card: 2, localIndex: 1 });
    await world.run(200);
    expect(
      players()
        .slice(0, 2)
        .map(({ hand }) => hand.picked),
    ).toEqual([null, 2]);
    await me.do('pick', { card: 0 });
    await world.until(() => me.confirmed.phase === 'set');
    await me.do('stick', { x: 1, y: 0, localIndex: 1 });
    await world.run(300);
    expect([players()[1].velocity.x > 0, me.confirmed.pitch.aimDeg]).toEqual([true, 0]);
    await world.until(() => me.table.run.over);
    expect(me.table.seats.map(({ crowns }) => crowns).sort()).toEqual([0, 1]);
  });

  test('a guest without a pad is played for, until it is back', async () => {
    const world = new World('local');
    const me = await world.add('Sam');
    await addGuest(me);
    await me.do('playSolo', { seed: 7 });
    await world.run(8000);
    expect(me.confirmed.players[1].hand.picked).toBeNull();
    await me.do('setUnplugged', { localIndex: 1, unplugged: true });
    await world.until(() => me.confirmed.players[1].hand.picked !== null);
    expect(me.confirmed.players[0].hand.picked).toBeNull();
  });

  test('is empty after a proper exit, comes back for its saved run, and stays out of the cage', async () => {
    const world = new World('local');
    const me = await world.add('Sam');
    await addGuest(me, { name: 'Kit' });
    await me.do('playDrill', { drill: 'lesson' });
    await world.until(() => me.frame > 10);
    expect(holders(me)).toEqual(['Sam', null, null, null]);
    await me.do('leave');
    await me.do('autoplay', { on: true });
    await me.do('playSolo', { seed: 7, innings: 5 });
    await world.until(() => me.frame > 300);
    await me.quit();
    await me.start();
    expect(me.state.couch).toEqual([]);
    await me.do('continueRun');
    await world.until(() => me.frame > 300 && !me.bots[1]);
    expect(holders(me)).toEqual(['Sam', 'Kit', null, null]);
  });

  test('its file of version 1 opens whole', async () => {
    const world = new World('local');
    const me = await world.add('Sam');
    const stored = readFileSync(new URL('../fixtures/couch-v1.json', import.meta.url), 'utf8');
    me.crash();
    me.disk.write('couch.json', stored);
    await me.start();
    expect(me.state.couch).toEqual(JSON.parse(stored).guests);
  });
});

test('a friend is invited to Remote Play Together, and a refusal is told', async () => {
  const world = new World('steam');
  const [me, friend] = [await world.add('Sam'), await world.add('Kit')];
  await me.do('inviteToRemotePlay', { id: friend.steamId });
  expect(world.steam.persona(friend.steamId).remotePlayInvites).toEqual([me.steamId]);
  world.steam.persona(me.steamId, { hostsRemotePlay: false });
  expect(await me.try('inviteToRemotePlay', { id: friend.steamId })).toContain('did not send');
});
