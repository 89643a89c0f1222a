import { once } from 'node:events';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { ROOT } from '../../tools/paths';
import { type PracticeSteam, QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam/index';
import { tableStories } from '../processes/support/stories';
import { arrive, type Backend, gather, host, idsOf, seated } from '../processes/support/table';
import { type HeadlessPlayer, startHeadless, stopAll, TestProcess } from '../support/processes';

const POLL = { timeout: 60_000, interval: 25 };

let steam: PracticeSteam;
const STEAM: Backend = { id: 'steam', envOf: (name) => steam.account(name).env };

beforeEach(async ({ skip }) => {
  const reason = whyUnavailable();
  skip(reason !== null, reason);
  steam = await startPracticeSteam({ quirks: QUICK_QUIRKS, deliverInvites: true });
  return () => steam.stop();
});
afterEach(stopAll);

const lobbyOf = (player: HeadlessPlayer) => steam.lobbies().find(({ members }) => members.includes(player.state.me));

/** Waits until the players see themselves in these seats, and Steam's lobby metadata says the same. */
async function seatedOnSteam(players: HeadlessPlayer[]) {
  await seated(players);
  const seatsInMetadata = () => {
    // Steam does not keep the case of a key.
    const data = new Map(Object.entries(lobbyOf(players[0]).data).map(([key, value]) => [key.toUpperCase(), value]));
    return ['P0', 'P1', 'P2', 'P3'].map((key) => data.get(key) ?? '');
  };
  await expect.poll(seatsInMetadata, POLL).toEqual([...idsOf(players), '', '', ''].slice(0, 4));
}

describe('on Practice Steam', () => {
  tableStories(STEAM);

  it('P0 to P3 follow joins, leaves and a change of host, and the last one out closes the lobby', async () => {
    const [hal, ann, bea, cal] = await gather(STEAM, 4);
    const { code } = hal.state;
    expect(code).toMatch(/^\w{4}-\w{4}$/);
    expect(hal.state.seats[1]).toMatchObject({ id: steam.account('Ann').id, name: 'Ann' });
    expect(lobbyOf(hal)).toMatchObject({ type: 1, limit: 16, joinable: true });
    await seatedOnSteam([hal, ann, bea, cal]);

    ann.send('leave');
    await seatedOnSteam([hal, bea, cal]);
    hal.send('leave');
    await seatedOnSteam([bea, cal]);
    ann.send(`join ${code.toLowerCase().replace('-', ' ')}`);
    await seatedOnSteam([bea, cal, ann]);
    expect(ann.state.code).toBe(code);

    await Promise.all([bea, cal, ann].map((player) => player.quit()));
    await expect.poll(() => steam.lobbies().flatMap(({ members }) => members), POLL).toEqual([]);
  });

  it('+connect_lobby joins with no command, and a missing or garbled id gives a reason', async () => {
    const hal = await arrive(STEAM, 'Hal');
    await host(hal);
    const coldStart = (name: string, ...args: string[]) => startHeadless({ name, env: STEAM.envOf(name), args });
    const [ann, ...misled] = await Promise.all([
      coldStart('Ann', '+connect_lobby', lobbyOf(hal).id, '--dev'),
      coldStart('Bea', '+connect_lobby'),
      coldStart('Cal', '+connect_lobby', '10977x', '--dev'),
    ]);
    await ann.waitFor((state) => state.backend === 'steam');
    await seated([hal, ann]);
    for (const player of misled) {
      const state = await player.waitFor(({ notice }) => notice);
      expect(state).toMatchObject({
        status: 'offline',
        notice: expect.stringMatching(/^Could not use that invite: ./),
      });
    }
  });

  it('an invite brings an idle friend over from LOCAL, and is only offered to a busy one', async () => {
    const [hal, ann] = await Promise.all([
      arrive(STEAM, 'Hal'),
      startHeadless({ name: 'Not my persona', env: STEAM.envOf('Ann') }),
    ]);
    await host(hal);
    hal.send('invite');
    await ann.waitFor((state) => state.backend === 'steam');
    await seated([hal, ann]);
    expect(hal.state.seats[1].name).toBe('Ann');

    const bea = await arrive(STEAM, 'Bea');
    await host(bea);
    steam.sendJoinRequest(ann.state.me, lobbyOf(bea).id, bea.state.me);
    const offered = await ann.waitFor((state) => state.joinOffer);
    expect(offered).toMatchObject({ joinOffer: lobbyOf(bea).id, status: 'joined', host: hal.state.me });
    expect(offered.log).toContain('Ignored a Steam join request: already in a game');
  });
});

describe('npm run party', () => {
  it('opens players whose invites reach each other, and Ctrl-C ends them all', async () => {
    const party = new TestProcess('party', [
      process.execPath,
      '--import',
      'tsx',
      join(ROOT, 'tools/party.ts'),
      '2',
      '--quick',
      '--no-open',
    ]);
    const openPage = async (name: string) => {
      const line = await party.until(`${name}’s URL`, () =>
        party.lines.find((text) => text.startsWith(`${name}: http`)),
      );
      const url = new URL(line.split(' ')[1]);
      const socket = new WebSocket(`ws://${url.host}/bridge${url.search}`, { origin: url.origin });
      const request = (name: string, payload = {}) =>
        socket.send(JSON.stringify({ type: 'request', id: 0, name, payload }));
      const page = { state: null, request, closed: once(socket, 'close') };
      socket.on('message', (frame) => (page.state = JSON.parse(frame).state ?? page.state));
      await once(socket, 'open');
      return page;
    };
    const [ada, bo] = await Promise.all([openPage('Ada'), openPage('Bo')]);
    ada.request('useBackend', { backend: 'steam' });
    await expect.poll(() => ada.state?.backend, POLL).toBe('steam');
    ada.request('host');
    await expect.poll(() => ada.state.status, POLL).toBe('hosting');
    ada.request('invite');
    await expect.poll(() => bo.state?.joinRequest?.lobbyId, POLL).toMatch(/^\d+$/);

    expect(await party.kill('SIGINT')).toEqual({ code: 0, signal: null });
    await Promise.all([ada.closed, bo.closed]);
    expect(party.lines).toContain('Ada invited Bo');
  });
});
