import { describe, expect, test, vi } from 'vitest';
import { FRIENDS_PER_SLICE } from '../../src-main/app/steam/friend-list';
import { PersonaState } from '../../tools/practice-steam/world';
import { expectInStep } from '../support/agreement';
import { BACKENDS, World } from '../support/world';

async function friendsOf(world, machine) {
  const reading = machine.do('listFriends');
  await world.run(1000);
  return reading;
}

describe('Steam friends', () => {
  test('are listed with those in this game first, and the code of any table that they are at', async () => {
    const world = new World('steam');
    const [host] = await world.lobby('H');
    await world.add('Idle');
    const me = await world.add('Me');
    await world.add('Stranger', { stranger: true });
    const { steam } = world;
    steam.addFriends(me.steamId, ['Asleep'], { state: PersonaState.Offline });
    steam.addFriends(me.steamId, ['Away'], { state: PersonaState.Away });
    steam.addFriends(me.steamId, ['Elsewhere'], { inOtherGame: true });
    const [blocked] = steam.addFriends(me.steamId, ['Blocked', 'zed 10', 'Zed\n9']);
    steam.persona(me.steamId, { blocked: [blocked] });
    expect((await friendsOf(world, me)).map(({ name, state, code }) => [name, state, code])).toEqual([
      ['H', 'inGame', host.table.code],
      ['Idle', 'inGame', null],
      ['Zed 9', 'online', null],
      ['zed 10', 'online', null],
      ['Elsewhere', 'inOtherGame', null],
      ['Away', 'away', null],
      ['Asleep', 'offline', null],
    ]);
  });

  test('a thousand are read a few at a time, once for all who ask', async () => {
    const world = new World('steam');
    const me = await world.add('Me');
    world.steam.addFriends(
      me.steamId,
      Array.from({ length: 1000 }, (_, index) => `Friend ${index}`),
    );
    const looks = vi.spyOn(world.steam.friends, 'nameOf');
    const readings = [me.do('listFriends'), me.do('listFriends')];
    expect(looks).toHaveBeenCalledTimes(FRIENDS_PER_SLICE);
    await world.run(1000);
    expect([(await readings[0]).length, (await readings[1]).length, looks.mock.calls.length]).toEqual([
      1000, 1000, 1000,
    ]);
  });

  test('with the overlay off, the dialog says so and INVITE still brings the friend', async () => {
    const world = new World('steam', { quirks: { overlayDelayMs: null } });
    const [host] = await world.lobby('H', { H: { draws: true } });
    const [a, s] = [await world.add('A'), await world.add('S', { stranger: true })];
    await host.do('invite');
    await world.run(2000);
    expect([host.state.steam, host.logged('overlay is off'), a.status]).toEqual([
      { online: true, overlay: false, friends: true, remotePlay: true },
      1,
      'offline',
    ]);
    expect(await host.try('invite', { id: s.id })).toBe(`None of your Steam friends has the id ${s.id}`);
    await host.do('invite', { id: a.id });
    await world.until(() => a.status === 'joined');
  });

  test('an avatar comes once Steam has fetched it', async () => {
    const world = new World('steam', { quirks: { personaDelayMs: [500, 500] } });
    const me = await world.add('Me');
    const [pictured] = world.steam.addFriends(me.steamId, ['A']);
    const [blank] = world.steam.addFriends(me.steamId, ['B'], { hasAvatar: false });
    const avatars = () => Promise.all([pictured, blank].map((id) => me.do('getAvatar', { id })));
    expect(await avatars()).toEqual([null, null]);
    await world.run(600);
    expect(await avatars()).toEqual([{ width: 64, height: 64, rgba: expect.any(String) }, null]);
  });

  test('without the flat API the game plays as before, and says what it cannot do', async () => {
    const world = new World('steam');
    const bare = { flatApi: false };
    const [host, a] = await world.playing('HA', {}, { H: bare, A: bare });
    expect(host.state.steam).toEqual({ online: true, overlay: null, friends: false, remotePlay: false });
    expect(await host.try('listFriends')).toContain('cannot be read');
    expect(await host.try('invite', { id: a.id })).toContain('cannot be read');
    await expectInStep(world, [host, a]);
  });

  test('Steam is told who played together, and not who only waited or watched', async () => {
    const world = new World('steam');
    const [host, a] = await world.lobby('HA');
    const watcher = await world.add('W');
    const playedWith = () => [host, a, watcher].map(({ steamId }) => world.steam.persona(steamId).playedWith);
    await world.run(1000);
    expect(playedWith()).toEqual([[], [], []]);
    await host.do('start');
    await world.join(watcher, host, true);
    await world.run(2000);
    expect(playedWith()).toEqual([[a.id], [host.id], []]);
  });

  test.each(['leaves', 'crashes'])('when the host %s, the lobby’s owner follows', async (how) => {
    for (let seed = 1; seed <= 4; seed++) {
      const world = new World('steam', { seed, quirks: { crashLingerMs: 5000 } });
      const [host, a] = await world.lobby('HABC');
      if (how === 'leaves') await host.do('leave');
      else host.crash();
      await world.run(8000);
      expect([a.status, world.steamLobby(a.table.code).owner]).toEqual(['hosting', a.id]);
    }
  });

  test('if Steam will not change the owner, whoever has the lobby writes the seats', async () => {
    const world = new World('steam', { quirks: { allowsOwnerChange: false } });
    const [host, a, b] = await world.lobby('HAB');
    world.steam.moveLobbyOwner(world.steamLobby(host.table.code).id, b.steamId);
    await host.do('leave');
    await world.run(3000);
    expect([world.steamLobby(a.table.code).owner, world.seatKeys(a.table.code)]).toEqual([
      b.id,
      ['A', 'B', null, null],
    ]);
  });
});

