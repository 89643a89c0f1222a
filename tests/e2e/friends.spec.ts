import { startHeadless } from '../support/processes';
import { audit, expectAccessible, expectLayoutHolds } from './support/audit';
import { FakePad } from './support/fake-pad';
import { befriend, expect, headlessHost, test } from './support/fixtures';
import { expectToastsClear } from './support/toasts';
import { button } from './support/game-window';
import { watchStates } from './support/held-state';

/** MOONSHOT_LINK_MS=15000 plays the story with links as slow as Steam's can be. */
const LINK_MS = Number(process.env.MOONSHOT_LINK_MS ?? 1000);
const [WIDEST, LONG] = ['W', 'M'].map((letter) => letter.repeat(32));
const AT_LEISURE = { mayScroll: true };
const PERSONA_STATES = { offline: 0, online: 1 };

test('two invited friends and a stranger who knocked finish the run that their host quits', async ({
  steam,
  openWindow,
}) => {
  steam.setQuirks({ overlayDelayMs: null, linkSetupMs: [LINK_MS, LINK_MS], personaDelayMs: [200, 2000] });
  const args = ['--speed', '10'];
  const accounts = befriend(steam, 'Hal', 'Ann', 'Bob');
  const [hal, ann, bob, sid] = await Promise.all([
    openWindow({ env: accounts[0].env, args }),
    openWindow({ env: accounts[1].env, args, load: false }),
    startHeadless({ env: accounts[2].env, args }),
    openWindow({ env: steam.account('Sid').env, args, load: false }),
  ]);
  const seen = [ann, sid].map(({ page }) => watchStates(page));
  await Promise.all([ann.load(), sid.load()]);
  const annRead = await ann.recordText();
  await Promise.all([hal.openLobby(), sid.openLobby()]);
  const code = await hal.host();

  await test.step('the host invites two friends from the list', async () => {
    await hal.press('INVITE FRIENDS');
    await expect(hal.friendRows).toHaveText([/Ann.*In Moonshot Derby/, /Bob.*In Moonshot Derby/]);
    await expect(hal.button('USE STEAM’S OVERLAY')).toBeHidden();
    await hal.page.keyboard.press('ArrowDown');
    await expect(hal.button('Invite Ann')).toBeFocused();
    await hal.page.keyboard.press('Enter');
    await hal.press('Invite Bob');
    await expect(hal.friendRows).toHaveText([/At this table/, /At this table/]);
    await hal.press('DONE');
  });

  await test.step('a stranger knocks, and no packet passes until the host lets them in', async () => {
    await sid.join(code);
    await expect(sid.page.getByTestId('waiting')).toHaveText('The host has been asked to let you in.');
    await expect(hal.knockOf('Sid').locator('img')).toBeVisible();
    await audit(sid.page, 'the wait for the host', AT_LEISURE);
    await expect(ann.button('LET IN')).toBeHidden();
    expect(accounts.filter(({ id }) => steam.hasAccepted(id, steam.account('Sid').id))).toEqual([]);
    await button(hal.knockOf('Sid'), 'LET IN').click();
    await expect(sid.page.getByTestId('waiting')).toContainText('up to 20 seconds');
    await expect(sid.seats.locator('img')).toHaveCount(4);
    await sid.openTab('TABLE');
    await expect(sid.page.getByRole('group', { name: 'WHO CAN JOIN' })).toContainText('Friends of anyone here');
  });

  await hal.press('START RUN');
  await Promise.all([hal, ann, sid].map((player) => player.expectPlaying()));
  await expect(hal.hud).toHaveAttribute('data-phase', /windup|pitch|flight/);
  await hal.game.kill('SIGTERM');
  expect(bob.state.run?.result).toBeNull();

  await Promise.all([ann.waitForResults(), sid.waitForResults()]);
  const { run, host, seats } = await bob.waitFor((state) => state.run?.result);
  expect(run.check.frame).toBeGreaterThan(0);
  expect(seats.flatMap((seat) => seat?.name ?? []).sort()).toEqual(['Ann', 'Bob', 'Sid']);
  for (const newest of seen) {
    expect(newest.renderState.check).toEqual(run.check);
    expect(newest.state).toMatchObject({ desyncs: 0, table: { host } });
  }
  expect(await annRead()).toMatch(/(is|are) the host now/);
  await expect(ann.card('Results').getByTestId('avatar').locator('img')).toHaveCount(3);
  await audit(ann.page, 'the results with avatars');
});

