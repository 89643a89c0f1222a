import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FRAME_BYTES } from '../../src-shared/bridge/frames';
import { readReplay, writeReplay } from '../../src-shared/replays/replay-file';
import { temporaryFolder } from '../support/processes';
import { creditsOf, recordRun, tremblingSticks } from '../support/recorded-run';
import { audit } from './support/audit';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/fixtures';

/** Newest first: a sound replay, one made under other rules, and a file that is none. */
function profileWithReplays() {
  const profile = temporaryFolder();
  const sound = recordRun().write(creditsOf('W'.repeat(32), 'Ann'));
  const read = readReplay(sound);
  if (!read.ok) throw new Error('The replay cannot be read back');
  const earlier = writeReplay({ ...read.value, head: { ...read.value.head, rules: 'earlier', players: ['Old Tom'] } });
  mkdirSync(join(profile, 'replays'));
  writeFileSync(join(profile, 'replays', '000002-00000002.replay'), sound);
  writeFileSync(join(profile, 'replays', '000001-00000001.replay'), earlier);
  writeFileSync(join(profile, 'replays', 'notes.replay'), 'Not a replay');
  return profile;
}

test('replays are listed, starred, watched, deleted, imported and exported, by mouse, keys and pad', async ({
  openWindow,
}) => {
  const sam = await openWindow({ profile: profileWithReplays(), load: false });
  const { page } = sam;
  const pad = await FakePad.plugInto(page);
  await sam.load();
  const [rows, pitch] = [page.getByTestId('replay'), page.getByTestId('pitch')];
  const watch = page.getByRole('button', { name: /^WATCH/ });
  await sam.openTab('INDEX');
  await sam.press('Replays');
  await expect(rows).toHaveText([/WON.*Ann/, /WON.*Old Tom.*2026.*other rules/, /does not begin as a replay/]);
  await rows.first().getByRole('button', { name: /^Star/ }).click();
  await expect(rows.first().getByRole('button', { pressed: true })).toBeVisible();
  await audit(page, 'the replays', { mayScroll: true });

  await watch.click();
  await expect(sam.hud).toContainText('Ann');
  await expect(sam.button('PAUSE')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(sam.button('PLAY')).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Home');
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowRight');
  await expect(pitch).toContainText('pitch 5');
  await expect(sam.hud).toContainText(/PITCH\s*5/i);
  await audit(page, 'a replay');

  const slider = page.getByRole('slider', { name: 'Jump to a pitch' });
  const [box, last] = [await slider.boundingBox(), Number(await slider.getAttribute('max'))];
  await slider.click({ position: { x: ((box?.width ?? 0) * 1.1) / (last + 1), y: 10 } });
  await expect(pitch).toContainText('pitch 2');
  await page.keyboard.press('End');

  await pad.choose(sam.button('4×'));
  await pad.choose(sam.button('PLAY'));
  await expect(page.getByRole('status').filter({ hasText: /WON · [\d,.]+M? points/ })).toBeVisible();
  await pad.expectToReachAll(page.getByRole('region', { name: 'Replay controls' }));
  await pad.tap('B');
  await expect(watch).toBeFocused();
  await pad.choose(rows.last().getByRole('button', { name: /^Delete/ }));
  await expect(sam.button('KEEP')).toBeFocused();
  await pad.choose(sam.button('DELETE'));
  await expect(rows).toHaveCount(2);

  const importFile = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), sam.press('IMPORT')]);
    await chooser.setFiles({ name: 'gift.replay', mimeType: 'application/octet-stream', buffer });
  };
  const gift = Buffer.from(recordRun({ innings: 5 }, tremblingSticks(8), 20_000).write(creditsOf('Kim')));
  expect(gift.length).toBeGreaterThan(MAX_FRAME_BYTES);
  await importFile(Buffer.concat([gift, Buffer.alloc(8_000_000)]));
  await expect(page.getByRole('alert').filter({ hasText: 'gift.replay' })).toContainText('larger than 8,000 kB');
  await importFile(gift);
  await expect(rows).toHaveText([/Kim/, /Ann/, /Old Tom/]);
  await expect(watch.first()).toBeFocused();
  const exportButton = rows.first().getByRole('button', { name: /^Export/ });
  const [download] = await Promise.all([page.waitForEvent('download'), exportButton.click()]);
  expect(download.suggestedFilename()).toMatch(/^moonshot-derby-2026-06-14-\d+\.replay$/);
  expect(readFileSync(await download.path()).equals(gift)).toBe(true);
});
