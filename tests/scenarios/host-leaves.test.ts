import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

const settled = (successor, others) => () =>
  successor.status === 'hosting' &&
  others.every((other) => other.status === 'joined' && other.table.host === successor.id);

/** Each leaves a table of H, A and B at one point of an evening. */
const MOMENTS = {
  'in the lobby': (world) => world.lobby('HAB'),
  'while loading': async (world) => {
    const table = await world.lobby('HAB', { A: { draws: true }, B: { draws: true } });
    await table[0].do('start');
    await world.run(500);
    return table;
  },
  'mid-pitch': async (world) => {
    const table = await world.playing('HAB');
    await world.until(() => table[0].confirmed.phase === 'flight');
    return table;
  },
  'under the pause card': async (world) => {
    const table = await world.playing('HAB');
    await table[0].do('pause');
    await world.run(1000);
    return table;
  },
  'on the results': async (world) => {
    const table = await world.playing('HAB');
    await world.until(() => table[2].table.run.mvp);
    return table;
  },
};

const EXITS = {
  leaves: (host) => host.do('leave'),
  'closes the window': (host) => host.quit(),
  crashes: (host) => host.crash(),
};

describe.each(BACKENDS)('when the host goes on %s', (backend) => {
  const cases = Object.keys(MOMENTS).flatMap((moment) => Object.keys(EXITS).map((exit) => [exit, moment]));
  const newWorld = () => new World(backend, { simulation: shortDerby(900), grainMs: 16 });

  test.each(cases)('pass it on: the host %s %s', async (exit, moment) => {
    const world = newWorld();
    const [host, a, b] = await MOMENTS[moment](world);
    const [before, frame] = [b.table, b.frame];
    await EXITS[exit](host);
    expect(await world.until(settled(a, [b]))).toBeLessThan(exit === 'crashes' ? 3400 : 300);
    expect([b.seats, b.logged('A is the host now'), b.table.run?.id]).toEqual([['A', 'B'], 1, before.run?.id]);
    expect([b.table.code === before.code, b.logged('The code is now')]).toEqual(
      backend === 'steam' ? [true, 0] : [false, 1],
    );
    if (moment === 'in the lobby') return;
    if (moment === 'on the results') await a.do('start');
    if (moment === 'while loading') for (const guest of [a, b]) await guest.do('parkReady', { runId: before.run.id });
    if (moment === 'under the pause card') {
      await world.run(2000);
      expect([b.frame, b.confirmed.pause.by]).toEqual([frame, 0]);
      await b.do('resume');
    }
    await world.run(200);
    await expectInStep(world, [a, b], 4500);
    expect(b.bots).toEqual(moment === 'on the results' ? [false, false, true, true] : [true, false, false, true]);
  });

  test.each(cases)('end the game: the host %s %s', async (exit, moment) => {
    const world = newWorld();
    const [host, a, b] = await MOMENTS[moment](world);
    await host.do('setSettings', { onHostLeave: 'end' });
    await world.run(100);
    await EXITS[exit](host);
    await world.until(() => a.notice && b.notice, 3400);
    expect([a.notice, b.notice]).toEqual(['The host left the game', 'The host left the game']);
  });

  test('the run goes on from the furthest frame that any survivor has', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    await world.until(() => host.confirmed.score > 0 || host.confirmed.pitch.touches.length === 4, 60_000);
    world.wires.cutOneWay(host, a);
    await world.until(() => b.confirmed.score > 0);
    host.crash();
    await world.run(100);
    const { frame, score } = b.confirmed;
    expect([a.frame < frame, a.confirmed.score]).toEqual([true, 0]);
    await world.until(() => a.status === 'hosting' && a.frame > 0);
    await world.run(20);
    expect([a.frame >= frame, a.confirmed.score]).toEqual([true, score]);
    await expectInStep(world, [a, b]);
  });

  test('a survivor whose last heartbeat was lost is still asked for their frames', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    b.onSend = (packet) => packet.kind !== 'peerHeartbeat';
    await world.run(1300);
    host.onSend = (packet, to) => packet.kind !== 'frames' || to !== a.id;
    await world.run(300);
    const furthest = b.frame;
    expect(furthest).toBeGreaterThan(a.frame + 10);
    await host.do('leave');
    await world.until(() => a.status === 'hosting');
    await world.run(20);
    expect(a.frame).toBeGreaterThanOrEqual(furthest);
  });

  test('frames are confirmed again within 0.4 s of a farewell and 3.6 s of a crash, at 80 ms', async () => {
    const world = new World(backend, { grainMs: 4 });
    world.wires.weather.latencyMs = 40;
    const [host, a, b, c] = await world.playing('HABC');
    await host.do('leave');
    expect(await world.until(() => [a, b, c].every((machine) => machine.bots[0]))).toBeLessThanOrEqual(400);
    await world.run(2000);
    a.crash();
    expect(await world.until(() => b.bots[1] && c.bots[1])).toBeLessThanOrEqual(3600);
    expect([c.bots, c.logged('playing for B'), c.logged('playing for you')]).toEqual([
      [true, true, false, false],
      0,
      0,
    ]);
  });

  test('a silent player is skipped, and a watcher never hosts', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    const w = await world.add('W');
    await world.join(w, host, true);
    await world.run(1000);
    a.crash();
    host.crash();
    await world.until(() => b.status === 'hosting' && w.table.host === b.id, 4000);

    const x = await world.add('X');
    await w.do('leave');
    await world.run(4000);
    await world.join(x, b, true);
    await b.do('leave');
    await world.until(() => x.notice, 2000);
    expect(x.notice).toBe('The host left the game');
  });

  test('guests who have only just joined still agree on one host', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const [a, b] = [await world.add('A'), await world.add('B')];
    for (const guest of [a, b]) await world.join(guest, host);
    await host.do('leave');
    await world.until(settled(a, [b]), 2000);
    expect(b.states.filter((state) => state.status === 'hosting')).toEqual([]);
  });

  test('let players choose: simultaneous claims go to the first seat, and a joiner is told to wait', async () => {
    const world = new World(backend);
    world.wires.weather.latencyMs = 80;
    const [host, a, b, c] = await world.lobby('HABC');
    await host.do('setSettings', { onHostLeave: 'claim' });
    const d = await world.add('D');
    const code = backend === 'steam' ? host.table.code : a.listing.known[1].address;
    world.wires.cut([d], [a, b, c]);
    await host.do('leave');
    await d.do('join', { code });
    await world.run(3000);
    expect([a, b, c].map((guest) => [guest.status, guest.table.claim])).toEqual(
      Array(3).fill(['choosing-host', 'open']),
    );
    world.wires.heal();
    await world.until(() => d.logged('choosing a new host'), 5000);

    world.wires.cut([d], [a, b, c]);
    for (const claimant of [c, b]) await claimant.do('claimHost');
    await world.until(settled(b, [a, c]), 1500);
    await world.run(8500);
    expect(d.status, 'its 12 s began again').toBe('connecting');
    world.wires.heal();
    await world.until(settled(b, [d]));
    expect([d.seats, c.states.some((state) => state.status === 'hosting')]).toEqual([['B', 'A', 'C', 'D'], false]);
  });

  test('let players choose: it passes on by itself after 10 s, and at once to the last one left', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB', { onHostLeave: 'claim' });
    await host.do('leave');
    expect(await world.until(settled(a, [b]))).toBeCloseTo(10_000, -3);
    await a.do('leave');
    await world.until(() => b.status === 'hosting', 200);
    expect(b.bots.length).toBe(4);
  });

  test('a host who hangs for two seconds in the lobby keeps the table', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await world.run(2000);
    host.process.freeze(2000);
    await world.run(6000);
    expect([host.status, a.seats, b.seats]).toEqual(['hosting', ['H', 'A', 'B'], ['H', 'A', 'B']]);
  });

  test.each(['sleeps', 'crashes'])('an old host who %s comes back as a guest, to their own place', async (fate) => {
    const world = new World(backend);
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    if (fate === 'sleeps') host.process.freeze(8000);
    else host.crash();
    await world.run(8000);
    const frame = a.frame;
    if (fate === 'crashes') await (await host.start()).do('rejoin');
    await world.until(() => settled(a, [host, b])() && !a.bots[0], 5000);
    expect([host.seats, host.renderState.place, host.frame > frame]).toEqual([['A', 'B', 'H'], 0, true]);
    await expectInStep(world, table);
  });

  test.each([
    ['more humans', 'H', 'ABC', 'A'],
    ['more humans, under the old host', 'HAB', 'C', 'H'],
    ['the later frame', 'HA', 'BC', 'H'],
  ])('a split table joins up under the side with %s', async (_, left, right, winner) => {
    const world = new World(backend, { grainMs: 16 });
    const table = await world.playing('HABC');
    const side = (labels) => table.filter((machine) => labels.includes(machine.label));
    world.wires.cut(side(left), side(right));
    await world.run(15_000);
    expect(table.filter((machine) => machine.status === 'hosting')).toHaveLength(2);

    world.wires.heal();
    const [successor] = side(winner);
    const others = table.filter((machine) => machine !== successor);
    await world.until(() => settled(successor, others)() && !successor.bots.includes(true), 8000);
    await expectInStep(world, table);
    expect(
      side(left.includes(winner) ? right : left).map((machine) => machine.logged('joined up again')),
    ).not.toContain(0);
    if (backend === 'steam') expect(world.seatKeys(successor.table.code)).toEqual(successor.seats);
  });

  test('a lobby that split evenly joins up under the older epoch', async () => {
    const world = new World(backend);
    const [host, a] = await world.lobby('HA');
    world.wires.cut([host], [a]);
    await world.until(() => a.status === 'hosting');
    world.wires.heal();
    await world.until(settled(host, [a]));
    expect(a.seats).toEqual(['H', 'A']);
  });

  const steps = [0, 1, 2, 3, 4, 5].flatMap((step) => [
    [step, 'H'],
    [step, 'HB'],
  ]);
  test.each(steps)('P2: the host vanishes after answer %i of a late join to %s', async (step, seated) => {
    const world = new World(backend, { grainMs: 16 });
    const [host, b] = await world.playing(seated, {}, { H: { dev: true } });
    const a = await world.add('A');
    const answers = new Set();
    host.onSend = (packet, to) => {
      if (to !== a.id || packet.message?.type === 'heartbeat') return true;
      answers.add(
        packet.message?.type === 'table'
          ? `table ${packet.message.table.seats.at(-1).stage}`
          : (packet.message?.type ?? packet.kind),
      );
      return answers.size <= step;
    };
    await a.do('join', { code: host.table.code });
    const startMs = world.nowMs;
    await world.until(() => answers.size > step);
    await world.run(15);
    host.crash();
    await world.run(100);
    const loaded = a.frame > 0;
    await world.until(
      () => a.notice || (b ? settled(b, [a])() : a.status === 'hosting'),
      startMs + 12_100 - world.nowMs,
    );
    expect(a.states.some((state) => state.status === 'hosting')).toBe(loaded && !b);
    if (b && !a.notice) await world.until(() => a.frame > 0 && b.bots[0], 1000);
  });

  test.each(['pause card', 'results'])(
    'P9: five minutes on the %s drop nobody, and then the setting applies',
    async (where) => {
      const world = new World(backend, { simulation: shortDerby(300), grainMs: 33 });
      const table = await world.playing('HAB');
      const [host, a, b] = table;
      if (where === 'pause card') await a.do('pause');
      await world.run(300_000);
      expect(table.map((machine) => machine.logged('bot') + machine.logged('lost') + machine.logged('Lost'))).toEqual([
        0, 0, 0,
      ]);
      host.quit();
      await world.until(settled(a, [b]), 500);
      expect(b.confirmed.pause?.by ?? b.confirmed.result).toBe(where === 'pause card' ? 1 : 'won');
    },
  );

  test('P4: no exit leaves a lobby, beacon, socket or timer behind, and the code has ended', async () => {
    const world = new World(backend);
    const table = await world.playing('HABC');
    const idle = await world.add('X');
    const [host, a, b, c] = table;
    await host.do('remove', { id: c.id });
    await host.do('leave');
    await world.until(() => a.status === 'hosting');
    await a.do('setSettings', { onHostLeave: 'end' });
    const { code } = a.table;
    await a.do('leave');
    await world.run(1000);
    const beacons = table.map((machine) => machine.network.beaconsSent);
    await world.run(3000);
    const held = (machine) => [machine.status, machine.process.timers, machine.network.openCount];
    expect(table.map(held)).toEqual(Array(4).fill(held(idle)));
    expect(table.map((machine) => machine.network.beaconsSent)).toEqual(beacons);
    expect([world.steam.lobbies(), idle.state.nearby, b.notice]).toEqual([[], [], 'The host left the game']);

    await b.do('join', { code });
    await world.until(() => b.notice);
    expect(b.notice).toBe('That game has ended');
  });

  test('P4: REJOIN after the game has ended says so, even if its host has opened another', async () => {
    const world = new World(backend, { quirks: { crashLingerMs: 60_000 } });
    const [host, a] = await world.playing('HA');
    a.crash();
    await world.run(4000);
    await host.do('leave');
    await world.host(host);
    await (await a.start()).do('rejoin');
    await world.until(() => a.notice);
    expect([a.notice, a.state.canRejoin, host.seats]).toEqual(['That game has ended', false, ['H']]);
  });
});

test('halves that were left with a Steam lobby each join up, though one never saw the other seated', async () => {
  const world = new World('steam');
  const [host, a] = await world.lobby('HA');
  const b = await world.add('B');
  world.wires.cut([a], [host, b]);
  await world.join(b, host);
  await world.run(1000);
  host.crash();
  world.steam.destroyLobby(world.steamLobby(b.table.code).id);
  // B has never heard A, and waits for as long as Steam could take to link them.
  await world.run(35_000);
  expect([a.status, b.status, a.table.code === b.table.code]).toEqual(['hosting', 'hosting', false]);
  world.wires.heal();
  await world.until(() => a.seats.length === 2 && b.seats.length === 2);
  await world.run(3000);
  expect(world.seatKeys(a.table.code)).toEqual([...b.seats, null, null]);
});
