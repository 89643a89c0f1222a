import { befriend, expect, FAST, test } from './support/fixtures';
import type { GameWindow } from './support/game-window';

async function playAndReturn(ann: GameWindow, bob: GameWindow, code: string) {
  await expect(bob.status).toHaveText('IN THE LOBBY');
  for (const player of [ann, bob]) await player.expectSeated('Ann', 'Bob');
  await ann.press('START RUN');

  const [annScore, bobScore] = await Promise.all([ann.swingUntilResults(), bob.swingUntilResults()]);
  expect(annScore).toBeGreaterThan(0);
  expect(bobScore).toBe(annScore);
  const figures = await ann.card('Results').getByRole('cell').allInnerTexts();
  await expect(bob.card('Results').getByRole('cell')).toHaveText(figures);
  await expect(ann.button('NEXT RUN')).toBeVisible();
  await expect(bob.card('Results')).toContainText('Waiting for the host');

  await ann.press('BACK TO LOBBY');
  for (const player of [ann, bob]) {
    await player.expectSeated('Ann', 'Bob');
    await expect(player.page.getByTestId('code')).toHaveText(code);
  }
}

test('two friends play a run on LOCAL, and come back to the same lobby', async ({ openWindow }) => {
  const [ann, bob] = await Promise.all(
    ['Ann', 'Bob'].map((name) => openWindow({ name, args: FAST, draws: name === 'Bob' })),
  );
  await Promise.all([ann.openLobby(), bob.openLobby()]);
  const code = await ann.host();
  await bob.codeField.click();
  await bob.page.keyboard.type(code);
  await bob.page.keyboard.press('Enter');
  await playAndReturn(ann, bob, code);
});

test('two friends play a run on STEAM, through the overlay’s dialog', async ({ steam, openWindow }) => {
  const [ann, bob] = await Promise.all(befriend(steam, 'Ann', 'Bob').map(({ env }) => openWindow({ env, args: FAST })));
  await ann.openLobby();
  await ann.press('STEAM');
  await expect(ann.button('STEAM')).toHaveAttribute('aria-pressed', 'true');
  const code = await ann.host();
  expect(code).toMatch(/^\w{4}-\w{4}$/);
  await expect(bob.button('PLAY SOLO')).toBeVisible();
  await ann.press('INVITE FRIENDS', 'USE STEAM’S OVERLAY', 'DONE');
  await playAndReturn(ann, bob, code);
});
