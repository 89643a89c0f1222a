import { dailyEntry, onSteam } from '../support/ranked-runs';
import { expectLayoutHolds } from './support/audit';
import { FakePad } from './support/fake-pad';
import { befriend, expect, FAST, test } from './support/fixtures';
import { button } from './support/game-window';

const LONG = 'W'.repeat(32);

test('a daily is posted and copied, and a friend’s is watched', async ({ steam, openWindow }) => {
  const [ann, bob, cheat] = befriend(steam, 'Ann', 'Bob', LONG);
  const { name, run, entry } = dailyEntry(Date.now(), 'Bob');
  const crew = [{ name: LONG, assists: ['wideWindows'] }, { name: '<b>Kit', assists: [] }, null, null];
  steam.setLeaderboardEntry(name, bob.id, entry);
  steam.setLeaderboardEntry(name, cheat.id, { ...entry, ...onSteam({ ...run, crew, score: 5e12 }) });
  const game = await openWindow({ env: ann.env, args: [...FAST, '--steam-writes'], load: false });
  const { page } = game;
  const pad = await FakePad.plugInto(page);
  await game.load();

  await game.press('SCORES');
  const rows = game.card('LEADERBOARDS').getByRole('listitem');
  await expect(rows).toHaveText([
    /does not give this score.*<b>Kit and 2 bots.*Wider timing.*5T/,
    /Bob.*Replay checked/,
  ]);
  await expectLayoutHolds(page, 'the daily board', { smallest: true, mayScroll: true });
  await pad.expectToReachAll(game.card('LEADERBOARDS'));
  await pad.choose(rows.nth(1).getByRole('button'));
  await game.press('EXIT', 'PLAY THE DAILY');
  await page.keyboard.down('ArrowLeft');
  const score = await game.swingUntilResults();
  await page.keyboard.up('ArrowLeft');

  await expect(page.getByTestId('standing')).toContainText(/(2nd|3rd) among friends, behind/);
  await expectLayoutHolds(page, 'the results of a daily', {});
  await game.press('COPY RESULT');
  await expect(game.button('COPIED')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `\n${score.toLocaleString('en-US')} points`,
  );
  await expect
    .poll(() => steam.leaderboards()[name].find(({ user }) => user === ann.id)?.file?.length)
    .toBeGreaterThan(0);
  await game.press('SCORES');
  await expect(rows.filter({ hasText: 'Ann and 3 bots' })).toContainText('Replay checked');
});

test('a park is published with its picture, updated, subscribed to and picked', async ({ steam, openWindow }) => {
  const game = await openWindow({ env: steam.account('Ann').env, args: ['--steam-writes'], draws: true, load: false });
  const pad = await FakePad.plugInto(game.page);
  await game.load();
  await game.press('MY PARKS', 'NEW PARK', 'Publish to the Workshop');
  await game.page.getByLabel('Description (optional)').fill('<i>Short</i> porch');
  for (const action of ['PUBLISH', 'UPDATE']) {
    await game.press(action);
    await expect(game.text('It is in the Workshop.')).toBeVisible();
  }
  await expect.poll(() => steam.workshopItems()).toMatchObject([{ revision: 3, description: '<i>Short</i> porch' }]);
  const [{ preview, title }] = steam.workshopItems();
  // A picture of one colour takes under 10 kB.
  expect(preview.length).toBeGreaterThan(20_000);

  await game.press('BACK', 'DONE', 'MY PARKS', 'WORKSHOP', 'SUBSCRIBE');
  await expect(game.card('WORKSHOP')).toContainText('<i>Short</i> porch');
  await expect(button(game.card('WORKSHOP'), 'PICK')).toBeEnabled();
  await expectLayoutHolds(game.page, 'the Workshop', { mayScroll: true });
  await pad.expectToReachAll(game.card('WORKSHOP'));
  await pad.choose(button(game.card('WORKSHOP'), 'PICK'));
  await expect(game.page.getByRole('group', { name: 'PARK' })).toContainText(title);
  expect(game.payloadsOf('readPark').at(-1).file).toMatch(/^workshop:\d+$/);
});
