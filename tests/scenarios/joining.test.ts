import { describe, expect, test } from 'vitest';
import { PROTOCOL } from '../../src-main/session/limits';
import { codeOf } from '../../src-main/transport/steam/code';
import { BACKENDS, World } from '../support/world';

const lobbyIdOf = (world, host) => world.steamLobby(host.table.code).id;
const EXPIRED_LOBBY = '109775241000000001';

describe('join requests', () => {
  test('J1: +connect_lobby reaches the lobby without a click, from LOCAL too', async () => {
    const world = new World('steam');
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    await a.do('useBackend', { backend: 'local' });
    a.app.connectLobby(lobbyIdOf(world, host));
    await world.until(() => a.status === 'joined');
    expect([a.state.backend, a.seats]).toEqual(['steam', ['H', 'A']]);
  });

  test.each([
    ['missing', '', 'Could not use that invite: it has no lobby id'],
    ['garbled', '1097x', 'Could not use that invite: 1097x is not a Steam lobby id'],
    ['negative', `-${EXPIRED_LOBBY}`, `Could not use that invite: -${EXPIRED_LOBBY} is not a Steam lobby id`],
    ['expired', EXPIRED_LOBBY, 'Could not reach the host (check the code)'],
  ])('J1: a %s id gives the title screen and a reason', async (_, id, notice) => {
    const world = new World('steam');
    const a = await world.add('A');
    a.app.connectLobby(id);
    await world.until(() => a.notice, 1000);
    expect([a.status, a.notice]).toEqual(['offline', notice]);
  });

  test('J1: without Steam, the invite says why it cannot be used', async () => {
    const world = new World('local');
    const a = await world.add('A');
    a.app.connectLobby(EXPIRED_LOBBY);
    await world.until(() => a.notice, 1000);
    expect(a.notice).toMatch(/^Could not use that invite: Steam is not running/);
  });

  test('J2: of two requests that arrive before the page is ready, the newer is acted on, once', async () => {
    const world = new World('steam');
    const [[older], [newer]] = [await world.lobby('G'), await world.lobby('H')];
    const a = await world.add('A', { page: false });
    for (const host of [older, newer]) world.steam.sendJoinRequest(a.steamId, lobbyIdOf(world, host));
    await world.run(5000);
    expect((await a.look()).status).toBe('offline');

    await a.openPage();
    await world.run(5000);
    expect([older.seats, newer.seats, a.logged('Joining')]).toEqual([['G'], ['H', 'A'], 1]);
  });

  test.each(BACKENDS)('J3: an invite reaches an idle player whose backend is %s', async (backend) => {
    const world = new World('steam');
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    await a.do('useBackend', { backend });
    await host.do('invite');
    await world.until(() => a.status === 'joined');
    expect(a.seats).toEqual(['H', 'A']);
  });

  test('J4: a batter is never moved; a request for another lobby is logged and offered', async () => {
    const world = new World('steam');
    const [other] = await world.lobby('G');
    const [a, b] = await world.playing('AB');
    world.steam.sendJoinRequest(a.steamId, lobbyIdOf(world, a));
    await world.run(500);
    expect([a.state.joinRequest, a.logged('Ignored')]).toEqual([null, 0]);

    world.steam.sendJoinRequest(a.steamId, lobbyIdOf(world, other));
    await world.run(2000);
    expect(a.logged('Ignored a Steam join request: already in a game')).toBe(1);
    expect([a.seats, a.state.joinRequest.offered]).toEqual([['A', 'B'], true]);

    await a.do('answerJoinRequest', { serial: a.state.joinRequest.serial, answer: 'join' });
    await world.until(() => a.status === 'joined' && b.status === 'hosting');
    expect([a.seats, b.seats, a.notice]).toEqual([['G', 'A'], ['B'], null]);
  });

  test('J4: a solo run is as busy as any other', async () => {
    const world = new World('steam');
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    await a.do('playSolo');
    await host.do('invite');
    await world.run(2000);
    expect([a.state.solo, a.state.joinRequest.offered, host.seats]).toEqual([true, true, ['H']]);
  });
});

