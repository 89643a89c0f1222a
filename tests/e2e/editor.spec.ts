import { readFileSync } from 'node:fs';
import { BLUEPRINTS } from '../../src-shared/game/content/parks';
import { MAX_PARK_NAME_LENGTH } from '../../src-shared/parks/blueprint';
import { MAX_PARK_FILE_BYTES, writeParkFile } from '../../src-shared/parks/park-file';
import { audit } from './support/audit';
import { FakePad } from './support/fake-pad';
import { expect, FAST, headlessGuests, test } from './support/fixtures';
import type { GameWindow } from './support/game-window';
import { watchStates } from './support/held-state';
import { nextFrame } from './support/light-page';

const WIDEST_NAME = 'W'.repeat(MAX_PARK_NAME_LENGTH);
const AT_LEISURE = { mayScroll: true };

const slider = ({ page }: GameWindow, name: string) => page.getByRole('slider', { name, exact: true });
const expectObjects = ({ page }: GameWindow, count: number) =>
  expect(page.getByTestId('count')).toHaveText(`${count} of 80 objects`);

async function importFile({ page }: GameWindow, name: string, text: string) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a host builds a park while a guest watches, a third joins mid-edit, and all play it', async ({ openWindow }) => {
  const [ann, bob] = await Promise.all([
    openWindow({ name: 'Ann', args: FAST, load: false }),
    openWindow({ name: 'Bob', args: FAST, load: false }),
  ]);
  const [annSees, bobSees] = [watchStates(ann.page), watchStates(bob.page)];
  for (const player of [ann, bob]) await player.load().then(() => player.openLobby());
  const code = await ann.host();
  await bob.join(code);
  await ann.expectSeated('Ann', 'Bob');
  await ann.press('MY PARKS', 'Previous layout', 'NEW PARK');
  await expect(bob.page.getByRole('heading', { name: 'Ann is building' })).toBeVisible();

  const { keyboard } = ann.page;
  await ann.pressByKeys('Big board');
  await keyboard.press('Enter');
  await expectObjects(ann, 4);
  await expect
    .poll(() => bobSees.state?.table?.handmade?.objects.map(({ kind, parent }) => [kind, parent]))
    .toEqual([['scoreboard', undefined], ...Array(3).fill(['target', 1])]);
  expect(ann.timesRequested('editPark')).toBe(1);

  for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft']) await keyboard.press(key);
  const [cat] = await headlessGuests(code, ['Cat'], { args: FAST });
  await expect(ann.page.getByRole('list', { name: 'Who is here' })).toContainText('Cat');
  expect(ann.timesRequested('editPark'), 'a drag sends nothing until the drop').toBe(1);
  await keyboard.press('Enter');
  await expect.poll(() => bobSees.state?.table?.handmade?.objects[0].x).toBeLessThanOrEqual(-10);
  await ann.page.getByLabel('Park name').fill(WIDEST_NAME);
  await ann.press('DONE');
  await cat.waitFor(({ park }) => park === WIDEST_NAME);
  await expect(bob.text('Today’s Special · unlocks nothing')).toBeVisible();
  await expect.poll(() => bobSees.state?.table?.handmade).toEqual(annSees.state?.table?.handmade);

  await ann.press('START RUN');
  await Promise.all([ann.waitForResults(), bob.waitForResults()]);
  const { run } = await cat.waitFor(({ run }) => Boolean(run?.result));
  expect(run?.check?.hash).toMatch(/^\w{8}$/);
  for (const sees of [annSees, bobSees]) await expect.poll(() => sees.renderState?.check).toEqual(run?.check);
  await audit(bob.page, 'a guest’s results on a handmade park');
  await bob.press('KEEP A COPY');
  await expect(bob.button('IN MY PARKS')).toBeVisible();

  await ann.press('BACK TO LOBBY', 'MY PARKS', 'EDIT');
  await expect(bob.button('SEE THE LOBBY')).toBeVisible();
  await audit(bob.page, 'watching a build', AT_LEISURE);
  await bob.press('SEE THE LOBBY');
  await audit(bob.page, 'a guest’s lobby with a handmade park', AT_LEISURE);
  await ann.openTab('STYLE');
  await ann.press('Next scenery');
  await expect.poll(() => bobSees.state?.table?.handmade?.palette).toBe('harbor');
  await cat.kill('SIGTERM');
  await ann.game.kill('SIGTERM');
  await expect(bob.status).toHaveText('HOSTING');
  await bob.press('UPDATE MY COPY');
  await bob.press('LEAVE LOBBY', 'MY PARKS');
  await expect(bob.card('MY PARKS').getByRole('listitem')).toContainText([`${WIDEST_NAME}Harbor · 4 objects`]);
});

