import type { Page } from '@playwright/test';
import type { FrameToApp, FrameToPage } from '../../src-shared/bridge/frames';
import type { Stick } from '../../src-shared/game/input';
import type { Player } from '../../src-shared/game/state';
import { startHeadless } from '../support/processes';
import { FakePad } from './support/fake-pad';
import { expect, headlessGuests, headlessHost, test } from './support/fixtures';
import { button, type GameWindow } from './support/game-window';
import { skipLesson } from './support/lesson';
import { playedProfile } from './support/played-profile';

/** Slow enough that a busy machine does all that it must before the run is over. */
const BRISK = ['--speed', '10'];
/** For a run that is only a way to its results. */
const HEADLONG = ['--speed', '60'];

/** Follows the player as the confirmed game has them, and the last stick that the page has sent. */
function overhear(page: Page) {
  const heard = { me: null as Player | null, stick: null as Stick | null };
  page.on('websocket', (socket) => {
    socket.on('framereceived', ({ payload }) => {
      const frame = JSON.parse(String(payload)) as FrameToPage;
      if (frame.type !== 'renderState' || frame.renderState.place === null) return;
      heard.me = frame.renderState.confirmed.players[frame.renderState.place];
    });
    socket.on('framesent', ({ payload }) => {
      const frame = JSON.parse(String(payload)) as FrameToApp;
      if (frame.type === 'request' && frame.name === 'stick') heard.stick = frame.payload as Stick;
    });
  });
  return heard;
}

/** Some input is rightly dropped, as when the batter changes, so it is given until it shows. */
async function repeatUntil(act: () => Promise<unknown>, hasShown: () => unknown) {
  await expect.poll(() => act().then(hasShown), { intervals: [20] }).toBeTruthy();
}

async function runRight(pad: FakePad, heard: ReturnType<typeof overhear>) {
  await repeatUntil(
    () => pad.tilt(0, 0).then(() => pad.tilt(1, 0)),
    () => heard.me && !heard.me.bot && heard.me.velocity.x > 0 && heard.stick?.x === 1,
  );
}

function tab({ page }: GameWindow, name: string) {
  return page.getByRole('tab', { name, exact: true });
}

async function turnOffDraftTimer(window: GameWindow, pad: FakePad) {
  await pad.choose(window.button('SETTINGS'));
  await pad.choose(tab(window, 'ASSISTS'));
  await pad.choose(window.page.getByRole('switch', { name: 'No draft timer' }));
  await pad.tap('B');
  await expect(window.button('SETTINGS')).toBeFocused();
}

async function openLobby(window: GameWindow, pad: FakePad) {
  await pad.choose(tab(window, 'PLAY'));
  await expect(window.button('CHANGE MODE')).toBeVisible();
  if (await window.button('PLAY SOLO').isVisible()) await pad.choose(window.button('CHANGE MODE'));
  await pad.choose(window.button('PLAY CO-OP'));
  await expect(window.status).toHaveText('NOT CONNECTED');
}

