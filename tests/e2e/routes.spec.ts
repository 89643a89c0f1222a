import type { Page } from '@playwright/test';
import { BOSS_IDS } from '../../src-shared/game/content/bosses';
import { PERK_IDS, type PerkId } from '../../src-shared/game/content/perks';
import { createRun } from '../../src-shared/game/innings';
import { IDLE } from '../../src-shared/game/input';
import { NEWEST_RULES } from '../../src-shared/game/rules';
import { cloneState, type GameState } from '../../src-shared/game/state';
import { step } from '../../src-shared/game/step';
import { beginTurn } from '../../src-shared/game/turns';
import { message } from '../../src-shared/text/message';
import { t } from '../../src-shared/text/say';
import { audit, expectHudClear } from './support/audit';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/fixtures';
import { stageRuns } from './support/staged-page';

const effectLength = (id: PerkId) => t(`perk.${id}.effect`).length;
const WORDIEST = PERK_IDS.toSorted((a, b) => effectLength(b) - effectLength(a));

/** A third inning, with its boss, in the windy park, and with a huge score and full builds. */
function fullestRun(terms) {
  const state = createRun({ ...terms, seed: 1, park: 'harbor', innings: 5, perks: PERK_IDS, bosses: BOSS_IDS });
  Object.assign(state.inning, { number: 3, score: 9_999_999, target: 123_456e9 });
  state.players.forEach((player, place) => {
    player.perks = WORDIEST.slice(3, place === 0 ? 10 : 9).map((id) => ({ id, perfectsBefore: 0 }));
  });
  state.players[0].hand.cards = WORDIEST.slice(0, 3);
  beginTurn(state);
  step(state, [IDLE, IDLE, IDLE, IDLE]);
  return state;
}

function playedUntil(from: GameState, done: (state: GameState) => boolean) {
  const state = cloneState(from);
  while (!done(state)) step(state, [null, null, null, null]);
  state.players = state.players.map((player) => ({ ...player, bot: false }));
  return state;
}

async function clickCentre(page: Page, index: number) {
  const { x, y, width, height } = await page.getByTestId('map-spot').nth(index).locator('.disc').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test('under Routes, each device pings and drafts, and the HUD and the draft fit', async ({ openWindow }) => {
  const sam = await openWindow({ name: 'W'.repeat(32), load: false });
  const { page } = sam;
  const [pad, stage] = [await FakePad.plugInto(page), await stageRuns(page)];
  await sam.load();
  await sam.turnOffDraftTimer();
  await sam.press('PLAY SOLO');
  await expect(sam.draft).toBeVisible();
  const draft = fullestRun({ ...NEWEST_RULES, difficulty: 'rookie', batters: Array(4).fill('rook'), drill: null });

  await test.step('the draft', async () => {
    stage(draft, 0);
    await expect(page.getByTestId('boss')).toContainText('Boss: ');
    await audit(page, 'a Routes draft', { smallest: true });
    await pad.expectToReachAll(sam.draft);
    await sam.press('TRADE IN');
    await audit(page, 'the perks to trade in', { smallest: true });
    await pad.choose(page.getByTestId('held-perk').nth(1));
    await pad.choose(page.getByRole('button', { name: /^Give your pick/ }).last());
    await expect(sam.perkCards.first()).toBeFocused();
    await page.keyboard.press('Enter');
    await expect.poll(() => sam.payloadsOf('pick')).toEqual([{ card: 0, to: 3 }]);
    expect(sam.payloadsOf('dropPerk')).toEqual([{ perk: 1 }]);
  });

  const intro = playedUntil(draft, ({ phase }) => phase === 'intro');
  const set = playedUntil(intro, ({ phase }) => phase === 'set');
  await test.step('pings', async () => {
    const [spot] = set.routes.spots;
    const players = set.players.with(1, { ...set.players[1], x: spot.x, y: spot.y });
    stage({ ...set, players, routes: { ...set.routes, pings: [3] } }, 1);
    await expect(page.getByTestId('map-spot').nth(3)).toContainText('1st');
    await clickCentre(page, 0);
    await sam.press('Clear the plan');
    for (const key of ['Digit5', 'KeyE', 'Digit0']) await page.keyboard.press(key);
    await pad.hold('B');
    await expect(page.locator('.halo.cursor')).toHaveCount(1);
    await pad.hold();
    await expect.poll(() => sam.payloadsOf('pingSpot').map(({ spot }) => spot)).toEqual([0, null, 4, 0, null, 0]);
    expect(sam.timesRequested('press'), 'a click on the map is no swing').toBe(0);
  });

  const gold = { ...set, pitch: { ...set.pitch, gold: true } };
  const ride = playedUntil(gold, ({ pitch }) => pitch.gold && pitch.touches.length === 4);
  const tally = playedUntil(ride, ({ phase, frame, phaseFrame }) => phase === 'tally' && frame - phaseFrame > 80);
  for (const state of [intro, set, ride, tally]) {
    stage(state, 1);
    await expect(sam.hud).toHaveAttribute('data-phase', state.phase);
    await expectHudClear(page, `the HUD in ${state.phase}`);
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  stage(tally, 1, Array(3).fill(message('log.newHost', { name: 'W'.repeat(16) })));
  const toasts = sam.messages.getByText(/is the host now/).visible();
  await expect(toasts).toHaveCount(3);
  const [count, first] = await Promise.all([page.locator('.top-right').boundingBox(), toasts.first().boundingBox()]);
  expect(count.y + count.height, 'the tally reaches down to the toasts').toBeGreaterThan(first.y);
  expect(first.x + first.width, 'toasts stand aside').toBeLessThanOrEqual(count.x);
});
