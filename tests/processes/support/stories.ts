import { expect, it } from 'vitest';
import { arrive, type Backend, everyone, finishTogether, gather, idsOf, pauseTogether, playOn, seated } from './table';

// What must hold on both backends, with real processes.

const FULL_SPEED = 20;
/** For a story that has to be over before its run is. */
const STROLL = 3;

function runStories(backend: Backend): void {
  it('four players finish a Quick run with equal hashes and scores, and go back to the same lobby', async ({
    annotate,
  }) => {
    const players = await gather(backend, 4, FULL_SPEED);
    players[0].send('start seed=7');
    const begun = await players[0].waitFor((state) => state.run?.frame > 0);
    const startMs = performance.now();
    const run = await finishTogether(players);
    const speed = (run.frame - begun.run.frame) / 60 / ((performance.now() - startMs) / 1000);
    await annotate(`${run.frame} frames at ${speed.toFixed(1)} times real speed`);
    expect(run).toMatchObject({ order: idsOf(players), bots: [false, false, false, false], seed: 7 });
    expect(run.score).toBeGreaterThan(0);

    players[0].send('lobby');
    await everyone(players, (state) => state.run === null);
    await seated(players);
  });

  it('a fifth is refused as full and can watch, and a pause stops all five on one frame', async () => {
    const [players, fifth] = await Promise.all([
      gather(backend, 4, STROLL),
      arrive(backend, 'Wes', { args: ['--speed', String(STROLL)] }),
    ]);
    const { code } = players[0].state;
    players[0].send('start seed=7 innings=5');
    await playOn(players);
    fifth.send(`join ${code}`);
    const refused = await fifth.waitFor((state) => state.notice);
    expect(refused).toMatchObject({ status: 'offline', notice: 'The host refused: the game is full', watchCode: code });

    fifth.send(`watch ${code}`);
    const watching = await fifth.waitFor((state) => state.status === 'watching' && state.run?.frame > 0);
    expect(watching).toMatchObject({ notice: null, watchers: [{ id: watching.me, name: 'Wes' }] });
    expect(await fifth.refusalOf('pause')).toBe('Only players can do that');
    await pauseTogether([...players, fifth], players[2]);
    players[1].send('resume');
    await playOn(players);
  });

  it('a killed player starts again, rejoins, and takes their place back from the bot', async () => {
    const [hal, ann, bea] = await gather(backend, 3, STROLL);
    hal.send('start seed=7 innings=5');
    await playOn([hal, ann, bea]);
    const { order } = hal.state.run;
    await ann.kill('SIGKILL');
    await everyone([hal, bea], (state) => state.run.bots[1]);
    expect(hal.state.run.order).toEqual(order);

    const back = await arrive(backend, 'Ann', { profile: ann.profile, args: ['--speed', String(STROLL)] });
    expect(back.state).toMatchObject({ me: ann.state.me, canRejoin: true });
    back.send('rejoin');
    await seated([hal, bea, back]);
    await playOn([hal, bea, back]);
    await pauseTogether([hal, bea, back], back);
    expect(back.state.run.order).toEqual(order);
  });
}

function hostLeavingStories(backend: Backend): void {
  it('the run outlives two hosts killed in turn, and the last two finish with equal hashes', async () => {
    const players = await gather(backend, 4, FULL_SPEED);
    const order = idsOf(players);
    players[0].send('start seed=11');
    while (players.length > 2) {
      await playOn(players);
      await players.shift().kill('SIGKILL');
      await seated(players);
    }
    expect(await finishTogether(players)).toMatchObject({ order, bots: [true, true, false, false] });
  });

  it('under "claim" the one who claims hosts, and under "end" the game ends with its host', async () => {
    const [hal, ann, bea] = await gather(backend, 3);
    hal.send('on-host-leave claim');
    await everyone([ann, bea], (state) => state.settings.onHostLeave === 'claim');
    hal.send('leave');
    await everyone([ann, bea], (state) => state.status === 'choosing-host');
    bea.send('claim');
    await seated([bea, ann]);

    bea.send('on-host-leave end');
    await ann.waitFor((state) => state.settings.onHostLeave === 'end');
    expect(await bea.quit()).toEqual({ code: 0, signal: null });
    const ended = await ann.waitFor((state) => state.status === 'offline');
    expect(ended).toMatchObject({ notice: 'The host left the game', code: null, host: null });
  });
}

export function tableStories(backend: Backend): void {
  runStories(backend);
  hostLeavingStories(backend);
}
