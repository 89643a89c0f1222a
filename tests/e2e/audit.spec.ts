import { audit, expectAccessible } from './support/audit';
import { expect, FAST, headlessGuests, headlessHost, test } from './support/fixtures';
import { button } from './support/game-window';
import { changeStates, interceptStates } from './support/held-state';
import { skipLesson } from './support/lesson';
import { playedProfile } from './support/played-profile';
import { expectToastsClear } from './support/toasts';

const [WIDEST, LONG] = ['W', 'M'].map((letter) => letter.repeat(32));
/** The title and the lobby, and what opens over them. A run's cards must show whole. */
const AT_LEISURE = { mayScroll: true };
const TITLE = { ...AT_LEISURE, smallest: true };
const MOST_REWARDS = {
  maps: [
    { park: 'sandlot', difficulty: 'pro' },
    { park: 'harbor', difficulty: 'rookie' },
  ],
  batters: ['gran', 'maestro', 'mascot'],
  perks: ['tapeMeasure', 'noDoubter', 'demolition'],
  bests: ['score', 'pitch', 'longestFt'],
};
const PAYOUT = { result: 'won', tickets: 54 };

test('every page of the title fits every window and passes axe', async ({ openWindow }) => {
  const sam = await openWindow({ name: WIDEST, args: FAST });
  await expect(sam.button('TAKE THE LESSON')).toBeVisible();
  await sam.press('SETTINGS');
  await sam.openTab('DISPLAY');
  await sam.press('130%', 'DONE');
  // The card could be scrolled by the focus that it takes as it opens.
  await sam.page.reload();
  await expect(sam.button('PLAY SOLO')).toBeFocused();
  await audit(sam.page, 'PLAY', { ...TITLE, inSight: ['CHANGE MODE', 'PLAY SOLO', 'SETTINGS', 'TAKE THE LESSON'] });
  await sam.press('HOW TO PLAY');
  await audit(sam.page, 'HOW TO PLAY', { smallest: true });
  await sam.press('GOT IT', 'SETTINGS');
  for (const tab of ['SOUND', 'DISPLAY', 'ASSISTS', 'CONTROLS', 'HELP']) {
    await sam.openTab(tab);
    await audit(sam.page, tab, TITLE);
  }
  await sam.press('DONE');
  for (const tab of ['CUSTOMIZE', 'PERKS', 'BATTING CAGE', 'INDEX']) {
    await sam.openTab(tab);
    await audit(sam.page, tab, TITLE);
  }
  for (const section of ['Parks', 'Batters', 'Spots', 'Bosses', 'Records']) {
    await sam.press(section);
    await audit(sam.page, section, TITLE);
  }

  await sam.openTab('BATTING CAGE');
  await sam.press('TAKE THE LESSON');
  await skipLesson(sam, () => sam.page.keyboard.press('Tab'));
  for (const [buttons, words] of [
    [[], 'LESSON OVER'],
    [['CHECK TIMING'], 'Too few swings'],
    [['LEAVE THE CAGE', 'GO FOR A MEDAL'], 'No medal this time'],
  ] as const) {
    await sam.press(...buttons);
    await expect(sam.card('Results')).toContainText(words);
    await audit(sam.page, words);
  }

  await sam.press('LEAVE THE CAGE');
  await sam.turnOffDraftTimer();
  await sam.openTab('PLAY');
  await sam.press('PLAY SOLO');
  await expect(sam.draft).toBeVisible();
  await sam.page.keyboard.press('Escape');
  await sam.press('SAVE AND QUIT');
  await expect(sam.savedRun).toBeVisible();
  await audit(sam.page, 'a saved run', { ...TITLE, inSight: ['CONTINUE', 'GIVE UP', 'CHANGE MODE', 'PLAY SOLO'] });

  await sam.game.kill();
  await expect(sam.card('THE GAME HAS STOPPED')).toBeVisible();
  await expectAccessible(sam.page, 'the stopped card');
});

