import { userInfo } from 'node:os';
import type { PracticeSteam } from '../../tools/practice-steam';
import { FakePad } from './support/fake-pad';
import { expect, headlessHost, test } from './support/fixtures';

/** An account with one controller, which only Steam Input can see. */
function plugIn(steam: PracticeSteam, machine = {}) {
  const { id, env } = steam.account('Ann');
  const set = (held: string[], x = 0, y = 0) => steam.setDevices(id, { controllers: [{ type: 14, held, x, y }] });
  /** Resolves once the game has read it. */
  const hold = async (held: string[], x = 0, y = 0) => {
    const { inputFrames } = set(held, x, y);
    await expect.poll(() => steam.devices(id).inputFrames, { intervals: [10] }).toBeGreaterThan(inputFrames + 4);
  };
  const tap = async (action: string) => {
    await hold([action]);
    await hold([]);
  };
  steam.setDevices(id, machine);
  set([]);
  return { id, env, hold, tap };
}

test('a controller that only Steam Input sees works the menus and plays, and nothing does under the overlay', async ({
  steam,
  openWindow,
}) => {
  const pad = plugIn(steam);
  const ann = await openWindow({ env: pad.env, load: false });
  await FakePad.plugInto(ann.page);
  const sent: { name: string; payload: object }[] = [];
  const heard: string[] = [];
  ann.page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(String(payload))));
    socket.on('framereceived', ({ payload }) => heard.push(JSON.parse(String(payload)).type));
  });
  expect(steam.devices(pad.id).inputFrames).toBe(0);
  await ann.load();
  await expect.poll(() => heard).toContain('pads');

  await ann.button('SETTINGS').focus();
  await pad.tap('pad_a');
  await pad.tap('pad_rb');
  await expect(ann.page.getByRole('tab', { name: 'DISPLAY' })).toBeFocused();
  await pad.hold([], 0, -1);
  await pad.hold([]);
  await expect(ann.card('SETTINGS').getByRole('tabpanel').locator(':focus')).toHaveCount(1);
  await pad.tap('pad_b');
  await expect(ann.card('SETTINGS')).toHaveCount(0);

  await ann.press('PLAY SOLO');
  await ann.expectPlaying();
  await pad.tap('pad_a');
  await pad.hold([], 1, 0);
  await expect.poll(() => sent.findLast(({ name }) => name === 'stick')?.payload.x).toBeGreaterThan(0);
  expect(sent.filter(({ name }) => name === 'press')).toMatchObject([{ payload: { action: 'swing' } }]);

  const stickX = () => sent.findLast(({ name }) => name === 'stick')?.payload.x;
  const presses = () => sent.filter(({ name }) => name === 'press').length;
  await pad.hold([]);
  await ann.page.keyboard.down('KeyA');
  await expect.poll(stickX).toBeLessThan(0);
  steam.setDevices(pad.id, { overlayOpen: true });
  await expect.poll(() => heard).toContain('overlay');
  await ann.page.keyboard.press('Space');
  await ann.page.keyboard.press('Escape');
  await ann.page.mouse.click(640, 400);
  await ann.page.evaluate(() => void window.fakePad.set({ held: [0] }));
  await pad.tap('pad_a');
  await expect(ann.card('PAUSED'), 'the overlay pauses a solo run').toBeVisible();
  expect([presses(), ann.timesRequested('resume')]).toEqual([1, 0]);

  steam.setDevices(pad.id, { overlayOpen: false });
  // Space presses RESUME, and then swings.
  await expect(ann.page.locator('html')).not.toHaveAttribute('data-settling');
  await expect.poll(async () => (await ann.page.keyboard.press('Space'), presses())).toBeGreaterThan(1);
  // The key that was down as the overlay opened has been let go, or it would cancel this one.
  await ann.page.keyboard.down('KeyD');
  await expect.poll(stickX).toBeGreaterThan(0);

  await pad.tap('pad_y');
  steam.setDevices(pad.id, { controllers: [] });
  await expect(ann.card('PAUSED'), 'so does unplugging the controller').toBeVisible();
});

for (const [story, machine, env, asks, presses] of [
  ['on the desktop, Steam’s is not asked for', { hasKeyboard: true }, {}, 0, 1],
  ['in Big Picture, when Steam refuses', {}, { SteamTenfoot: '1' }, 1, 1],
  ['on a Deck, only when Steam’s never came up', { onDeck: true, hasKeyboard: true }, {}, 1, 2],
] as const) {
  test(`the game’s own keyboard opens: ${story}`, async ({ steam, openWindow }) => {
    const account = steam.account('Ann');
    steam.setDevices(account.id, machine);
    const ann = await openWindow({ env: { ...account.env, ...env }, load: false });
    const pad = await FakePad.plugInto(ann.page);
    await ann.load();
    await ann.openLobby();
    const keyboard = ann.page.locator('.board');
    await ann.codeField.focus();
    await pad.tap('A');
    if (presses === 2) {
      await expect.poll(() => steam.devices(account.id).keyboardRequests).toHaveLength(1);
      const scale = await ann.page.evaluate(() => devicePixelRatio);
      const box = Object.values((await ann.codeField.boundingBox()) ?? {}).map((px) => Math.round(px * scale));
      expect(steam.devices(account.id).keyboardRequests).toEqual([box]);
      // Long enough for every deadline on Steam's answer to pass.
      await ann.page.waitForTimeout(1600);
      await expect(keyboard).toHaveCount(0);
      await pad.tap('A');
    }
    await expect(keyboard).toBeVisible();
    expect(steam.devices(account.id).keyboardRequests).toHaveLength(asks);
  });
}

test('the diagnostic report of a real session is copied, with none of its secrets', async ({ steam, openWindow }) => {
  const [zebedee, pad] = [steam.account('Zebedee'), plugIn(steam, { onDeck: true })];
  const host = await headlessHost({ env: zebedee.env });
  const ann = await openWindow({ env: pad.env, draws: true });
  await ann.openLobby();
  await ann.join(host.code);
  await ann.expectSeated('Zebedee', 'Ann');
  await expect(ann.button('INVITE FRIENDS')).toBeVisible();
  await expect(ann.page.getByTestId('code')).toHaveText(host.code);
  await ann.press('LEAVE LOBBY');
  await ann.page.reload();
  await ann.press('SETTINGS');
  await ann.openTab('HELP');
  await expect(ann.page.locator('canvas[data-tier]')).toBeAttached();
  await ann.press('COPY REPORT');
  await expect(ann.button('COPIED')).toBeVisible();
  const report = await ann.page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(
    /browser shell.*tier: low.*app 480, on a Deck.*Steam Input: 1.*test app.*Joining …\nJoined …’s game/s,
  );
  const secrets = [
    host.code,
    steam.lobbies()[0].id,
    zebedee.id,
    pad.id,
    'Zebedee',
    ann.game.profile,
    userInfo().homedir,
  ];
  expect(secrets.filter((secret) => report.includes(secret))).toEqual([]);
});
