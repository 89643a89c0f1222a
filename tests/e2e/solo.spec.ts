import { readFile } from 'node:fs/promises';
import { FakePad } from './support/fake-pad';
import { expect, FAST, test } from './support/fixtures';

test('solo goes from the title to the results and round again, by keys alone', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'Sam', args: FAST, draws: true, sounds: true });
  await sam.pressByKeys('Next batter');
  await expect(sam.page.getByRole('group', { name: 'YOUR BATTER' })).toContainText('Tank');
  await sam.pressByKeys('PLAY SOLO');
  await sam.swingUntilResults();

  const results = sam.card('Results');
  await expect(results).toContainText('Sandlot Commons · Rookie · Quick');
  await expect(results.getByRole('rowheader').filter({ hasText: '(bot)' })).toHaveCount(3);
  await expect(results.getByRole('rowheader').filter({ hasText: 'Sam' })).toContainText('YOU');
  await sam.expectEverythingFits();

  await test.step('once the swings have stopped, Space presses the button that has the focus', async () => {
    await expect(sam.button('PLAY AGAIN')).toBeFocused();
    await expect(sam.page.locator('html')).not.toHaveAttribute('data-settling');
    expect(sam.timesRequested('start')).toBe(0);
    await sam.page.keyboard.press('Space');
    await expect(results).toBeHidden();
    expect(sam.timesRequested('start')).toBe(1);
  });

  await sam.swingUntilResults();
  await test.step('the best ball plays again, and is saved as a picture and as a clip', async () => {
    const points = await sam.page.getByTestId('bestPitch').innerText();
    await sam.pressByKeys(`Watch the best ball: ${points}`);
    await expect(sam.card('Best ball')).toContainText(points);
    for (const [name, signature] of [
      ['SAVE PICTURE', '89504e47'],
      ['SAVE CLIP', '1a45dfa3'],
    ]) {
      const [download] = await Promise.all([sam.page.waitForEvent('download'), sam.pressByKeys(name)]);
      const bytes = await readFile(await download.path());
      expect(bytes.toString('hex', 0, 4)).toBe(signature);
      expect(bytes.length, 'a blank frame would pack smaller').toBeGreaterThan(20_000);
      expect(bytes.includes('A_OPUS'), 'it has a sound track').toBe(name === 'SAVE CLIP');
    }
    await sam.page.keyboard.press('Escape');
  });
  await sam.pressByKeys('TITLE');
  await expect(sam.button('PLAY SOLO')).toBeVisible();
  expect(sam.timesRequested('watchNearby'), 'a solo player opens no socket').toBe(0);
});

test('the title explains the game and its locks, starts the length picked, and quits', async ({ openWindow }) => {
  const sam = await openWindow();
  await expect(sam.text(/^v\d+\.\d+\.\d+/)).toBeVisible();
  await sam.press('HOW TO PLAY');
  await expect(sam.card('HOW TO PLAY')).toContainText('Feet × Mult');
  await expect(sam.card('HOW TO PLAY')).toContainText('Hold right button');
  await sam.expectEverythingFits();
  await sam.page.keyboard.press('Escape');
  await expect(sam.button('HOW TO PLAY')).toBeFocused();

  await sam.press('Legend LOCKED');
  await expect(sam.alert).toContainText('That difficulty is locked');
  await expect(sam.button('Rookie')).toHaveAttribute('aria-pressed', 'true');

  await sam.press('Full 5 innings', 'PLAY SOLO');
  await sam.expectPlaying();
  await sam.page.mouse.click(640, 400);
  await expect(sam.hud).toContainText('Left click');
  await sam.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(sam.card('PAUSED')).toContainText('Sandlot Commons · Rookie · Full');
  await expect(sam.button('COPY CODE')).toBeHidden();
  await sam.press('SAVE AND QUIT', 'QUIT');
  expect(await sam.game.exit()).toEqual({ code: 0, signal: null });
  await expect(sam.card('THANKS FOR PLAYING')).toBeVisible();
});

/** Runs in the page. Gives the guards a clock of their own, or a busy machine could leave a gap that counts as stopping. */
function holdGuardTimers(guardMs: number) {
  const { setTimeout: start, clearTimeout: stop } = window;
  const due = new Map<number, [atMs: number, run: () => void]>();
  let [nowMs, lastId] = [0, 0];
  window.setTimeout = (run, ms, ...rest) =>
    ms === guardMs ? (due.set(--lastId, [nowMs + ms, run]), lastId) : start(run, ms, ...rest);
  window.clearTimeout = (id) => due.delete(id) || stop(id);
  window.passMs = (ms) => {
    nowMs += ms;
    for (const [id, [atMs, run]] of due) if (atMs <= nowMs && due.delete(id)) run();
  };
}

test('a mashed swing picks no perk, and a lost WebGL context pauses the run and is replaced', async ({
  openWindow,
}) => {
  const sam = await openWindow({ draws: true, load: false });
  const { page } = sam;
  const pad = await FakePad.plugInto(page);
  await page.addInitScript(holdGuardTimers, 700);
  await sam.load();
  await sam.press('PLAY SOLO');
  await expect(sam.perkCards.first()).toBeFocused();
  const { x, y } = await sam.perkCards.first().boundingBox();
  const swings = [() => page.keyboard.press('Space'), () => page.mouse.click(x + 50, y + 50), () => pad.tap('A')];
  for (const swing of [...swings, ...swings]) {
    await page.evaluate(() => window.passMs(400));
    await swing();
  }
  expect(sam.timesRequested('pick')).toBe(0);
  await page.evaluate(() => window.passMs(700));
  await page.keyboard.press('Space');
  await expect.poll(() => sam.timesRequested('pick')).toBe(1);

  const canvas = page.locator('canvas[data-tier]');
  const lose = () => canvas.evaluate((it) => it.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  const isDrawing = () => canvas.evaluate((it) => !it.getContext('webgl2').isContextLost());
  await lose();
  await expect(sam.card('PAUSED')).toBeVisible();
  await expect.poll(isDrawing).toBe(true);
  await lose();
  await sam.press('TRY AGAIN');
  await expect.poll(isDrawing).toBe(true);
});