describe.each(BACKENDS)('joining on %s', (backend) => {
  test('J5: five presses of JOIN and a doubled Hello make one seat and one line, and each is answered', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    world.wires.weather.latencyMs = 250;
    const hellos = [];
    let welcomes = 0;
    a.onSend = (packet) => void (packet.kind === 'hello' && hellos.push(packet));
    host.onSend = (packet) => void (packet.message?.type === 'table' && welcomes++);
    for (let press = 0; press < 5; press++) await a.try('join', { code: host.table.code });
    await world.until(() => a.status === 'joined');
    await world.run(2000);

    const [before, revision] = [welcomes, host.listing.revision];
    a.forge(host, hellos[0]);
    await world.run(1000);
    expect([host.seats, host.logged('A joined'), a.logged('Joining')]).toEqual([['H', 'A'], 1, 1]);
    expect([welcomes, host.listing.revision]).toEqual([before + 1, revision]);
  });

  test('J9: cancelling after the Hello is out leaves no seat behind', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    world.wires.weather.latencyMs = 100;
    let helloSent = false;
    a.onSend = (packet) => void (helloSent ||= packet.kind === 'hello');
    await a.do('join', { code: host.table.code });
    await world.until(() => helloSent);
    await a.do('leave');
    await world.host(a);
    await world.run(4000);
    expect([a.status, a.seats, host.seats]).toEqual(['hosting', ['A'], ['H']]);
  });

  test('J10: four joins and leaves leave as many timers and sockets as a fresh start', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const [fresh, a] = [await world.add('F'), await world.add('A')];
    for (let round = 0; round < 4; round++) {
      await world.join(a, host);
      await a.do('leave');
    }
    for (const machine of [a, fresh]) await world.host(machine);
    await world.run(2000);
    const held = (machine) => [machine.process.timers, machine.network.openCount];
    expect(held(a)).toEqual(held(fresh));
    expect([host.seats, host.logged('A joined'), host.logged('A left')]).toEqual([['H'], 4, 4]);
    expect(world.steam.lobbies().filter((lobby) => lobby.members.includes(a.steamId))).toHaveLength(
      backend === 'steam' ? 1 : 0,
    );
  });

  test('J11: another version reads both versions, though the first answers are lost', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('HBCD');
    const a = await world.add('A', { version: '1.1.0' });
    let answers = 0;
    host.onSend = (packet) => packet.kind !== 'mismatch' || ++answers > 3;
    await a.do('join', { code: host.table.code });
    await world.until(() => a.notice, 5000);
    expect(a.notice).toBe('The host refused: different game version (host 1.0.0, you 1.1.0)');
    expect(host.logged('Refused A: different game version')).toBe(1);
  });

  test('J11: a Hello in a protocol that cannot be read is refused in words too', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    a.onSend = (packet) => {
      if (packet.kind === 'hello')
        a.forge(host, { ...packet, build: { ...packet.build, protocol: PROTOCOL + 1 }, hello: [7] });
      return false;
    };
    await a.do('join', { code: host.table.code });
    await world.until(() => a.notice, 5000);
    expect(a.notice).toMatch(/^The host refused: different game version \(host 1\.0\.0 protocol \d+, you/);
    expect(host.seats).toEqual(['H']);
  });

  test('J12: our own deadline ends every try at an unreachable host, and a try after healing works', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    world.wires.cut([a], [host]);
    for (let attempt = 0; attempt < 3; attempt++) {
      await a.do('join', { code: host.table.code });
      expect([a.status, a.notice]).toEqual(['connecting', null]);
      // Steam is given 23 s to set up a link, and the host 4 s more to answer.
      const waitedMs = await world.until(() => a.status === 'offline', 30_000);
      if (backend === 'steam') expect(waitedMs).toBeCloseTo(27_300, -3);
      else
        expect([Math.round(waitedMs / 100), a.logged('firewall'), a.logged('Local Network')]).toEqual([
          120,
          attempt + 1,
          attempt + 1,
        ]);
      expect(a.notice).toBe('Could not reach the host (check the code)');
    }
    world.wires.heal();
    await world.join(a, host);
    await world.run(4000);
    expect([host.seats, a.status]).toEqual([['H', 'A'], 'joined']);
  });
});

