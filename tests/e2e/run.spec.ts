import { startHeadless } from '../support/processes';
import { expect, FAST, headlessGuests, headlessHost, test } from './support/fixtures';
import type { GameWindow } from './support/game-window';

type Host = Awaited<ReturnType<typeof headlessHost>>;

/** A Full run at its natural speed outlasts any test. */
async function joinAndStart(player: GameWindow, host: Host) {
  await player.openLobby();
  await player.join(host.code);
  await expect(player.status).toHaveText('IN THE LOBBY');
  host.send('start innings=5');
  await player.expectPlaying();
}

test('anyone can pause, the card names them, and a reload comes back to it', async ({ openWindow }) => {
  const [host, ann] = await Promise.all([headlessHost({ name: 'Hal' }), openWindow({ name: 'Ann' })]);
  await joinAndStart(ann, host);

  await ann.page.keyboard.press('Escape');
  await expect(ann.card('PAUSED')).toContainText('You paused the game');
  await expect(ann.page.getByTestId('code')).toHaveText(host.code);
  await host.waitFor(({ run, seats }) => run?.paused && run.pausedBy === seats[1]?.id);
  await ann.press('RESUME');
  await expect(ann.page.getByRole('timer')).toHaveText(/GET READY\s*[123]/);
  await host.waitFor(({ run }) => run?.pausedBy === null);

  host.send('pause');
  await expect(ann.card('PAUSED')).toContainText('Hal paused the game');
  await headlessGuests(host.code, ['Bob']);
  await expect(ann.messages).toContainText('Bob');
  await ann.page.reload();
  await expect(ann.card('PAUSED')).toContainText('Hal paused the game');
  expect(await ann.messages.innerText()).not.toContain('Bob joined');

  await ann.press('SAVE AND QUIT');
  await expect(ann.notice).toHaveText('You left the game');
  await expect(ann.button('PLAY CO-OP'), 'a stray swing would press it and lose the notice').not.toBeFocused();

  await expect(ann.savedRun).toContainText('With Hal');
  await ann.press('GIVE UP');
  await expect(ann.card('GIVE UP THIS RUN?')).toContainText('It pays no tickets');
  await ann.page.keyboard.press('Enter');
  await ann.press('GIVE UP');
  expect([ann.timesRequested('leave'), ann.timesRequested('giveUpSavedRun')]).toEqual([0, 0]);
  await ann.answer('GIVE UP');
  await expect(ann.savedRun).toBeHidden();
});

test('a silent friend is named, and then given to a bot', async ({ openWindow }) => {
  test.skip(process.platform === 'win32', 'Windows cannot suspend a process with a signal');
  const ann = await openWindow({ name: 'Ann' });
  await ann.openLobby();
  const [bob] = await headlessGuests(await ann.host(), ['Bob']);
  await ann.press('Full 5 innings', 'START RUN');
  await ann.expectPlaying();

  const shown = await ann.recordText();
  bob.child.kill('SIGSTOP');
  await expect.poll(shown).toContain('A bot is playing for Bob');
  expect(await shown()).toContain('Waiting on Bob');
});

test('when the host goes, I’LL HOST carries the run on', async ({ openWindow }) => {
  const [host, ann] = await Promise.all([headlessHost({ name: 'Hal' }), openWindow({ name: 'Ann', draws: true })]);
  host.send('on-host-leave claim');
  // Bob sits ahead of Ann, so it would pass to him if her claim were not heard.
  const [bob] = await headlessGuests(host.code, ['Bob']);
  await joinAndStart(ann, host);

  const shown = await ann.recordText();
  await host.kill();
  await ann.press("I'LL HOST");
  expect(await shown()).toContain('Lost the link to the host. Reconnecting…');
  const { run } = await bob.waitFor(({ status, seats }) => status === 'joined' && seats[0]?.name === 'Ann');
  await ann.expectPlaying();
  await bob.waitFor((now) => now.run && run && now.run.frame > run.frame + 60);
  await expect.poll(shown).toContain('You are the host now');
});

test('a full game offers WATCH, and the queue leads to a seat', async ({ openWindow }) => {
  const [host, ann] = await Promise.all([headlessHost({ name: 'Hal' }), openWindow({ name: 'Ann', draws: true })]);
  const [bob] = await headlessGuests(host.code, ['Bob', 'Cy', 'Di']);
  const [eve] = await headlessGuests(host.code, ['Eve'], { verb: 'watch' });
  host.send('start innings=5');

  await ann.openLobby();
  await ann.join(host.code);
  await expect(ann.notice).toHaveText('The host refused: the game is full');
  await ann.press('WATCH');
  await expect(ann.text('1 person is ahead of you')).toBeVisible();
  await ann.expectPlaying();

  await ann.page.keyboard.press('Escape');
  await expect(ann.card('LEAVE THE GAME?')).toBeVisible();
  expect(ann.timesRequested('pause')).toBe(0);
  await ann.press('STAY');

  await eve.quit();
  await expect(ann.text('The next free seat is yours')).toBeVisible();
  await bob.quit();
  await host.waitFor(({ seats }) => seats[3]?.name === 'Ann');
  await expect(ann.text('The next free seat is yours')).toBeHidden();
});

test('a player whose game was killed is back by REJOIN in the lobby, and by CONTINUE in a run', async ({
  openWindow,
}) => {
  const [host, first] = await Promise.all([headlessHost({ name: 'Hal' }), startHeadless({ name: 'Ann' })]);
  first.send(`join ${host.code}`);
  await first.waitFor(({ status }) => status === 'joined');
  await first.kill();
  const ann = await openWindow({ name: 'Ann', profile: first.profile });
  await expect(ann.text('You were cut off from a table')).toBeVisible();
  await ann.press('REJOIN');
  await ann.expectSeated('Hal', 'Ann');
  host.send('start innings=5');
  await ann.expectPlaying();
  const { run: before } = await host.waitFor(({ run }) => run?.bots[1] === false);

  await ann.game.kill();
  await expect(ann.card('THE GAME HAS STOPPED')).toBeVisible();
  await ann.page.close();
  await host.waitFor(({ run }) => run?.bots[1]);

  const again = await openWindow({ name: 'Ann', profile: ann.game.profile });
  await again.press('CONTINUE');
  await again.expectPlaying();
  const { run: after } = await host.waitFor(({ run }) => run?.bots[1] === false);
  expect(after?.order).toEqual(before?.order);
});

test('a series is played with NEXT RUN until someone has the crowns', async ({ openWindow }) => {
  const ann = await openWindow({ name: 'Ann', args: FAST });
  await ann.openLobby();
  await headlessGuests(await ann.host(), ['Bob'], { args: FAST });
  await ann.press('Next series length', 'START RUN');
  const results = ann.card('Results');

  await ann.waitForResults();
  await expect(results).toContainText('Run 1 · first to 2 crowns');
  // Bob's scripted player swings and Ann never does.
  await expect(results.getByRole('rowheader').filter({ hasText: 'MVP' })).toContainText('Bob');
  await expect(results.getByRole('img', { name: '1 crown' })).toBeVisible();
  await expect(results).toContainText('No tickets: you pressed nothing');

  await ann.press('NEXT RUN');
  await expect(results).toBeHidden();
  await ann.waitForResults();
  await expect(results).toContainText('Bob wins the series!');
  await ann.expectEverythingFits();

  await ann.press('BACK TO LOBBY', 'Next series length');
  await expect(ann.text('The next run starts a new series')).toBeVisible();
  await expect(ann.seats.getByRole('img', { name: '2 crowns' })).toBeVisible();
});