test('a pad alone goes from a fresh profile through the cage to a co-op run’s results', async ({ openWindow }) => {
  const [ann, sam] = await Promise.all([
    headlessHost({ name: 'Ann', args: BRISK }),
    openWindow({ args: BRISK, load: false }),
  ]);
  const [pad, heard] = [await FakePad.plugInto(sam.page), overhear(sam.page)];
  await sam.load();

  await test.step('the lesson', async () => {
    await pad.choose(tab(sam, 'BATTING CAGE'));
    await pad.choose(sam.button('TAKE THE LESSON'));
    await expect(sam.hud).toBeVisible();
    await pad.setPlugged(false);
    await expect(sam.card('PAUSED'), 'unplugging the pad pauses a drill').toBeVisible();
    await pad.setPlugged(true);
    await pad.choose(sam.button('RESUME'));
    await expect(sam.button('View Skip, for no credit')).toBeVisible();
    await skipLesson(sam, () => pad.hold('A').then(() => pad.hold('A', 'View')));
    await expect(sam.page.locator('html')).not.toHaveAttribute('data-settling');
    await pad.hold();
    await expect(sam.card('Results'), 'a button held from play presses nothing').toContainText('LESSON OVER');
    await pad.choose(sam.button('LEAVE THE CAGE'));
  });

  await test.step('a name and a code, by the on-screen keyboard', async () => {
    await pad.choose(tab(sam, 'CUSTOMIZE'));
    await pad.type(sam.page.getByLabel('YOUR NAME'), 'Sam');
    await turnOffDraftTimer(sam, pad);
    await openLobby(sam, pad);
    await pad.type(sam.codeField, ann.code.replace(/.*:/, ''));
    await pad.choose(button(sam.page.getByRole('region', { name: 'CONNECTION' }), 'JOIN'));
    await ann.waitFor(({ seats }) => seats[1]?.name === 'Sam');
  });

  await test.step('the draft', async () => {
    ann.send('autoplay on', 'start');
    await pad.choose(sam.perkCards.last());
    await expect.poll(() => heard.me?.hand?.picked).toBe(2);
    await expect(sam.draft).toBeHidden();
  });

  await test.step('the stick runs, until the window is left or the pad is unplugged', async () => {
    await runRight(pad, heard);
    await sam.page.evaluate(() => dispatchEvent(new Event('blur')));
    await expect.poll(() => heard.stick).toEqual({ x: 0, y: 0 });
    await sam.page.evaluate(() => dispatchEvent(new Event('focus')));
    await runRight(pad, heard);
    await pad.setPlugged(false);
    await expect.poll(() => heard.stick).toEqual({ x: 0, y: 0 });
    await pad.tilt(0, 0);
  });

  await test.step('plugged in again, it swings and pauses', async () => {
    await pad.setPlugged(true);
    expect(heard.me).toMatchObject({ bot: false, swungAt: null });
    await repeatUntil(
      () => pad.tap('A'),
      () => heard.me?.swungAt,
    );
    await pad.tap('Start');
    await ann.waitFor(({ run, seats }) => run?.paused && run.pausedBy === seats[1]?.id);
    await pad.choose(sam.button('RESUME'));
  });

  await sam.waitForResults();
  await pad.choose(sam.button('LEAVE'));
  await ann.waitFor(({ seats }) => seats[1] === null);
});

test('the d-pad reaches every control of every menu', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'Sam', profile: playedProfile(), args: HEADLONG, load: false });
  const pad = await FakePad.plugInto(sam.page);
  await sam.load();

  for (const name of ['PLAY', 'CUSTOMIZE', 'PERKS', 'BATTING CAGE', 'INDEX']) {
    await expect(tab(sam, name)).toHaveAttribute('aria-selected', 'true');
    await test.step(name, () => pad.expectToReachAll());
    await pad.tap('RB');
  }
  await pad.choose(sam.button('HOW TO PLAY'));
  await pad.choose(sam.button('GOT IT'));
  await pad.choose(tab(sam, 'INDEX'));
  for (const name of ['Parks', 'Batters', 'Records']) {
    await pad.choose(sam.button(name));
    await expect(sam.page.getByRole('group', { name, exact: true })).toBeVisible();
    await test.step(name, () => pad.expectToReachAll());
  }
  await pad.choose(tab(sam, 'BATTING CAGE'));
  await pad.choose(sam.button('GO FOR A MEDAL'));
  await sam.waitForResults();
  await test.step('a drill’s results', () => pad.expectToReachAll(sam.card('Results')));
  await pad.choose(sam.button('LEAVE THE CAGE'));

  await pad.choose(sam.button('SETTINGS'));
  for (const name of ['SOUND', 'DISPLAY', 'ASSISTS', 'CONTROLS', 'HELP']) {
    await expect(tab(sam, name)).toHaveAttribute('aria-selected', 'true');
    await test.step(name, () => pad.expectToReachAll(sam.card('SETTINGS')));
    await pad.tap('RB');
  }
  await pad.tap('B');

  await turnOffDraftTimer(sam, pad);
  await openLobby(sam, pad);
  await test.step('the empty lobby', () => pad.expectToReachAll());
  await pad.choose(sam.codeField);
  await test.step('the keyboard', () => pad.expectToReachAll(sam.card('On-screen keyboard')));
  await pad.tap('B');
  await pad.choose(sam.button('HOST A GAME'));
  await headlessGuests(await sam.page.getByTestId('code').innerText(), ['Bob'], { args: HEADLONG });
  await sam.expectSeated('Sam', 'Bob');
  await test.step('the host’s lobby', () => pad.expectToReachAll());
  await pad.tap('RB');
  await expect(sam.page.getByLabel('TABLE NAME')).toBeVisible();
  await test.step('the table’s settings', () => pad.expectToReachAll());

  await pad.choose(sam.button('START RUN'));
  await expect(sam.draft.getByRole('img', { name: 'PICKED' })).toHaveCount(3);
  await test.step('the draft', () => pad.expectToReachAll(sam.draft));
  await pad.tap('Start');
  await test.step('the pause card', () => pad.expectToReachAll(sam.card('PAUSED')));
  await pad.choose(sam.button('RESUME'));
  await pad.choose(sam.perkCards.first());
  await sam.waitForResults();
  await test.step('the results', () => pad.expectToReachAll(sam.card('Results')));
});