test('the lobby and a run’s cards fit every window and pass axe, with the longest names', async ({ openWindow }) => {
  const ann = await openWindow({ name: WIDEST, profile: playedProfile(), args: FAST, load: false });
  await changeStates(ann.page, ({ player, log }) => {
    if (!player.rewards) return;
    Object.assign(player.rewards, MOST_REWARDS);
    log.push({ serial: 1000, announce: true, message: { code: 'log.endedWhileAway', values: PAYOUT } });
  });
  await ann.load();
  await ann.turnOffDraftTimer();
  await ann.openLobby();
  await audit(ann.page, 'the empty lobby', AT_LEISURE);
  const code = await ann.host();
  const [bob] = await headlessGuests(code, [LONG], { args: FAST });
  await ann.expectSeated(WIDEST, LONG);
  await expect(ann.seats.first().getByRole('img', { name: 'Candy Cane bat' })).toBeVisible();
  await expect(ann.button('Mile-High Mesa')).toHaveAttribute('aria-pressed', 'true');
  await audit(ann.page, 'the lobby', { ...AT_LEISURE, smallest: true, inSight: ['START RUN', 'COPY CODE', 'CHEER'] });
  for (const park of ['Harbor Yard', 'Sandlot Commons']) {
    await ann.press(park);
    await expect(ann.page.getByRole('region', { name: 'MAP' })).toContainText(park);
  }
  await ann.page.getByRole('switch', { name: 'Daily seed' }).click();
  await bob.waitFor(({ settings }) => settings?.park === 'sandlot' && settings.daily);

  await ann.press('START RUN');
  await expect(ann.draft.getByRole('img', { name: 'PICKED' })).toHaveCount(3);
  await audit(ann.page, 'the draft', { smallest: true });
  await ann.page.keyboard.press('Escape');
  await expect(ann.card('PAUSED').getByRole('list', { name: 'PERKS' })).toContainText(LONG);
  await audit(ann.page, 'the pause card');
  await ann.press('GIVE UP');
  await expect(ann.card('GIVE UP THIS RUN?')).toContainText('The table will pass to another player');
  await audit(ann.page, 'the question before giving up');
  await ann.press('KEEP IT', 'RESUME');

  await test.step('a watcher sees all four hands, and has nothing to pick', async () => {
    const wes = await openWindow({ name: 'Wes', args: FAST, nearby: code });
    await wes.openLobby();
    await button(wes.page.getByRole('listitem').filter({ hasText: WIDEST.slice(0, 16) }), 'WATCH').click();
    await expect(wes.draft.getByRole('listitem')).toHaveCount(4);
    await expect(wes.draft.getByRole('button')).toHaveAccessibleName('Chat');
    await audit(wes.page, 'a watcher’s draft');
    await wes.page.keyboard.press('Escape');
    await expect(wes.card('LEAVE THE GAME?')).toBeVisible();
    await expectAccessible(wes.page, 'the leave card');
    await wes.press('LEAVE');
  });
  await ann.perkCards.first().click();

  await ann.waitForResults();
  await expectToastsClear(ann.page, 'the results');
  await expect(ann.page.getByRole('list', { name: 'Rewards' })).toContainText(/\+\d+ tickets/);
  await expect(ann.page.getByRole('list', { name: 'Rewards' })).toContainText('Mascot');
  await expect(ann.page.getByTestId('award').first()).toBeVisible();
  await audit(ann.page, 'the results');
  await ann.press('LEAVE');
  await ann.answer('LEAVE');
  await expect(ann.notice).toBeVisible();
  await audit(ann.page, 'a notice');
});

test('the loading and choose-host cards fit every window and pass axe', async ({ openWindow }) => {
  const [host, ann] = await Promise.all([headlessHost({ name: LONG }), openWindow({ name: WIDEST, load: false })]);
  const holdWhen = await interceptStates(ann.page);
  await ann.load();
  await ann.openLobby();
  await ann.join(host.code);
  await ann.expectSeated(LONG, WIDEST);
  await headlessGuests(host.code, ['Bob']);

  const loading = holdWhen(({ table }) => table?.run?.started === false);
  host.send('on-host-leave claim', 'start innings=5');
  const release = await loading;
  await expect(ann.card('TAKING THE FIELD').getByRole('listitem')).toHaveCount(4);
  await audit(ann.page, 'the loading card');
  release();
  await expect(ann.card('TAKING THE FIELD')).toBeHidden();

  const choosing = holdWhen(({ table }) => table?.claim === 'open');
  await host.quit();
  await choosing;
  await expect(ann.button("I'LL HOST")).toBeEnabled();
  await audit(ann.page, 'the choose-host card');
});
