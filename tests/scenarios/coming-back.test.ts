import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

const placeNames = (machine) => machine.table.run.places.map((place) => place?.name ?? null);

describe.each(BACKENDS)('dropping out and in on %s', (backend) => {
  test('both ends show a lost link within 0.75 s, a bot steps in at 1.5 s, and the link mends itself', async () => {
    const world = new World(backend);
    world.wires.weather.latencyMs = 40;
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    world.wires.cut([a], [host, b]);
    const shownMs = await world.until(() => a.status === 'reconnecting' && host.table.seats[1].linkLost);
    const botMs = shownMs + (await world.until(() => host.bots[1]));
    expect([shownMs <= 750, botMs >= 1500, botMs < 1650]).toEqual([true, true, true]);

    await world.run(2000 - botMs);
    world.wires.heal();
    expect(await world.until(() => a.status === 'joined' && !host.bots[1])).toBeLessThan(400);
    await expectInStep(world, table);
    expect([host, b].map((machine) => machine.logged('A bot is playing for A'))).toEqual([1, 1]);
  });

  test.each(['rejoin', 'join'])('a crashed player gets their place and score back by %s', async (request) => {
    const world = new World(backend);
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    await world.until(() => host.confirmed.players[1].points > 0, 60_000);
    const { points } = host.confirmed.players[1];
    a.crash();
    await world.run(5000);
    expect([b.seats, placeNames(b), b.bots[1]]).toEqual([['H', 'B'], ['H', 'A', 'B', null], true]);

    await a.start();
    expect(a.state.canRejoin).toBe(true);
    await a.do(request, request === 'join' ? { code: host.table.code } : {});
    await world.until(() => a.bots?.[1] === false, 2000);
    expect([a.seats, a.renderState.place, a.confirmed.players[1].points >= points]).toEqual([['H', 'B', 'A'], 1, true]);
    await expectInStep(world, table);
  });

  test('a held place keeps the game full, and REJOIN is not offered after leaving on purpose', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HABC');
    a.crash();
    await world.run(5000);
    const d = await world.add('D');
    await d.do('join', { code: host.table.code });
    await world.until(() => d.notice);
    expect(d.notice).toBe('The host refused: the game is full');
    await b.do('leave');
    b.crash();
    expect((await b.start()).state.canRejoin).toBe(false);
  });

  test('a friend who joins mid-run takes a free place at the next pitch, and nobody waits', async () => {
    const world = new World(backend);
    world.wires.weather.latencyMs = 60;
    const [host, a] = await world.playing('HA');
    await world.until(() => host.confirmed.phase === 'flight');
    const b = await world.add('B');
    await b.do('setBatter', { batter: 'tank' });
    let stalls = 0;
    a.app.subscribe((event) => (stalls += Number(event.renderState?.framesPerSecond === 0)));
    await world.join(b, host);
    await world.until(() => b.frame > 0, 1000);
    expect([b.bots[2], b.confirmed.pitch.serial]).toEqual([true, 0]);

    await world.until(() => !host.bots[2]);
    expect([host.confirmed.phase, host.confirmed.pitch.serial]).toEqual(['set', 1]);
    await expectInStep(world, [host, a, b]);
    expect([a.confirmed.players[2].batter, stalls]).toEqual(['tank', 0]);
  });

  test('four watchers see the run, are never waited for, cannot pause, and queue for a seat', async () => {
    const world = new World(backend, { grainMs: 16 });
    const [host, a] = await world.playing('HABC');
    const watchers = [];
    for (const label of 'WXYZ') {
      watchers.push(await world.add(label));
      await world.join(watchers.at(-1), host, true);
    }
    const [w, x] = watchers;
    const fifth = await world.add('V');
    await fifth.do('join', { code: host.table.code, watch: true });
    await world.until(() => fifth.notice);
    expect(fifth.notice).toBe('The host refused: the game is full, and so are the stands');
    expect(await w.try('pause')).toBe('Only players can do that');
    await expectInStep(world, [host, ...watchers], 2000);

    const frame = host.frame;
    x.process.freeze(2000);
    await world.run(2000);
    expect(host.frame - frame).toBeGreaterThan(115);

    await a.do('leave');
    await world.until(() => w.status === 'joined' && !w.bots[1] && !x.seats.includes('A'));
    expect([x.watchers, placeNames(x)]).toEqual([
      ['X', 'Y', 'Z'],
      ['H', 'W', 'B', 'C'],
    ]);
  });

  test('the next run seats the queue in place of bots, and frees the places of those who dropped', async () => {
    const world = new World(backend, { simulation: shortDerby(600) });
    const [host, a] = await world.playing('HA');
    a.crash();
    await world.until(() => host.seats.length === 1);
    const w = await world.add('W');
    await world.join(w, host, true);
    await world.until(() => host.confirmed.result);
    expect(w.status).toBe('watching');
    await host.do('start');
    await world.until(() => w.bots?.[1] === false && !w.confirmed.result, 1000);
    expect([placeNames(w), w.logged('Joining')]).toEqual([['H', 'W', null, null], 1]);
    expect([w.logged('You have a seat now'), w.logged('W joined'), host.logged('W joined')]).toEqual([1, 0, 1]);
  });

  test('P6: one who cannot hear the host is given a bot, never takes over, and catches up', async () => {
    const world = new World(backend, { grainMs: 16 });
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    world.wires.cutOneWay(host, a);
    const [frame, seen] = [host.frame, a.states.length];
    await world.run(50_000);
    expect([host.frame - frame > 47 * 60, b.bots[1], b.logged('A bot is playing for A')]).toEqual([true, true, 1]);
    expect(a.status).toBe('reconnecting');

    world.wires.heal();
    await world.until(() => a.status === 'joined' && !host.bots[1], 5000);
    await expectInStep(world, table);
    expect(a.states.slice(seen).filter((state) => state.status === 'hosting')).toEqual([]);
  });

  test('a link that stays down for 60 s ends in a notice, with REJOIN on offer', async () => {
    const world = new World(backend, { grainMs: 16 });
    const [host, a] = await world.lobby('HAB');
    world.wires.cut([host], [a]);
    expect(await world.until(() => a.notice, 70_000)).toBeCloseTo(60_000, -3);
    expect([a.notice, a.state.canRejoin]).toEqual(['Lost the connection to the host', true]);
    world.wires.heal();
    await a.do('rejoin');
    await world.until(() => a.status === 'joined');
    expect(host.seats).toEqual(['H', 'B', 'A']);
  });

  test.each([-100, 0, 30, 60, 200])(
    'P7: cut off %i ms after a swing, the host decides once and hashes agree',
    async (afterMs) => {
      const world = new World(backend);
      world.wires.weather.latencyMs = 40;
      const table = await world.playing('HAB');
      const [host, a, b] = table;
      const dueMs = () => {
        const { leg } = a.renderState.predicted.pitch;
        return leg?.hitter === 1 ? ((leg.arrival - a.renderState.moment) * 1000) / 60 : Infinity;
      };
      await world.until(() => dueMs() < 300, 60_000);
      await world.run(dueMs() + afterMs);
      world.wires.cut([a], [host, b]);
      await world.run(2500);
      world.wires.heal();
      await world.until(() => table.every((machine) => machine.confirmed.pitch.tally));
      expect(a.confirmed.pitch.touches).toEqual(host.confirmed.pitch.touches);
      expect(b.confirmed.pitch.tally).toEqual(host.confirmed.pitch.tally);
      await expectInStep(world, table);
      expect(table.map((machine) => machine.state.desyncs)).toEqual([0, 0, 0]);
    },
  );

  test('a watcher who keeps changing the table cannot make the host flood the others', async () => {
    const world = new World(backend);
    const [host, a] = await world.playing('HA');
    const pest = await world.add('P');
    let [nonce, tables] = [0, 0];
    pest.onSend = (packet) => void (nonce = packet.nonce ?? nonce);
    await world.join(pest, host, true);
    host.onSend = (packet, to) => void (to === a.id && packet.message?.type === 'table' && tables++);
    for (let count = 0; count < 1000; count++) {
      const player = { name: 'P', batter: count % 2 ? 'zip' : 'tank', cosmetics: [] };
      pest.forge(host, { kind: 'toHost', nonce, message: { type: 'player', player, localPlayers: 1, absent: false } });
      await world.run(10);
    }
    expect([tables > 100, tables <= 166, a.logged('Lost')]).toEqual([true, true, 0]);
    await expectInStep(world, [host, a]);
  });

  test.each([
    ['a watcher sends garbage', true, (count) => Uint8Array.of(3, count, count >> 8, 0, 0, 0xc1)],
    ['a watcher floods', true, () => ({ kind: 'toHost', nonce: 1, message: { type: 'snapshotRequest', load: 1 } })],
    ['a stranger floods', false, () => new Uint8Array(1100).fill(1)],
  ])('%s, and is dropped without slowing the run', async (_, admitted, packetFor) => {
    const world = new World(backend);
    const [host, a] = await world.playing('HA');
    const pest = await world.add('P');
    pest.onSend = () => admitted;
    await pest.do('join', { code: host.table.code, watch: true });
    await world.run(2000);
    const frame = host.frame;
    for (let count = 0; count < 10_000; count++) {
      pest.forge(host, packetFor(count), 'datagram');
      if (count % 25 === 0) await world.run(10);
    }
    expect(host.frame - frame).toBeGreaterThanOrEqual(238);
    expect([host.watchers, host.logged('Dropped P'), host.state.dropped > 1000]).toEqual([[], Number(admitted), true]);
    await expectInStep(world, [host, a]);
  });
});

test('P3: Steam drops the host from the lobby for 10 s; play goes on, and the host enters it again', async () => {
  const world = new World('steam');
  const table = await world.playing('HAB');
  const [host] = table;
  const { code } = host.table;
  world.steam.dropFromLobbies(host.id, 10_000);
  await expectInStep(world, table, 10_000);
  expect(world.steamLobby(code).members).not.toContain(host.id);
  await world.run(5000);
  expect([host.status, host.table.code, host.logged('bot'), world.steam.lobbies().length]).toEqual([
    'hosting',
    code,
    0,
    1,
  ]);
  expect(world.steamLobby(code).members).toContain(host.id);
  expect(world.seatKeys(code)).toEqual(['H', 'A', 'B', null]);
});