test('a pad alone answers an invite mid-play, and takes over from a host who has gone', async ({
  steam,
  openWindow,
}) => {
  const host = await headlessHost({ env: steam.account('Hal').env });
  const { id, env } = steam.account('Sam');
  const sam = await openWindow({ env, load: false });
  const pad = await FakePad.plugInto(sam.page);
  await sam.load();
  await pad.choose(tab(sam, 'BATTING CAGE'));
  await pad.choose(sam.button('GO FOR A MEDAL'));
  await sam.expectPlaying();

  steam.sendJoinRequest(id, steam.lobbies()[0].id);
  await expect(sam.messages).toContainText('Press Start to answer');
  await pad.tap('Start');
  await expect(sam.card('PAUSED')).toBeVisible();
  await pad.expectToReachAll(sam.messages);
  await pad.choose(sam.button('LEAVE AND JOIN'));
  await sam.expectSeated('Hal', 'Sam');

  const bob = await startHeadless({ env: steam.account('Bob').env });
  bob.send('use steam', `join ${host.code}`);
  host.send('on-host-leave claim');
  await sam.expectSeated('Hal', 'Sam', 'Bob');
  await host.quit();
  await pad.expectToReachAll(sam.card('THE HOST HAS GONE'));
  await pad.choose(sam.button("I'LL HOST"));
  await expect(sam.status).toHaveText('HOSTING');
  expect(sam.timesRequested('claimHost')).toBe(1);
});

test('the arrows and a pad work the settings, and remapped controls play', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'Sam', load: false });
  const [pad, heard] = [await FakePad.plugInto(sam.page, 'DualSense (Vendor: 054c)'), overhear(sam.page)];
  const { keyboard } = sam.page;
  await sam.load();
  await sam.pressByKeys('SETTINGS');
  await expect(tab(sam, 'SOUND')).toBeFocused();
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowLeft');
  await expect(sam.page.locator(':focus')).toHaveValue('0.75');

  await pad.tap('LB');
  await pad.tap('LB');
  await pad.choose(sam.button('Swing: Cross button'));
  await pad.tap('Start');
  await pad.choose(sam.button('Swing: Cross button'));
  await pad.tap('Y');
  await expect(sam.button('Cheer: Cross button')).toBeVisible();
  await pad.choose(sam.button('RESET'));
  await pad.choose(sam.button('Cheer: Triangle button'));
  await pad.tap('RB');
  await expect(sam.button('Cheer: R1 button')).toBeFocused();
  await pad.setMapping('');
  await pad.tap('X');
  await expect(sam.text('no standard layout')).toContainText('Button 1 picks');
  await expect(sam.button('Cheer: Button 6 button')).toBeFocused();
  await pad.setMapping('standard');
  await sam.pressByKeys('Swing: Space key');
  await keyboard.press('KeyJ');
  await expect(sam.button('Swing: J key')).toBeFocused();
  await keyboard.press('Escape');

  await pad.choose(tab(sam, 'BATTING CAGE'));
  await pad.choose(sam.button('GO FOR A MEDAL'));
  await sam.expectPlaying();
  await keyboard.press('Space');
  await pad.tap('Y');
  await pad.tap('RB');
  await expect.poll(() => heard.me?.cheeredAt).toBeTruthy();
  expect(sam.timesRequested('press'), 'the old key and button do nothing').toBe(1);
  await repeatUntil(
    () => keyboard.press('KeyJ'),
    () => heard.me?.swungAt,
  );
});
