import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { type Report, stopAll } from '../support/processes';
import { tableStories } from './support/stories';
import { arrive, gather, LOCAL, seated } from './support/table';

afterEach(stopAll);

describe('on LOCAL', () => {
  tableStories(LOCAL);

  it('hosting moves on from a port that is taken', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const taken = squatter.address().port;
    const [hal, ann] = await Promise.all([arrive(LOCAL, 'Hal'), arrive(LOCAL, 'Ann')]);
    hal.send(`host ${taken}`);
    const { code, log } = await hal.waitFor((state) => state.status === 'hosting');
    const used = Number(code.replace('127.0.0.1:', ''));
    // Usually the very next one, but another program may have that too.
    expect(used - taken).toSatisfy((steps) => steps >= 1 && steps <= 10);
    expect(log).toContain(`Port ${taken} is taken; using ${used}`);
    ann.send(`join ${used}`);
    await seated([hal, ann]);
  });

  it('a game nearby is listed, follows its table, and goes with its session', async () => {
    const [[hal, ann], onlooker] = await Promise.all([gather(LOCAL, 2), arrive(LOCAL, 'Oz')]);
    const { code, version } = hal.state;
    // Other games on this machine may be heard as well.
    const listed = (state: Report) => state.nearby.filter((game) => game.code === code);
    const heard = await onlooker.waitFor((state) => listed(state)[0]?.humans === 2);
    expect(listed(heard)).toEqual([
      { name: 'Hal’s game', code, version, sameVersion: true, humans: 2, freeSeats: 2, inProgress: false },
    ]);

    hal.send('start');
    await onlooker.waitFor((state) => listed(state)[0]?.inProgress);
    ann.send('leave');
    await onlooker.waitFor((state) => listed(state)[0]?.humans === 1);
    await hal.kill('SIGKILL');
    await onlooker.waitFor((state) => listed(state).length === 0);
  });
});
