import { audit } from './support/audit';
import { FakePad } from './support/fake-pad';
import { expect, headlessGuests, test } from './support/fixtures';
import { button } from './support/game-window';
import { interceptStates } from './support/held-state';

const [WIDEST, LONG] = ['W', 'M'].map((letter) => letter.repeat(32));

test('a pad hurries a draft, removes a crashed player, and continues the run after a crash', async ({ openWindow }) => {
  const [ann, bob] = await Promise.all([openWindow({ name: 'Ann', load: false }), openWindow({ name: WIDEST })]);
  const pad = await FakePad.plugInto(ann.page);
  await ann.load();
  await Promise.all([ann, bob].map((player) => player.turnOffDraftTimer().then(() => player.openLobby())));
  const code = await ann.host();
  await bob.join(code);
  await ann.expectSeated('Ann', WIDEST);
  const [cy] = await headlessGuests(code, [LONG]);
  await ann.press('Full 5 innings', 'START RUN');
  await expect(ann.draft.getByRole('img', { name: 'PICKED' })).toHaveCount(2);
  await pad.choose(ann.perkCards.first());
  await expect(ann.draft.getByRole('status')).toHaveText(`Waiting for ${WIDEST}`);
  await cy.kill();
  await audit(ann.page, 'a draft that is held up');

  await pad.choose(ann.button('PLAYERS'));
  await expect(ann.card('PLAYERS')).toContainText('place held');
  await audit(ann.page, 'the players card');
  await pad.choose(ann.button(`Remove ${LONG}`));
  await expect(ann.button('CANCEL')).toBeFocused();
  await audit(ann.page, 'the question before removing');
  await pad.tap('B');
  await expect(ann.button(`Remove ${LONG}`)).toBeFocused();
  expect(ann.timesRequested('remove')).toBe(0);
  await pad.tap('A');
  await pad.choose(button(ann.card('REMOVE THIS PLAYER?'), 'REMOVE'));
  await expect(ann.card('PLAYERS')).not.toContainText(LONG);
  await pad.tap('B');

  await expect(bob.draft.getByRole('timer')).toBeHidden();
  await pad.choose(ann.button('HURRY UP'));
  for (const player of [ann, bob]) await expect(player.draft.getByRole('timer')).toHaveText(/^\s*(10|\d)\s*$/);
  await expect(bob.draft).toContainText('a card is picked for you');

  await Promise.all([ann.game.kill(), bob.game.kill()]);
  await Promise.all([ann.page.close(), bob.page.close()]);
  const again = await openWindow({ name: 'Ann', profile: ann.game.profile, load: false });
  const holdWhen = await interceptStates(again.page);
  await again.load();
  await expect(again.savedRun).toContainText(/Sandlot Commons · Rookie.*Inning 1 of 5.*With W/);
  await expect(again.button('REJOIN')).toBeHidden();
  await audit(again.page, 'the title with a saved run', { mayScroll: true });
  const looking = holdWhen(({ status }) => status === 'connecting');
  await again.pressByKeys('CONTINUE');
  const release = await looking;
  await expect(again.card('CONTINUING YOUR RUN')).toContainText('Looking for your old table');
  await audit(again.page, 'looking for the old table');
  release();
  await expect(again.card('PAUSED')).toContainText('Share the code to bring your team back');
  await expect(again.button('COPY CODE')).toBeVisible();
  await audit(again.page, 'a continued run’s pause card');
});
