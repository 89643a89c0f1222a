import type { PracticeSteam } from '../../tools/practice-steam';
import { expectAccessible } from './support/audit';
import { expect, headlessHost, test } from './support/fixtures';

async function steamHost(steam: PracticeSteam, name: string) {
  const before = steam.lobbies().map(({ id }) => id);
  const host = await headlessHost({ env: steam.account(name).env });
  const lobby = steam.lobbies().find(({ id }) => !before.includes(id));
  return Object.assign(host, { lobbyId: lobby?.id ?? '' });
}

test('J1: +connect_lobby reaches the lobby without a click', async ({ steam, openWindow }) => {
  const host = await steamHost(steam, 'Hal');
  const ann = await openWindow({ env: steam.account('Ann').env, args: ['+connect_lobby', host.lobbyId, '--dev'] });
  await ann.expectSeated('Hal', 'Ann');
  await ann.openTab('TABLE');
  await expect(ann.button('STEAM')).toHaveAttribute('aria-pressed', 'true');
});

test('J1: a missing, garbled or expired id gives the title and a reason', async ({ steam, openWindow }) => {
  const host = await steamHost(steam, 'Hal');
  await host.quit();
  for (const [index, [id, reason]] of (
    [
      [[], /^Could not use that invite: /],
      [['12ab!'], /^Could not use that invite: /],
      [[host.lobbyId], /^(That game has ended|Could not reach the host)/],
    ] as const
  ).entries()) {
    const ann = await openWindow({ env: steam.account(`Ann ${index}`).env, args: ['+connect_lobby', ...id] });
    await expect(ann.notice).toHaveText(reason);
    await expect(ann.button('CHANGE MODE')).toBeVisible();
    if (id[0] === host.lobbyId) await expect(ann.log).toContainText(/lobby/);
    await ann.page.close();
  }
});

test('J2: of two requests before the page is ready, the newer is acted on, once', async ({ steam, openWindow }) => {
  const [older, newer] = [await steamHost(steam, 'Hal'), await steamHost(steam, 'Ida')];
  const { id, env } = steam.account('Ann');
  const ann = await openWindow({ env, args: ['+connect_lobby', older.lobbyId], load: false });
  await expect.poll(() => steam.isRunning(id)).toBe(true);
  steam.sendJoinRequest(id, newer.lobbyId);
  await ann.load();
  await ann.expectSeated('Ida', 'Ann');
  expect(ann.timesRequested('answerJoinRequest')).toBe(1);
  expect(older.states.some(({ seats }) => seats[1])).toBe(false);
});

test('J3: a request takes the same path from every idle screen', async ({ steam, openWindow }) => {
  const host = await steamHost(steam, 'Hal');
  const { id, env } = steam.account('Ann');
  const ann = await openWindow({ env });
  for (const goIdle of [
    () => expect(ann.button('PLAY SOLO')).toBeVisible(),
    () => ann.press('HOW TO PLAY'),
    () => ann.press('SETTINGS'),
    ...['CUSTOMIZE', 'PERKS', 'BATTING CAGE', 'INDEX'].map((tab) => () => ann.openTab(tab)),
    async () => {
      await ann.openLobby();
      await ann.press('LOCAL');
      await expect(ann.codeField).toHaveValue('7777');
    },
  ]) {
    await goIdle();
    steam.sendJoinRequest(id, host.lobbyId);
    await ann.expectSeated('Hal', 'Ann');
    await ann.press('BACK');
    await ann.answer('LEAVE');
    await expect(ann.notice).toHaveText('You left the game');
    await host.waitFor(({ seats }) => seats[1] === null);
  }

  await test.step('a player in the cage is busy, and is asked first', async () => {
    await ann.openTab('BATTING CAGE');
    await ann.press('GO FOR A MEDAL');
    await expect(ann.hud).toBeVisible();
    steam.sendJoinRequest(id, host.lobbyId);
    await expect(ann.messages).toContainText('A Steam friend’s game is waiting for you');
    await expectAccessible(ann.page, 'the offer');
    await ann.press('LEAVE AND JOIN');
    await ann.expectSeated('Hal', 'Ann');
  });
});

test('J4: a player in a run is offered another lobby, and never moved', async ({ steam, openWindow }) => {
  const [own, other] = [await steamHost(steam, 'Hal'), await steamHost(steam, 'Ida')];
  const { id, env } = steam.account('Ann');
  const ann = await openWindow({ env, args: ['+connect_lobby', own.lobbyId] });
  await own.waitFor(({ seats }) => seats[1]);
  own.send('start innings=5');
  await ann.expectPlaying();

  steam.sendJoinRequest(id, own.lobbyId);
  await expect.poll(() => ann.timesRequested('answerJoinRequest')).toBe(2);
  await expect(ann.button('LEAVE AND JOIN')).toBeHidden();

  steam.sendJoinRequest(id, other.lobbyId);
  await ann.press('STAY HERE');
  await expect(ann.button('LEAVE AND JOIN')).toBeHidden();
  await ann.expectPlaying();
  expect(own.state.seats[1]?.name).toBe('Ann');

  steam.sendJoinRequest(id, other.lobbyId);
  await ann.press('LEAVE AND JOIN');
  await ann.expectSeated('Ida', 'Ann');
  await ann.press('NET LOG');
  await expect(ann.log).toContainText('Ignored a Steam join request: already in a game');
});

test('J14: STEAM says why it is off and can be retried, and a reload keeps the lobby', async ({
  steam,
  openWindow,
}) => {
  const { id, env } = steam.account('Ann');
  steam.setSteamRunning(id, false);
  const ann = await openWindow({ env });
  await ann.openLobby();
  await expect(ann.button('STEAM')).toBeDisabled();
  await expect(ann.text('Steam is not running')).toBeVisible();
  await ann.expectEverythingFits();
  await ann.press('RETRY');
  await expect(ann.alert).toHaveText('Steam is still not available');
  await ann.host();

  steam.setSteamRunning(id, true);
  await ann.openTab('TABLE');
  await ann.press('RETRY');
  await expect(ann.button('STEAM')).toHaveAttribute('aria-pressed', 'true');
  await expect(ann.status).toHaveText('NOT CONNECTED');
  await ann.press('NET LOG');
  await expect(ann.log).toContainText('Switched connection type');

  const code = await ann.host();
  await ann.page.reload();
  await expect(ann.status).toHaveText('HOSTING');
  await expect(ann.page.getByTestId('code')).toHaveText(code);
});

test('a Steam code with a typo is refused at once, and works as people type it', async ({ steam, openWindow }) => {
  const [host, ann] = await Promise.all([steamHost(steam, 'Hal'), openWindow({ env: steam.account('Ann').env })]);
  await ann.openLobby();
  await ann.press('STEAM');
  await expect(ann.codeField).toHaveValue('');
  await ann.join(host.code.slice(0, -1) + (host.code.endsWith('7') ? '8' : '7'));
  await expect(ann.codeField).toHaveAccessibleDescription(/That code has a typo/);
  await ann.join(` ${host.code.toLowerCase().replace('-', ' ')} `);
  await ann.expectSeated('Hal', 'Ann');
});