test('a mouse alone places, moves and deletes things, shapes the wall and moves the view', async ({ openWindow }) => {
  const sam = await openWindow({ load: false, draws: true });
  const [{ mouse }, sees] = [sam.page, watchStates(sam.page)];
  const park = () => sees.state?.draft?.park;
  const drag = async (from: [number, number], to: [number, number]) => {
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 2 });
    await mouse.up();
  };
  await sam.load();
  await sam.press('MY PARKS', 'Previous layout', 'NEW PARK', 'Grove');
  await expect(sam.page.locator('canvas[data-tier]')).toBeAttached();
  await nextFrame(sam.page);
  await mouse.click(900, 200);
  await expect.poll(() => park()?.objects[0]?.x).toBeGreaterThan(50);
  await sam.page.getByLabel('Park name').fill('Typed just before a drag');
  await drag([900, 200], [700, 200]);
  await expect.poll(() => park()?.objects[0].x).toBeLessThan(-50);
  await sam.press('DELETE');
  await expectObjects(sam, 0);

  await drag([795, 283], [795, 250]);
  await expect
    .poll(() =>
      park()
        ?.wall.distancesFt.map((feet) => feet > 420)
        .indexOf(true),
    )
    .toBe(4);
  await expect(sam.page.getByTestId('verdict')).toContainText('clears only part of the wall');
  expect(sam.timesRequested('editPark')).toBe(5);

  await mouse.move(795, 200);
  await mouse.wheel(0, -400);
  await expect(sam.button('Zoom out')).toBeEnabled();
  await nextFrame(sam.page);
  await drag([600, 150], [1000, 150]);
  await sam.press('Grove');
  await nextFrame(sam.page);
  await mouse.click(795, 200);
  await expect.poll(() => park()?.objects[0]?.x).toBeLessThan(-100);
});

test('a pad alone builds a park, plays it and comes back to it', async ({ openWindow }) => {
  const sam = await openWindow({ args: FAST, load: false });
  const [pad, sees] = [await FakePad.plugInto(sam.page), watchStates(sam.page)];
  const park = () => sees.state?.draft?.park;
  await sam.load();
  for (const name of ['MY PARKS', 'NEW PARK', 'Cargo barge']) await pad.choose(sam.button(name));
  await expect(sam.page.getByTestId('hints')).toContainText('A Put down');
  await pad.tap('RB');
  await pad.tap('A');
  await expect.poll(() => park()?.objects[5]).toMatchObject({ kind: 'barge', turnDeg: 15 });
  await pad.tap('A');
  await pad.hold('up');
  await expect(sam.page.getByTestId('editor-notice')).toHaveText('Things stay on the outfield or the plaza');
  await pad.hold();
  await pad.tap('A');
  await expect.poll(() => park()?.objects[5].y).toBeGreaterThan(740);
  await pad.tap('B');
  await pad.expectToReachAll();
  await pad.choose(sam.button('COPY'));
  await pad.tap('X');
  await expectObjects(sam, 5);
  for (const name of ['Undo', 'Paste']) await pad.choose(sam.button(name));
  await pad.tap('A');
  await expectObjects(sam, 13);
  await pad.tap('Y');

  await pad.type(sam.page.getByLabel('Park name'), 'Bay');
  await pad.choose(sam.page.getByRole('tab', { name: 'AIR' }));
  await pad.steerTo(slider(sam, 'Gravity'));
  for (let step = 0; step < 6; step++) await pad.tap('right');
  await expect(sam.page.getByTestId('verdict')).toContainText('never clears the wall');
  await pad.choose(sam.button('TEST SWING'));
  await expect(sam.page.getByTestId('editor-notice')).toContainText('Out: it stays in the park');

  await pad.choose(sam.button('PLAY'));
  await sam.waitForResults();
  await expect(sam.card('Results')).toContainText('Bay · Rookie');
  await pad.choose(sam.button('EDITOR'));
  await pad.choose(sam.button('Undo'));
  await expect.poll(park).toMatchObject({ name: 'Bay', air: { gravity: 1 } });
  await pad.choose(sam.button('DONE'));
  await expect(sam.page.getByRole('group', { name: 'PARK' })).toContainText('Bay');
});

