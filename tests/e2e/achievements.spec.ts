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
