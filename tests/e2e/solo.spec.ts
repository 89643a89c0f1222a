import { expect, FAST, test } from './support/fixtures';

test('solo goes from the title to the results and round again, by keys alone', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'Sam', args: FAST, draws: true });
  await sam.pressByKeys('Next batter');
  await expect(sam.page.getByRole('group', { name: 'YOUR BATTER' })).toContainText('Tank');
  await sam.pressByKeys('PLAY SOLO');
  await sam.swingUntilResults();

  const results = sam.card('Results');
  await expect(results).toContainText('Sandlot Commons · Rookie · Quick');
  await expect(results.getByRole('rowheader').filter({ hasText: '(bot)' })).toHaveCount(3);
  await expect(results.getByRole('rowheader').filter({ hasText: 'Sam' })).toContainText('YOU');
  await sam.expectEverythingFits();

  await test.step('a Space meant as a swing does not press the button that has the focus', async () => {
    await expect(sam.button('PLAY AGAIN')).toBeFocused();
    await sam.page.keyboard.press('Space');
    await expect(results).toBeVisible();
    await sam.page.keyboard.press('Enter');
    await expect(results).toBeHidden();
    expect(sam.timesRequested('start')).toBe(1);
  });

  await sam.swingUntilResults();
  await sam.pressByKeys('TITLE');
  await expect(sam.button('PLAY SOLO')).toBeVisible();
  expect(sam.timesRequested('watchNearby'), 'a solo player opens no socket').toBe(0);
});

test('the title explains the game and its locks, starts the length picked, and quits', async ({ openWindow }) => {
  const sam = await openWindow();
  await expect(sam.text(/^v\d+\.\d+\.\d+/)).toBeVisible();
  await sam.press('HOW TO PLAY');
  await expect(sam.card('HOW TO PLAY')).toContainText('Feet × Mult');
  await sam.expectEverythingFits();
  await sam.page.keyboard.press('Escape');
  await expect(sam.button('HOW TO PLAY')).toBeFocused();

  await sam.press('Legend LOCKED');
  await expect(sam.alert).toContainText('That difficulty is locked');
  await expect(sam.button('Rookie')).toHaveAttribute('aria-pressed', 'true');

  await sam.press('Full 5 innings', 'PLAY SOLO');
  await sam.expectPlaying();
  await sam.page.keyboard.press('Escape');
  await expect(sam.card('PAUSED')).toContainText('Sandlot Commons · Rookie · Full');
  await expect(sam.button('COPY CODE')).toBeHidden();
  await sam.press('LEAVE', 'QUIT');
  expect(await sam.game.exit()).toEqual({ code: 0, signal: null });
  await expect(sam.card('THE GAME HAS STOPPED')).toBeVisible();
});