test('parks are imported, edited by keyboard, exported and deleted, on screens that fit', async ({ openWindow }) => {
  const sam = await openWindow();
  const { keyboard } = sam.page;
  const rows = sam.card('MY PARKS').getByRole('listitem');
  const good = writeParkFile({
    id: 'good',
    edited: '2020-01-01T00:00:00Z',
    ...BLUEPRINTS.harbor,
    name: `../<b>מגרש</b> ${WIDEST_NAME}`.slice(0, 120),
  });
  await sam.press('MY PARKS');
  for (const [text, words] of [
    [good.replace('"heightFt": 8', '"heightFt": 800'), 'wall.heightFt'],
    [good.replace('"harbor",', '"harbor"'), 'line 7'],
    [good.padEnd(MAX_PARK_FILE_BYTES + 1), 'larger than 512 kB'],
  ]) {
    await importFile(sam, 'bad.park.json', text);
    await expect(sam.card('MY PARKS').getByRole('alert')).toContainText(new RegExp(`^bad.park.json .*${words}`));
  }
  await expect(rows).toHaveCount(0);
  await importFile(sam, 'good.park.json', `\ufeff${good.replaceAll('\n', '\r\n')}`);
  await expect(rows).toContainText(['../<b>מגרש</b>']);
  const [download] = await Promise.all([sam.page.waitForEvent('download'), sam.press('Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(good);
  await sam.press('Duplicate');
  await expect(rows).toHaveCount(2);
  await audit(sam.page, 'MY PARKS', AT_LEISURE);
  await sam.button('Delete').last().click();
  await sam.press('DELETED (1)', 'BRING BACK');
  await expect(rows).toHaveCount(2);
  await sam.button('Delete').last().click();
  await expect(sam.button('UNDO')).toBeFocused();
  await expect(rows).toContainText([/W 2/]);

  await sam.pressByKeys('EDIT');
  await sam.pressByKeys('Cargo barge');
  for (const key of ['ArrowLeft', 'e', 'Enter', 'Delete']) await keyboard.press(key);
  await sam.page.locator('main').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expectObjects(sam, 7);
  const name = sam.page.getByLabel('Park name');
  await name.fill('月の');
  await name.dispatchEvent('keydown', { key: 'Escape', isComposing: true });
  await sam.page.reload();
  await expect(name).toHaveValue('月の');
  await expectObjects(sam, 7);
  await sam.press('Signs');
  for (const key of ['f', 'Enter', 'Escape', 'Escape']) await keyboard.press(key);
  await slider(sam, 'Sway').press('Backspace');
  await expectObjects(sam, 7);
  for (const tab of ['ADD', 'WALL', 'AIR', 'STYLE']) {
    await sam.openTab(tab);
    await audit(sam.page, `the editor’s ${tab}`, AT_LEISURE);
  }
  await sam.press('DONE');
  await audit(sam.page, 'PLAY with a handmade park', AT_LEISURE);
  await sam.page.reload();
  await expect(sam.page.getByRole('group', { name: 'PARK' })).toContainText('月の');
});

test('a pad and the keys each place a hot spot, and choose the park’s rule', async ({ openWindow }) => {
  const sam = await openWindow({ load: false });
  const [pad, sees] = [await FakePad.plugInto(sam.page), watchStates(sam.page)];
  const park = () => sees.state?.draft?.park;
  await sam.load();
  await sam.press('MY PARKS', 'Previous layout', 'NEW PARK');
  for (const target of [sam.button('Spots'), sam.button('Dunk Tank')]) await pad.choose(target);
  await pad.tap('A');
  await sam.pressByKeys('Grill');
  await sam.page.keyboard.press('Enter');
  await expect.poll(() => park()?.objects.map(({ kind }) => kind)).toEqual(['dunk-tank', 'grill']);
  await expect(sam.text('2 of 8 hot spots')).toBeVisible();
  await audit(sam.page, 'the editor’s hot spots', AT_LEISURE);
  await sam.openTab('STYLE');
  await sam.press('Previous rule');
  await expect.poll(() => park()?.spotRule).toBe('longShot');
  await sam.press('Next rule');
  await expect(sam.text('As Sandlot')).toBeVisible();
  await expect.poll(() => park()?.spotRule).toBeUndefined();
});
