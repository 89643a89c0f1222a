import { describe, expect, test } from 'vitest';
import { World } from '../support/world';

const STRANGER = { stranger: true };

/** A friends-only table of H and A, and a stranger S who has asked to join it. */
async function knocking(quirks = {}, prepare = null) {
  const world = new World('steam', { quirks });
  const [host, a] = await world.lobby('HA', { H: { draws: true } });
  const s = await world.add('S', STRANGER);
  await prepare?.(world, host, a, s);
  await s.do('join', { code: host.table.code });
  return { world, host, a, s };
}

/** Who at the table has given the outsider a packet, or the chance to learn their address. */
const exposedTo = (world, outsider, table) =>
  table.filter(({ steamId }) => world.steam.hasAccepted(steamId, outsider.steamId)).map(({ label }) => label);

describe('WHO CAN JOIN', () => {
  test('a window’s table is for friends, and a script’s, or one without the flat API, for anyone', async () => {
    const world = new World('steam');
    const policies = [];
    for (const options of [{ draws: true }, {}, { draws: true, flatApi: false }]) {
      const host = await world.add(`H${policies.length}`, options);
      await world.host(host);
      await world.join(await world.add(`S${policies.length}`, { stranger: policies.length > 0 }), host);
      policies.push(host.table.settings.whoCanJoin);
    }
    expect(policies).toEqual(['friends', 'anyone', 'anyone']);
  });

  test('a stranger knocks: the host sees the name, nothing passes, and LET IN seats them', async () => {
    const { world, host, a, s } = await knocking({ personaDelayMs: [1500, 1500] });
    await world.until(() => host.table.knocks.length > 0);
    expect(host.table.knocks).toEqual([{ id: s.id, name: null }]);
    await world.run(60_000);
    expect([host.table.knocks, s.status, s.state.waitingFor]).toEqual([
      [{ id: s.id, name: 'S' }],
      'connecting',
      'approval',
    ]);
    expect([exposedTo(world, s, [host, a]), host.seats]).toEqual([[], ['H', 'A']]);
    expect(await a.try('answerKnock', { id: s.id, admit: true })).toBe('Only the host can do that');

    await host.do('answerKnock', { id: s.id, admit: true });
    await world.until(() => s.status === 'joined', 1500);
    expect([host.seats, host.table.knocks]).toEqual([['H', 'A', 'S'], []]);
    expect(await host.try('answerKnock', { id: s.id, admit: true })).toContain('is knocking');

    await s.do('leave');
    await world.run(2000);
    await world.join(s, host);
  });

  test('TURN AWAY tells them so without a packet, and they cannot pester the host for a minute', async () => {
    const { world, host, a, s } = await knocking();
    await world.until(() => host.table.knocks.length > 0);
    await host.do('answerKnock', { id: s.id, admit: false });
    await world.until(() => s.notice, 2000);
    expect(s.notice).toBe('The host did not let you in');

    const seen = host.states.length;
    await s.do('join', { code: host.table.code });
    await world.until(() => s.notice === 'The host did not let you in', 2000);
    await world.run(61_000);
    expect(host.states.slice(seen).flatMap(({ table }) => table.knocks)).toEqual([]);
    expect([exposedTo(world, s, [host, a]), world.steamLobby(host.table.code).members.length]).toEqual([[], 2]);
    await s.do('join', { code: host.table.code });
    await world.until(() => host.table.knocks.length === 1, 3000);
  });

  test('a knock goes when its player cancels, and ends by itself after two minutes', async () => {
    const { world, host, s } = await knocking();
    await world.until(() => host.table.knocks.length > 0);
    await s.do('leave');
    await world.until(() => host.table.knocks.length === 0, 1000);
    await s.do('join', { code: host.table.code });
    expect(await world.until(() => s.notice, 130_000)).toBeGreaterThan(120_000);
    expect(s.notice).toBe('The host did not answer your knock');
  });

  test('a friend of a guest walks in, and the host never sees a knock', async () => {
    const befriend = (world, _, a, s) => world.steam.persona(s.steamId, { friends: [a.steamId] });
    const { world, host, s } = await knocking({}, befriend);
    await world.until(() => s.status === 'joined', 2000);
    expect(host.states.flatMap(({ table }) => table?.knocks ?? [])).toEqual([]);
  });

  test('changing to anyone lets in whoever is knocking, during a run too', async () => {
    const { world, host, s } = await knocking({}, (_, host) => host.do('start'));
    await world.until(() => host.table.knocks.length > 0);
    await host.do('setSettings', { whoCanJoin: 'anyone' });
    await world.until(() => s.status === 'joined', 2000);
  });

  test.each([
    ['the host', 'friends'],
    ['the host', 'anyone'],
    ['a guest', 'friends'],
    ['a guest', 'anyone'],
  ])('someone whom %s has blocked never gets into a table for %s', async (blocker, whoCanJoin) => {
    const { world, host, a, s } = await knocking({}, async (world, host, a, s) => {
      await host.do('setSettings', { whoCanJoin });
      world.steam.persona(s.steamId, { friends: [host.steamId, a.steamId] });
      world.steam.persona((blocker === 'the host' ? host : a).steamId, { blocked: [s.steamId] });
    });
    await world.until(() => s.notice, 3000);
    expect([s.notice, exposedTo(world, s, [host, a])]).toEqual(['The host did not let you in', []]);
    expect(host.states.flatMap(({ table }) => table?.knocks ?? [])).toEqual([]);
  });

  test('a friend who joins meanwhile gives nothing to the stranger who is waiting', async () => {
    const { world, host, s } = await knocking({ linkSetupMs: [3000, 3000] });
    const b = await world.add('B');
    await world.join(b, host);
    await world.run(3000);
    expect([exposedTo(world, s, [host, b]), s.state.waitingFor]).toEqual([[], 'approval']);
  });

  test('a stranger whose modified game sends regardless is never read', async () => {
    const { world, host, a, s } = await knocking();
    // As after an earlier game together: Steam's sessions cannot be closed.
    for (const { steamId } of [host, a]) world.steam.networking.acceptP2PSession(steamId, s.steamId);
    const answers = [];
    for (const machine of [host, a]) machine.onSend = (packet, to) => void (to === s.id && answers.push(packet));
    await world.run(10_000);
    expect([answers, host.seats, host.state.dropped > 0]).toEqual([[], ['H', 'A'], true]);
  });

  test('the next host inherits a knock, even if Steam makes the stranger the lobby’s owner', async () => {
    const { world, host, a, s } = await knocking();
    await world.until(() => a.table.knocks.length > 0 && s.state.waitingFor === 'approval');
    const lobby = world.steamLobby(host.table.code).id;
    world.steam.moveLobbyOwner(lobby, s.steamId);
    await host.do('leave');
    await world.run(8000);
    expect([a.status, a.table.knocks.length, world.steam.lobby(lobby).owner]).toEqual(['hosting', 1, a.id]);
    expect(exposedTo(world, s, [host, a])).toEqual([]);
    await a.do('answerKnock', { id: s.id, admit: true });
    await world.until(() => s.status === 'joined', 2000);
  });
});
