import { readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam/index';
import { stopAll, TestProcess } from '../support/processes';

const FOLDER = 'examples/tug-of-war';

afterEach(stopAll);

function start(name: string, args: string[], env = {}) {
  const command = [process.execPath, '--import', 'tsx', `${FOLDER}/main.ts`, name, ...args, '--loopback'];
  const player = new TestProcess(name, command, env);
  const state = () => JSON.parse(player.lines.at(-1) ?? '{}');
  return Object.assign(player, { waitFor: (holds) => player.until(String(holds), () => holds(state()) && state()) });
}

/** The host crashes in a round and comes back, and everyone ends with the same rope. */
async function playThroughACrash(startAs) {
  const ann = startAs('Ann', []);
  const { code } = await ann.waitFor(({ status }) => status === 'hosting');
  const bob = startAs('Bob', [code, '--players', '2']);
  await bob.waitFor(({ status }) => status === 'joined');
  ann.send('start');
  await bob.waitFor(({ playing }) => String(playing) === 'true,true,true,false');
  bob.send('', '2');
  await ann.kill();
  const inherited = await bob.waitFor(({ status }) => status === 'hosting');
  const back = startAs('Ann', [inherited.code]);
  await back.waitFor(({ playing }) => String(playing) === 'true,true,true,false');
  const ends = await Promise.all([bob, back].map((player) => player.waitFor(({ over }) => over)));
  expect(ends.map(({ seats, rope }) => [seats, rope])).toEqual(Array(2).fill([['Bob', 'Ann'], ends[0].rope]));
}

it('is a whole game in under 150 lines', () => {
  const lines = ['game.ts', 'main.ts'].flatMap((file) =>
    readFileSync(`${FOLDER}/${file}`, 'utf8').trimEnd().split('\n'),
  );
  expect(lines.length).toBeLessThan(150);
});

it('gets a lobby, host migration and rejoining, on LOCAL and on Practice Steam', async ({ skip }) => {
  const reason = whyUnavailable();
  skip(reason !== null, reason);
  const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
  try {
    await Promise.all([
      playThroughACrash(start),
      playThroughACrash((name, args) => start(name, [...args, '--steam'], steam.account(name).env)),
    ]);
  } finally {
    await stopAll();
    await steam.stop();
  }
});
