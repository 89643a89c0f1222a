import { describe, expect, test } from 'vitest';
import { BACKENDS, World } from '../support/world';

describe.each(BACKENDS)('the lobby on %s', (backend) => {
  test('everyone sees the same seats, code, batters, map and pings', async () => {
    const world = new World(backend);
    world.wires.weather.latencyMs = 40;
    const table = await world.lobby('HAB');
    const [host, a] = table;
    await a.do('setBatter', { batter: 'zip' });
    await host.do('setSettings', { innings: 5, onHostLeave: 'claim' });
    await host.do('setTableName', { name: '  Friday\nnight ' });
    await world.run(1000);
    for (const { table: seen } of table) {
      expect(seen).toMatchObject({
        code: host.table.code,
        host: host.id,
        name: 'Friday night',
        settings: { innings: 5 },
      });
      expect(seen.seats.map((seat) => seat.batter)).toEqual(['rook', 'zip', 'rook']);
      expect(seen.seats.map((seat) => seat.pingMs !== null && seat.pingMs >= 80 && seat.pingMs <= 100)).toEqual([
        false,
        true,
        true,
      ]);
    }
  });

  test('a cheer or a swing reaches everyone once, the sender too, and a flood is cut short', async () => {
    const world = new World(backend);
    const table = await world.lobby('HAB');
    const heard = table.map(() => []);
    table.forEach(({ app }, index) => app.subscribe((event) => event.type === 'emote' && heard[index].push(event)));
    const [host, a] = table;
    await a.do('emote', { emote: 'swing' });
    await world.run(500);
    await host.do('emote', { emote: 'cheer' });
    await world.run(500);
    const sent = [
      { type: 'emote', from: a.id, emote: 'swing' },
      { type: 'emote', from: host.id, emote: 'cheer' },
    ];
    expect(heard).toEqual([sent, sent, sent]);

    for (let press = 0; press < 50; press++) await a.do('emote', { emote: 'cheer' });
    await world.run(500);
    expect(heard[2].length).toBeLessThan(20);
    expect(host.seats).toHaveLength(3);
  });

  test('names are trimmed, numbered when blank and made unique, in any script', async () => {
    const world = new World(backend);
    const names = {
      H: { name: '  さくら👩‍👩‍👧 ' },
      A: { name: 'さくら👩‍👩‍👧' },
      B: { name: ' \u200b' },
      C: { name: '<b>{x}</b>' },
    };
    const [host, a] = await world.lobby('HABC', names);
    expect(a.seats).toEqual(['さくら👩‍👩‍👧', 'さくら👩‍👩‍👧 2', 'Player 3', '<b>{x}</b>']);
    expect(host.logged('<b>{x}</b> joined')).toBe(1);
    await a.do('leave');
    await world.run(500);
    expect([host.seats.slice(1), a.notice]).toEqual([['Player 2', '<b>{x}</b>'], 'You left the game']);
  });

  test('a fifth player is told that the game is full, and is out of the Steam lobby', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('HABC');
    const fifth = await world.add('D');
    await fifth.do('join', { code: host.table.code });
    await world.until(() => fifth.notice);
    expect([fifth.notice, fifth.state.watchCode]).toEqual(['The host refused: the game is full', host.table.code]);
    expect(world.steam.lobbies().flatMap((lobby) => lobby.members)).not.toContain(fifth.steamId);
  });

  test('a removed player stays refused, by the next host too', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await host.do('remove', { id: a.id });
    await world.until(() => a.notice);
    expect([a.notice, a.state.canRejoin]).toEqual(['The host removed you', false]);
    await host.do('leave');
    await world.until(() => b.status === 'hosting');
    await a.do('join', { code: b.table.code });
    await world.until(() => a.notice);
    expect([a.notice, b.seats]).toEqual(['The host refused: you were removed from this game', ['B']]);
  });

  test('only the host starts, with two players and an unlocked difficulty', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    expect(await host.try('start')).toBe('Waiting for at least one more player.');
    const a = await world.add('A');
    await world.join(a, host);
    for (const name of ['start', 'setSettings', 'toLobby']) expect(await a.try(name)).toBe('Only the host can do that');
    expect(await a.try('remove', { id: host.id })).toBe('Only the host can do that');
    expect(await host.try('start', { difficulty: 'pro' })).toMatch(/locked/);
    expect(host.table).toMatchObject({ run: null, settings: { difficulty: 'rookie' } });

    const [dev] = await world.lobby('D', { D: { dev: true } });
    expect(await dev.try('start', { difficulty: 'legend' })).toBeNull();
  });

  test('a client cannot act for the host or for another seat', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    const sent = new Map();
    for (const machine of [host, b])
      machine.onSend = (packet) => void sent.set(packet.message?.type + packet.kind, packet);
    await b.do('setBatter', { batter: 'tank' });
    await world.run(500);
    const { nonce } = sent.get('playertoHost');
    const { table } = sent.get('tabletoGuest').message;
    const before = [host.state.dropped, b.state.dropped];

    a.forge(host, { kind: 'toHost', nonce, message: { type: 'leave' } });
    a.forge(b, { kind: 'toGuest', nonce, message: { type: 'farewell', rule: 'end' } });
    a.forge(b, {
      kind: 'toGuest',
      nonce,
      message: { type: 'table', table: { ...table, epoch: 9, seats: table.seats.slice(1) } },
    });
    const status = {
      epoch: 9,
      host: { id: a.id, address: null },
      silentMs: 0,
      hostGone: true,
      canHost: true,
      claims: true,
    };
    for (const victim of [host, b]) {
      const gossip = {
        ...status,
        side: { humans: 4, tick: 999, slept: false },
        loser: victim.id,
        hearsYou: true,
        wantsReply: false,
      };
      a.forge(victim, { kind: 'gossip', gossip: { ...gossip, secret: table.secret, incarnation: 1, serial: 1 } });
    }
    await world.run(5000);
    expect([host.status, host.seats, b.seats]).toEqual(['hosting', ['H', 'A', 'B'], ['H', 'A', 'B']]);
    expect([host.state.dropped - before[0], b.state.dropped - before[1]]).toEqual([1, 2]);
  });

  test('a malformed bridge request is refused, counted, and changes nothing', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('HA');
    const { table, dropped } = await host.look();
    const requests = [
      ['constructor', {}],
      [null, {}],
      ['start', { seed: 0 }],
      ['remove', 7],
      ['join', { code: 'x'.repeat(5000) }],
    ];
    for (const [name, payload] of requests)
      expect(await host.try(name, payload)).toMatch(/^The request was not understood/);
    expect(await host.look()).toMatchObject({ table, dropped: dropped + requests.length });
  });
});

