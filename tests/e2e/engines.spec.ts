import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DIFFICULTY_IDS } from '../../src-shared/game/content/difficulties';
import { PARK_IDS } from '../../src-shared/game/content/parks';
import { PERK_IDS } from '../../src-shared/game/content/perks';
import { NEWEST_RULES } from '../../src-shared/game/rules';
import type { Terms } from '../../src-shared/game/terms';
import { RELEASE_1, RELEASE_1_ENDINGS } from '../support/release-1';
import { playBotRun } from './support/bot-run';
import { bundleForPage } from './support/bundle';

test('Node and Chromium agree on the final hash of whole runs, and the first release’s replays play in Chromium', async ({
  page,
}) => {
  await page.addScriptTag({ content: await bundleForPage(new URL('support/bot-run.ts', import.meta.url), 'rules') });
  for (const [index, difficulty] of DIFFICULTY_IDS.entries()) {
    const batters: Terms['batters'] = ['rook', 'tank', 'zip', 'rook'];
    const terms: Terms = {
      seed: 1001 + index,
      park: PARK_IDS[index + 1],
      difficulty,
      innings: 5,
      batters,
      perks: PERK_IDS,
      drill: null,
      ...NEWEST_RULES,
    };
    const inNode = playBotRun(terms);
    expect(inNode.score).toBeGreaterThan(0);
    expect(await page.evaluate(`rules.playBotRun(${JSON.stringify(terms)})`), `seed ${terms.seed}`).toEqual(inNode);
  }
  for (const [file, ending] of RELEASE_1_ENDINGS) {
    const base64 = readFileSync(`${RELEASE_1}/${file}`, 'base64');
    expect(await page.evaluate(`rules.playReplay('${base64}')`), file).toEqual(ending);
  }
});
