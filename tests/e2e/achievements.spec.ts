import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACHIEVEMENT_IDS } from '@shared/progress/achievements';
import { iconFile, writeAchievementIcons } from '../../tools/release/achievement-icons';
import { temporaryFolder } from '../support/processes';
import { expectAccessible } from './support/audit';
import { expect, FAST, test } from './support/fixtures';

test('without Steam, an achievement is announced, and INDEX shows it and how far off the rest are', async ({
  openWindow,
}) => {
  const sam = await openWindow({ args: FAST });
  await sam.press('TAKE THE LESSON');
  await expect(sam.text('Achievement earned: Spring Training')).toBeVisible({ timeout: 60_000 });
  await sam.press('LEAVE THE CAGE');
  await sam.openTab('INDEX');
  await sam.press('Achievements');
  const entry = (title: string) => sam.page.getByRole('listitem').filter({ hasText: title });
  await expect(sam.text('1 of 21 earned')).toBeVisible();
  await expect(entry('Spring Training')).toContainText('EARNED');
  await expect(entry('No Ball Left Behind')).toContainText('0 / 50');
  await expectAccessible(sam.page, 'the achievements');
});

/** A JPG's size, and whether any of it is in colour. */
async function inspectInPage(bytes: number[]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return [image.width, image.height, data.some((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 8)];
}

test('each achievement has its own pair of icons for Steamworks, one in colour and one in grey', async ({ page }) => {
  const folder = temporaryFolder();
  await writeAchievementIcons(folder);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  expect(new Set(files.map((bytes) => bytes.toString('hex'))).size).toBe(2 * ACHIEVEMENT_IDS.length);
  for (const earned of [true, false]) {
    const bytes = readFileSync(join(folder, iconFile('WIN_MOON', earned)));
    expect([bytes.toString('hex', 0, 2), ...(await page.evaluate(inspectInPage, [...bytes]))]).toEqual([
      'ffd8',
      256,
      256,
      earned,
    ]);
  }
});