test('a pad finds and invites one of 1,000 friends, in a list that stays small and still', async ({
  steam,
  openWindow,
}) => {
  const { id, env } = steam.account('Sam');
  const names = Array.from({ length: 998 }, (_, index) => `Pal ${index}`);
  const pals = steam.addFriends(id, names, { state: PERSONA_STATES.online });
  steam.addFriends(id, ['M' + WIDEST.slice(1)], { hasAvatar: false });
  const [zoe] = steam.addFriends(id, ['Zoë'], { state: PERSONA_STATES.offline });
  const sam = await openWindow({ env, args: ['--dev'], load: false });
  const pad = await FakePad.plugInto(sam.page);
  await sam.load();
  await sam.openLobby();
  await sam.host();
  await pad.choose(sam.button('INVITE FRIENDS'));
  await expect(sam.friendRows.first().getByRole('button').first()).toBeFocused();
  await expect(sam.friendRows).toHaveCount(10);
  await expect(sam.card('INVITE FRIENDS')).toContainText('1–10 of 1,000');
  await pad.expectToReachAll(sam.card('INVITE FRIENDS'));

  await test.step('a refresh moves no row while the focus is in the list', async () => {
    await pad.steerTo(sam.button('Invite Pal 0'));
    steam.persona(pals[0], { state: PERSONA_STATES.offline });
    await expect(sam.friendRows.nth(1)).toHaveText(/Pal 0.*Offline/);
    await expect(sam.button('Invite Pal 0')).toBeFocused();
    expect(sam.timesRequested('getAvatar')).toBeLessThan(50);
  });
  await audit(sam.page, 'the friends list', AT_LEISURE);

  await pad.type(sam.page.getByLabel('Find a name'), 'zoe');
  await pad.choose(sam.button('Invite Zoë'));
  await expect(sam.button('Invite sent to Zoë')).toBeFocused();
  await expect.poll(() => steam.persona(zoe).invites).toMatchObject([{ from: id }]);
  await pad.tap('B');
  await expect(sam.button('INVITE FRIENDS')).toBeFocused();

  await test.step('the pause card has the same list, and Steam can go offline under it', async () => {
    await sam.press('START RUN');
    await sam.expectPlaying();
    await pad.tap('Start');
    await pad.choose(sam.button('INVITE FRIENDS'));
    await expect(sam.friendRows).toHaveCount(10);
    steam.setOnline(id, false);
    await expect(sam.card('INVITE FRIENDS')).toContainText('Steam is offline');
    await pad.tap('B');
    await sam.press('SAVE AND QUIT');
    await expect(sam.text('Steam is offline. Friends')).toBeVisible();
    await audit(sam.page, 'the title while Steam is offline', AT_LEISURE);
  });
});

test('knocks, an offer and friends’ tables fit every window, and are answered by pad', async ({
  steam,
  openWindow,
}) => {
  const [me, friend] = befriend(steam, WIDEST, LONG);
  const strangers = ['K' + LONG.slice(1), 'J' + LONG.slice(1), 'Lou', 'Max'];
  const [sam, , ...knockers] = await Promise.all([
    openWindow({ env: me.env, args: ['--dev'], load: false }),
    headlessHost({ env: friend.env }),
    ...strangers.map((name) => startHeadless({ env: steam.account(name).env })),
  ]);
  const [otherLobby] = steam.lobbies();
  const pad = await FakePad.plugInto(sam.page);
  await sam.load();

  await test.step('JOIN on the title is one click, even from LOCAL', async () => {
    await sam.openLobby();
    await expect(sam.button(`Join ${LONG}`)).toBeVisible();
    await audit(sam.page, 'the co-op screen’s friends', AT_LEISURE);
    await sam.press('LOCAL', 'BACK');
    await expect(sam.button(`Join ${LONG}`)).toBeVisible();
    await audit(sam.page, 'the title’s friends', AT_LEISURE);
    await sam.press(`Join ${LONG}`);
    await sam.expectSeated(LONG, WIDEST);
    await sam.openTab('TABLE');
    await sam.press('LOCAL');
    await expect(sam.card('LEAVE THIS TABLE?')).toContainText('The others carry on without you');
    await pad.choose(sam.button('STAY'));
    await pad.tap('B');
    await pad.choose(sam.button('LEAVE'));
  });

  await sam.openLobby();
  const code = await sam.host();
  for (const knocker of knockers) {
    knocker.send('use steam', `join ${code}`);
    await knocker.waitFor(({ waitingFor }) => waitingFor === 'approval');
  }
  await expect(sam.messages).toContainText('4 WANT TO JOIN');
  await audit(sam.page, 'knocks in the lobby', AT_LEISURE);
  await expectToastsClear(sam.page, 'the lobby');
  await pad.choose(button(sam.knockOf(strangers[0]), 'TURN AWAY'));
  await knockers[0].waitFor(({ notice }) => notice === 'The host did not let you in');

  await sam.press('Full 5 innings', 'START RUN');
  await sam.expectPlaying();
  await expect(sam.messages).toContainText(/Press \w+ to answer/);
  await pad.tap('Start');
  await expect(sam.button('RESUME')).toBeFocused();
  await pad.expectToReachAll(sam.messages);
  await audit(sam.page, 'knocks beside the pause card');

  await test.step('a taken offer waits beside the run, can be cancelled, and leads to the other lobby', async () => {
    const takeOffer = async () => {
      steam.sendJoinRequest(me.id, otherLobby.id, friend.id);
      await expect(sam.messages).toContainText(`${LONG}invited you`);
      await pad.choose(sam.button('LEAVE AND JOIN'));
    };
    steam.setQuirks({ callDelayMs: [60_000, 60_000] });
    const cancel = async () => {
      await pad.choose(sam.button('CANCEL'));
      await expect(sam.button('CANCEL')).toBeHidden();
      await expect(sam.card('PAUSED')).toBeVisible();
    };
    // The wait times out in real time, so each check has a wait of its own.
    for (const check of [
      () => expect(sam.messages).toContainText('Waiting for Steam’s lobby'),
      () => expectLayoutHolds(sam.page, 'a taken offer beside a knock', {}),
      () => expectAccessible(sam.page, 'a taken offer beside a knock'),
      () => expectToastsClear(sam.page, 'the pause card'),
    ]) {
      await takeOffer();
      await expect(sam.button('CANCEL')).toBeFocused();
      await check();
      await cancel();
    }

    await pad.choose(button(sam.knockOf(strangers[1]), 'LET IN'));
    await knockers[1].waitFor(({ status }) => status === 'joined');
    steam.setQuirks({ callDelayMs: [30, 200] });
    await takeOffer();
    await sam.expectSeated(LONG, WIDEST);
  });
});