describe.each(BACKENDS)('an invite to a player who is in a run on %s', (backend) => {
  /** A is playing with B when G, who hosts on STEAM, invites them. */
  async function invited(options = {}) {
    const world = new World(backend);
    const [b, a] = await world.playing('BA', {}, { A: { steamRunning: true, ...options } });
    const g = await world.add('G', { steamRunning: true });
    await g.do('useBackend', { backend: 'steam' });
    await world.host(g);
    await g.do('invite', { id: a.steamId });
    await world.until(() => a.state.joinRequest?.offered);
    const answer = (answer) => a.do('answerJoinRequest', { serial: a.state.joinRequest.serial, answer });
    return { world, a, b, g, answer };
  }

  test('names its sender, and goes away when that lobby closes', async () => {
    const { world, a, g } = await invited();
    await world.run(12_000);
    expect(a.state.joinRequest.from).toEqual({ id: g.steamId, name: 'G' });
    await g.do('leave');
    await world.until(() => a.state.joinRequest === null, 6000);
    expect(a.logged('invited to has closed')).toBe(1);
  });

  test('goes away when that lobby is joined by its code', async () => {
    const { world, a, g } = await invited();
    await a.do('leave');
    await a.do('useBackend', { backend: 'steam' });
    await world.join(a, g);
    expect(a.state.joinRequest).toBe(null);
  });

  test('once taken, moves the player and frees their place', async () => {
    const { world, a, b, g, answer } = await invited();
    await answer('join');
    await world.until(() => a.table?.host === g.id && b.seats.length === 1, 2000);
    expect([a.state.backend, a.state.joinRequest, a.notice, b.table.run.places[1]]).toEqual([
      'steam',
      null,
      null,
      null,
    ]);
    await world.run(3000);
    expect([world.seatKeys(g.table.code), a.status]).toEqual([['G', 'A', null, null], 'joined']);
  });

  const DEAD_ENDS = {
    'has closed': [({ g }) => g.do('leave'), 'its game has ended'],
    'has a crashed host': [({ g }) => g.crash(), 'its game has ended'],
    'turns them away': [
      ({ world, g, a }) => world.steam.persona(g.steamId, { blocked: [a.steamId] }),
      'did not let you in',
    ],
  };
  test.each(Object.keys(DEAD_ENDS))('costs nothing if its game %s', async (fate) => {
    const cast = await invited();
    const { world, a, b, answer } = cast;
    await DEAD_ENDS[fate][0](cast);
    await answer('join');
    await world.until(() => a.state.joinRequest === null, 30_000);
    await world.run(6000);
    expect([a.logged('Could not use that invite'), a.logged(DEAD_ENDS[fate][1]), a.logged('A bot is')]).toEqual([
      1, 1, 0,
    ]);
    expect([a.seats, a.renderState.place, a.state.backend]).toEqual([['B', 'A'], 1, backend]);
    if (backend === 'steam') expect(world.steamLobby(b.table.code).members).toContain(a.id);
    await expectInStep(world, [a, b], 1500);
  });

  test('can be cancelled on the way', async () => {
    const { world, a, b, g, answer } = await invited();
    world.steam.setLinkSetup(a.steamId, g.steamId, 10_000);
    await answer('join');
    await world.until(() => a.state.joinRequest.waitingFor === 'link');
    await answer('dismiss');
    await world.run(15_000);
    expect([a.state.joinRequest, a.seats, g.seats, a.logged('Could not')]).toEqual([null, ['B', 'A'], ['G'], 0]);
    await expectInStep(world, [a, b], 1500);
  });
});

test('a solo run survives an invite that is dead', async () => {
  const world = new World('steam');
  const [host] = await world.lobby('H');
  const a = await world.add('A');
  await a.do('playSolo');
  await host.do('invite', { id: a.id });
  await world.until(() => a.state.joinRequest?.offered);
  const { id } = a.table.run;
  await host.do('leave');
  await a.do('answerJoinRequest', { serial: a.state.joinRequest.serial, answer: 'join' });
  await world.until(() => a.logged('Could not use that invite'));
  expect([a.state.solo, a.table.run.id]).toEqual([true, id]);
});