describe('the lobby on LOCAL alone', () => {
  test('a taken 7777 moves hosting to the next free port, and the code names this machine', async () => {
    const world = new World('local');
    const host = await world.add('H');
    host.network.taken.add(7777).add(7778);
    expect(await world.host(host)).toBe(`${host.ip}:7779`);
    expect(host.logged('Port 7777 is taken; using 7779')).toBe(1);
  });

  test('a host whose socket fails is told that the connection closed, and the guest takes over', async () => {
    const world = new World('local');
    const [host, a] = await world.lobby('HA');
    host.network.listeners.get(7777).broken('network is down');
    await world.until(() => a.status === 'hosting', 1000);
    expect([host.notice, host.logged('network is down')]).toEqual(['The connection closed', 1]);
  });

  test('a second copy on the same profile is told so', async () => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const twin = await world.add('T');
    twin.crash();
    twin.disk.files.set('identity.key', host.disk.read('identity.key'));
    await twin.start();
    await twin.do('join', { code: host.table.code });
    await world.until(() => twin.notice, 1000);
    expect([twin.logged('another --profile'), host.seats]).toEqual([1, ['H']]);
  });

  test('games nearby show the table’s name, humans and progress, and go with their session', async () => {
    const world = new World('local');
    const [host, a] = await world.lobby('HA');
    const browser = await world.add('X');
    const nearby = () =>
      browser.state.nearby.map(({ name, code, humans, inProgress }) => [name, code, humans, inProgress]);
    await world.run(1500);
    expect(nearby()).toEqual([['H’s game', host.table.code, 2, false]]);

    await host.do('setTableName', { name: 'Dingers' });
    await host.do('start');
    await world.run(1500);
    expect(nearby()).toEqual([['Dingers', host.table.code, 2, true]]);

    await host.do('leave');
    await world.run(600);
    expect(nearby()).toEqual([['Dingers', a.table.code, 1, true]]);
    a.crash();
    await world.until(() => nearby().length === 0, 3000);
  });

  test('P13: a game heard on two interfaces is listed once', async () => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const browser = await world.add('X');
    await world.run(100);
    const [[port, events]] = browser.network.sockets;
    let copies = 0;
    const twice = (from, bytes) => {
      for (const ip of [from.host, '198.51.100.1']) events.datagram({ ...from, host: ip }, bytes, copies++);
    };
    browser.network.sockets.set(port, { datagram: twice });
    await world.run(5000);
    expect(copies).toBeGreaterThan(4);
    expect(browser.state.nearby.map((game) => game.code)).toEqual([host.table.code]);
  });
});

