import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PITCHER_IDS } from '@shared/game/content/pitchers';
import { ACHIEVEMENT_IDS } from '@shared/progress/achievements';
import { NEW_CAREER } from '@shared/progress/career';
import { t } from '@shared/text/say';
import { iconFile, writeAchievementIcons } from '../../tools/release/achievement-icons';
import { temporaryFolder } from '../support/processes';
import { expectAccessible } from './support/audit';
import { expect, FAST, test } from './support/fixtures';

test('without Steam, an achievement is announced, and INDEX shows it and how far off the rest are', async ({
  openWindow,
}) => {
  // Only Coach is left to meet, which takes no skill.
  const profile = temporaryFolder();
  const save = JSON.parse(readFileSync('tests/fixtures/save-v2.json', 'utf8'));
  save.career.byHand = { ...NEW_CAREER.byHand, met: PITCHER_IDS.filter((id) => id !== 'coach') };
  writeFileSync(join(profile, 'save.json'), JSON.stringify(save));
  const title = t('achievement.ALL_PITCHERS');
  const sam = await openWindow({ profile, args: FAST });
  await sam.press('PLAY SOLO');
  await sam.swingUntilResults();
  await expect(sam.text(`Achievement earned: ${title}`)).toBeVisible();
  await sam.press('TITLE');
  await sam.openTab('INDEX');
  await sam.press('Achievements');
  const entry = (hasText: string) => sam.page.getByRole('listitem').filter({ hasText });
  await expect(sam.text('1 of 21 earned')).toBeVisible();
  await expect(entry(title)).toContainText('EARNED');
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
