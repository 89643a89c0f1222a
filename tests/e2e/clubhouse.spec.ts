import { expect, test } from './support/fixtures';
import type { GameWindow } from './support/game-window';
import { playedProfile } from './support/played-profile';

function tile({ page }: GameWindow, name: string) {
  return page.getByRole('button', { name: new RegExp(`^${name}`) });
}

test('what is customized and set is still there after a restart', async ({ openWindow }) => {
  const profile = playedProfile();
  const sam = await openWindow({ profile });
  await sam.openTab('CUSTOMIZE');
  await sam.page.getByLabel('YOUR NAME').fill('Samira');
  await tile(sam, 'Maestro').click();
  await expect(tile(sam, 'Mascot')).toContainText('21 / 75');
  await tile(sam, 'Viking').click();
  await expect(sam.button('BUY FOR 200')).toBeDisabled();
  await tile(sam, 'Party Hat').click();
  await expect(sam.page.getByTestId('tickets')).toHaveText('88');
  await sam.press('BUY FOR 60', 'SETTINGS');
  await sam.page.getByRole('slider', { name: 'Crowd' }).fill('0.35');
  await sam.openTab('DISPLAY');
  await sam.press('130%');
  await sam.page.getByRole('switch', { name: 'Full screen' }).click();
  await expect(sam.page.locator(':fullscreen')).toHaveCount(1);
  await sam.press('DONE');
  await sam.openTab('PLAY');
  await sam.press('QUIT');
  await sam.game.exit();
  await sam.page.close();

  const again = await openWindow({ profile });
  await again.openTab('CUSTOMIZE');
  await expect(again.page.locator(':fullscreen')).toHaveCount(1);
  await expect(again.page.locator('html')).toHaveCSS('font-size', /^21\.06/);
  await expect(again.page.getByLabel('YOUR NAME')).toHaveValue('Samira');
  await expect(again.page.getByTestId('tickets')).toHaveText('28');
  for (const name of ['Maestro', 'Party Hat']) await expect(tile(again, name)).toHaveAttribute('aria-pressed', 'true');
  await again.press('SETTINGS');
  await expect(again.page.getByRole('slider', { name: 'Crowd' })).toHaveValue('0.35');

  await test.step('the switch follows a player who leaves full screen by other means', async () => {
    await again.openTab('DISPLAY');
    await again.page.evaluate(() => document.exitFullscreen());
    await expect(again.page.getByRole('switch', { name: 'Full screen' })).not.toBeChecked();
  });
});

test('the draft can be rerolled, paused and untimed, and the pick is kept', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'Sam' });
  await sam.press('Next park');
  await expect(sam.text('Harbor Yard is locked: win a Full run at Sandlot Commons')).toBeVisible();
  await sam.press('PLAY SOLO');
  await expect(sam.draft).toContainText('Coach');
  await expect(sam.draft.getByRole('timer')).toBeVisible();
  await sam.page.keyboard.press('Escape');
  await sam.turnOffDraftTimer();
  await sam.press('RESUME');

  await expect(sam.perkCards).toHaveCount(3);
  await expect(sam.draft.getByRole('timer')).toBeHidden();
  const names = sam.perkCards.locator('.name');
  const dealt = await names.allInnerTexts();
  await sam.press('REROLL (1)');
  await expect(names).not.toHaveText(dealt);
  await expect(sam.page.getByRole('button', { name: /^REROLL/ })).toBeHidden();
  const picked = await names.last().innerText();
  await sam.perkCards.last().click();
  await expect(sam.draft).toBeHidden();
  await sam.page.keyboard.press('Escape');
  await expect(sam.card('PAUSED').getByRole('listitem').filter({ hasText: 'Sam' })).toContainText(picked);
});