describe('the lobby on Steam alone', () => {
  test.each(['{', '[]', '{"id":1,"epoch":9,"revision":9,"seats":["1"]}', 'x'.repeat(8000)])(
    'a bad lobby value is counted, ignored and mended (%#)',
    async (value) => {
      const world = new World('steam');
      const [host, a] = await world.lobby('HA');
      const { id, data } = world.steamLobby(host.table.code);
      const dropped = a.state.dropped;
      world.steam.forceLobbyData(id, 'table', value);
      world.steam.forceLobbyData(id, 'p1', '42');
      await world.run(3000);
      expect([a.seats, a.state.dropped]).toEqual([['H', 'A'], dropped + 1]);
      expect(world.seatKeys(host.table.code)).toEqual(['H', 'A', null, null]);
      expect(JSON.parse(world.steam.lobby(id).data.table).seats).toEqual(JSON.parse(data.table).seats);
    },
  );

  test('metadata that is newer than the roster wins', async () => {
    const world = new World('steam', { quirks: { joinerOwnsChance: 0 } });
    const [host, a, b] = await world.lobby('HAB');
    host.onSend = (packet, to) => !(to === b.id && packet.message?.type === 'table');
    await a.do('leave');
    await world.run(1500);
    expect([b.listing.seats.length, b.seats]).toEqual([3, ['H', 'B']]);
  });

  test('an owner who is not the host writes the host’s table', async () => {
    const world = new World('steam', { quirks: { joinerOwnsChance: 0 } });
    const [host, a, b] = await world.lobby('HAB');
    world.steam.moveLobbyOwner(world.steamLobby(host.table.code).id, b.id);
    await a.do('leave');
    await world.run(3000);
    expect([host.status, world.seatKeys(host.table.code)]).toEqual(['hosting', ['H', 'B', null, null]]);
  });

  test('if Steam destroys the lobby, the host makes a new one and everyone moves to it', async () => {
    const world = new World('steam');
    const table = await world.playing('HAB');
    const { code } = table[0].table;
    world.steam.destroyLobby(world.steamLobby(code).id);
    await world.run(8000);
    const newCode = table[0].table.code;
    expect(newCode).not.toBe(code);
    expect(table.map((machine) => [machine.table.code, machine.bots])).toEqual(
      Array(3).fill([newCode, [false, false, false, true]]),
    );
    expect([world.steamLobby(newCode).members.length, world.seatKeys(newCode)]).toEqual([3, ['H', 'A', 'B', null]]);
  });
});