describe('Steam’s quirks', () => {
  test('J6: a lobby that has emptied fails promptly, and is left', async () => {
    const world = new World('steam', { quirks: { emptiedJoinSucceedsChance: 1 } });
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    await a.do('join', { code: host.table.code });
    await host.do('leave');
    await world.until(() => a.notice, 2000);
    expect([a.notice, world.steam.lobbies()]).toEqual(['That game has ended', []]);
  });

  test('J6: another game’s lobby fails promptly, and is left', async () => {
    const world = new World('steam');
    const [stranger, a] = [await world.add('S'), await world.add('A')];
    const call = world.steam.matchmaking.createLobby(stranger.steamId, 1, 4);
    world.steam.advance(world.nowMs + 500);
    const { lobby } = world.steam.client.takeCallbacks(stranger.steamId).find((callback) => callback.call === call);
    world.steam.forceLobbyData(lobby, 'map', 'de_dust');
    await world.run(500);
    await a.do('join', { code: codeOf(lobby) });
    await world.until(() => a.notice, 2000);
    expect([a.notice, a.logged('belongs to another game')]).toEqual(['That game has ended', 1]);
    expect(world.steam.lobby(lobby).members).toEqual([stranger.steamId]);
  });

  test.each([1, 2, 3])('J7: a joiner gets in though the lobby’s data is 2 s late (seed %i)', async (seed) => {
    const world = new World('steam', { seed, quirks: { emptyDataAfterJoinMs: [2000, 2000] } });
    const table = await world.lobby('HAB');
    await world.run(3000);
    expect(table.map((machine) => machine.seats)).toEqual(Array(3).fill(['H', 'A', 'B']));
    expect(world.seatKeys(table[0].table.code)).toEqual(['H', 'A', 'B', null]);
  });

  test('J8: an early packet is seated once its sender is listed, and a non-member’s never', async () => {
    const world = new World('steam', { quirks: { memberNewsDelayMs: [3000, 3000], holdUntilAccepted: false } });
    const [host] = await world.lobby('H');
    const [a, outsider] = [await world.add('A'), await world.add('X')];
    await world.host(outsider);
    a.onSend = (packet) => void (packet.kind === 'hello' && outsider.forge(host, packet));
    await a.do('join', { code: host.table.code });
    await world.run(2500);
    expect([host.seats, host.state.dropped > 0]).toEqual([['H'], true]);
    await world.run(5000);
    expect([host.seats, a.status]).toEqual([['H', 'A'], 'joined']);
  });

  test('J9: a cancelled join that succeeds late is left, and the player stays host', async () => {
    const world = new World('steam');
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    world.steam.setQuirks({ callDelayMs: [3000, 3000] });
    await a.do('join', { code: host.table.code });
    await world.run(100);
    await a.do('leave');
    world.steam.setQuirks({ callDelayMs: [50, 50] });
    await world.host(a);
    await world.run(12_000);
    expect([a.status, a.seats, host.seats]).toEqual(['hosting', ['A'], ['H']]);
    expect(world.steamLobby(host.table.code).members).toEqual([host.steamId]);
    expect(world.seatKeys(a.table.code)).toEqual(['A', null, null, null]);
  });

  test.each([1, 2, 3, 4])('J13: everyone shows the same seats, whatever Steam’s order (seed %i)', async (seed) => {
    const world = new World('steam', { seed });
    const table = await world.lobby('HABC');
    const [host, a, b] = table;
    for (const guest of [a, b]) await guest.do('leave');
    await world.run(1500);
    expect(world.seatKeys(host.table.code)).toEqual(['H', 'C', null, null]);
    for (const guest of [b, a]) await world.join(guest, host);
    await world.run(3000);

    const orders = table.map((machine) =>
      world.steam.matchmaking.getLobbyMembers(machine.steamId, lobbyIdOf(world, host)).join(),
    );
    expect(new Set(orders).size).toBeGreaterThan(1);
    expect(table.map((machine) => machine.seats)).toEqual(Array(4).fill(['H', 'C', 'B', 'A']));
    expect(world.seatKeys(host.table.code)).toEqual(['H', 'C', 'B', 'A']);
  });

  test('J14: without Steam LOCAL works and STEAM says why; with it, a reload keeps the session', async () => {
    const world = new World('local');
    const [host, a] = await world.lobby('HA');
    expect(await a.try('useBackend', { backend: 'steam' })).toMatch(/^Steam is not running/);
    expect([a.state.backend, a.status]).toEqual(['local', 'joined']);

    for (const machine of [host, a]) {
      world.steam.setSteamRunning(machine.steamId, true);
      await machine.do('useBackend', { backend: 'steam' });
    }
    expect([a.status, a.notice, a.state.steamProblem, a.log.at(-1)]).toEqual([
      'offline',
      null,
      null,
      'Switched connection type',
    ]);
    await world.host(host);
    await world.join(a, host);
    a.closePage();
    await world.run(10_000);
    await a.openPage();
    expect([a.status, a.seats]).toEqual(['joined', ['H', 'A']]);
  });

  test('a refused join suggests asking for an invite', async () => {
    const world = new World('steam');
    const a = await world.add('A');
    await a.do('join', { code: EXPIRED_LOBBY });
    await world.until(() => a.notice, 1000);
    expect(a.logged('Ask your friend for an invite')).toBe(1);
  });

  test('hosting ends after 12 s if Steam will not make a lobby, and the log says why', async () => {
    const world = new World('steam');
    const host = await world.add('H', { flatApi: false });
    world.steam.dropFromLobbies(host.steamId, 60_000);
    await host.do('host');
    expect(await world.until(() => host.notice)).toBeCloseTo(12_000, -2);
    expect(host.notice).toBe('Could not start hosting (see the log)');
    expect(host.logged('Steam could not make a lobby: access denied')).toBeGreaterThan(0);
  });
});

test('a page’s game opens no socket until GAMES NEARBY is shown, and a solo run none at all', async () => {
  const world = new World('local');
  const [host] = await world.lobby('H');
  const a = await world.add('A', { draws: true });
  await a.do('playSolo');
  await world.run(2000);
  await a.do('leave');
  await world.run(2000);
  expect([a.nextPort, a.network.openCount, a.state.nearby]).toEqual([50_000, 0, []]);
  await a.do('watchNearby', { on: true });
  await world.until(() => a.state.nearby[0]?.code === host.table.code);
  await a.do('watchNearby', { on: false });
  expect(a.network.openCount).toBe(0);
});
