import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { ROOT } from '../../tools/paths';
import { type PracticeSteam, QUICK_QUIRKS } from '../../tools/practice-steam';
import { practiceSteam } from '../support/practice-steam';
import { startHeadless, stopAll, TestProcess } from '../support/processes';

let steam: PracticeSteam;

beforeEach(async (context) => {
  steam = await practiceSteam(context, { quirks: QUICK_QUIRKS });
});
afterEach(stopAll);

it('a leaderboard’s call keeps its answer from the addon, keeps the pads alive, and loses no invite', async () => {
  const { id, env } = steam.account('Ada');
  const pad = { type: 3, held: [], x: 0, y: 0 };
  steam.setDevices(id, { controllers: [pad] });
  const script = join(ROOT, 'tests', 'steam', 'support', 'held-pump-process.ts');
  const game = new TestProcess('game', [process.execPath, '--import', 'tsx', script], env);
  await game.until('its call', () => game.lines[0]);
  steam.setDevices(id, { controllers: [{ ...pad, held: ['pad_x'] }] });
  steam.sendJoinRequest(id, '109775241000000001');
  game.send('go on');
  expect(JSON.parse(await game.until('its report', () => game.lines[1]))).toEqual({
    during: { held: [2], invites: [] },
    answer: { ok: true, value: null },
    invites: ['109775241000000001'],
  });
});

it('a script browses the Workshop, subscribes and picks a park, is told of a broken one, and reads a board', async () => {
  const [{ id, env }, { id: owner }] = [steam.account('Ada'), steam.account('Sam')];
  const park = readFileSync('examples/regatta.park.json');
  const good = steam.addWorkshopItem({ owner, title: 'Régate ⛵', votesUp: 3, files: { 'park.json': park } });
  const broken = steam.addWorkshopItem({ owner, title: 'Empty' });
  steam.setLeaderboardEntry('moonshot-derby-endless-moon-pro-r2', owner, { score: 77, file: Uint8Array.of(1) });
  const ada = await startHeadless({ env });

  ada.send(
    'board endless moon pro world',
    'workshop browse gate',
    `workshop subscribe ${good}`,
    `workshop subscribe ${broken}`,
    'use steam',
  );
  const countInstalled = () => {
    ada.send('workshop subscriptions');
    return ada.state.workshop?.subscriptions.filter((each) => each.park ?? each.problem).length;
  };
  await expect.poll(countInstalled, { timeout: 60_000 }).toBe(2);
  const { workshop, board } = await ada.waitFor((state) => state.board.rows?.[0]?.replay === 'mismatch');
  expect([board.rows, workshop.items, workshop.subscriptions[0].problem]).toMatchObject([
    [{ rank: 1, score: 77, user: { name: 'Sam' } }],
    [{ id: good, title: 'Régate ⛵', votesUp: 3, author: { id: owner } }],
    'park.json is not a usable park: there is no such file',
  ]);
  ada.send('host');
  await ada.waitFor(({ status }) => status === 'hosting');
  ada.send(`workshop park ${good}`, `workshop unsubscribe ${broken}`);
  await ada.waitFor((state) => state.park === JSON.parse(park).name && state.workshop.subscriptions.length === 1);
  steam.spoilServerCall(id, 'subscribe', 'refused');
  expect(await ada.refusalOf(`workshop subscribe ${broken}`)).toBe('Steam refused: access denied');
});
