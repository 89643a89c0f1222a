import { afterEach, describe, expect, it } from 'vitest';
import { CLI_FILE } from '../../tools/paths';
import { HeadlessPlayer, startHeadless, stopAll, TestProcess } from '../support/processes';
import { everyone, gather, host, LOCAL, playOn, seated } from './support/table';

afterEach(stopAll);

const CLEAN_EXIT = { code: 0, signal: null };

describe('the headless player', () => {
  it('starts offline on LOCAL, and refuses on the spot what it cannot do, changing nothing', async () => {
    const sam = await startHeadless({ name: 'Sam' });
    const outside = { backend: 'local', status: 'offline', code: null, host: null, seats: [null, null, null, null] };
    const first = {
      ...outside,
      me: expect.stringMatching(/./),
      watchers: [],
      park: 'Sandlot Commons',
      notice: null,
      run: null,
    };
    expect(sam.states[0]).toMatchObject(first);

    expect(await sam.refusalOf('dance')).toContain('Unknown command "dance"');
    expect(await sam.refusalOf('x'.repeat(1_000_000))).toContain('A line has at most');
    expect(await sam.refusalOf('join 99999')).toMatch(/^A port is a number from 1 to 65535, not .*99999/);
    expect(await sam.refusalOf('park moon.json')).toBe('moon.json is not a usable park: there is no such file');
    expect(await sam.refusalOf('rejoin')).toBe('There is no game to rejoin');
    for (const line of [
      'leave',
      'start',
      'lobby',
      'pause',
      'resume',
      'claim',
      'remove 1',
      'park sandlot',
      'on-host-leave end',
    ]) {
      expect(await sam.refusalOf(line), line).toMatch(/not in a game|No run is being played|No host is being chosen/);
    }
    expect(await sam.quit()).toEqual(CLEAN_EXIT);
    expect(sam.state).toMatchObject(first);
  });

  it('says why STEAM cannot be used, and stays on LOCAL', async () => {
    const sam = await startHeadless();
    expect(await sam.refusalOf('use steam')).toBe('Steam is turned off by --no-steam');
    expect(await host(sam)).toMatch(/^127\.0\.0\.1:\d+$/);
  });

  it('works the lobby’s buttons', async () => {
    const [hal, ann] = await gather(LOCAL, 2);
    const { code, me } = hal.state;
    expect(ann.state.code).toBe(code);
    expect(await hal.refusalOf('host')).toBe('Leave this game first');
    expect(await ann.refusalOf('start')).toBe('Only the host can do that');
    expect(await hal.refusalOf('start difficulty=legend')).toContain('locked');

    ann.send('batter zip');
    hal.send('park sandlot');
    const { seats, log } = await hal.waitFor((state) => state.seats[1].batter === 'zip');
    expect(seats).toEqual([
      { id: me, name: 'Hal', batter: 'rook' },
      { id: ann.state.me, name: 'Ann', batter: 'zip' },
      null,
      null,
    ]);
    expect(log).toContain('Ann joined');

    ann.send('leave');
    expect(await ann.waitFor((state) => state.notice)).toMatchObject({
      status: 'offline',
      notice: 'You left the game',
    });
    await seated([hal]);
    expect(await hal.refusalOf('start')).toBe('Waiting for at least one more player.');
    ann.send(`join   ${code}  `);
    await seated([hal, ann]);
    expect(ann.state.notice).toBeNull();

    hal.send(`remove ${ann.state.me}`);
    await ann.waitFor((state) => state.notice === 'The host removed you');
    ann.send(`join ${code}`);
    await ann.waitFor((state) => state.notice?.startsWith('The host refused'));
    expect(hal.errors).toHaveLength(3);
  });

  it('under --dev plays alone on the terms given, and the next run goes back to the defaults', async () => {
    const sam = await startHeadless({ args: ['--dev', '--speed', '100'] });
    await host(sam);
    sam.send('autoplay off', 'start seed=5 difficulty=legend innings=5 series=2');
    const lost = await sam.waitFor((state) => state.run?.result);
    expect(lost.settings).toMatchObject({ difficulty: 'legend', innings: 5, series: 2 });
    expect(lost.run).toMatchObject({ seed: 5, order: [lost.me, null, null, null], bots: [false, true, true, true] });
    expect(lost.run).toMatchObject({ result: 'lost', paused: false, waitingOn: null });
    const { frame: frames, hash } = lost.run.check;
    const checker = new TestProcess('replay', [process.execPath, CLI_FILE, 'replay', lost.run.replay]);
    expect(await checker.exit()).toMatchObject({ code: 0 });
    expect(checker.lines).toEqual([JSON.stringify({ frames, score: lost.run.score, hash, matches: true })]);

    sam.send('autoplay on', 'start');
    const next = await sam.waitFor((state) => state.run?.id !== lost.run.id && state.run?.frame > 0);
    expect(next.settings).toMatchObject({ difficulty: 'rookie', innings: 1, series: 1 });
    expect(next.run.seed).not.toBe(5);
    expect(sam.errors).toEqual([]);
  });

  it('runs a script saved on Windows to its end, which is quit', async () => {
    const sam = new HeadlessPlayer(['headless'], {});
    sam.child.stdin.end('\uFEFFuse local\r\n\r\nbatter zip\r\nbatter tank');
    expect(await sam.exit()).toEqual(CLEAN_EXIT);
    expect([sam.errors, sam.state.batter]).toEqual([[], 'tank']);
  });

  it.skipIf(process.platform === 'win32')(
    'leaves properly at the end of input, on a signal, and when nobody reads it',
    async () => {
      const players = await gather(LOCAL, 4);
      const [hal, ...guests] = players;
      hal.send('start');
      await playOn(players, 30);
      guests[0].child.stdin.end();
      guests[1].child.kill('SIGINT');
      guests[2].child.stdout.destroy();
      expect(await Promise.all(guests.map((guest) => guest.exit()))).toEqual(Array(3).fill(CLEAN_EXIT));
      // A place is freed by a goodbye, and held after a crash.
      await everyone([hal], (state) => state.run.order.filter(Boolean).length === 1);
      expect(guests[0].state.status).toBe('offline');
    },
  );
});
