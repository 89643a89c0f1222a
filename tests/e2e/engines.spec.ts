import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { BOSS_IDS } from '../../src-shared/game/content/bosses';
import { DIFFICULTY_IDS } from '../../src-shared/game/content/difficulties';
import { PARK_IDS } from '../../src-shared/game/content/parks';
import { rosterOf, RULESET_TERMS } from '../../src-shared/game/rules';
import type { Terms } from '../../src-shared/game/terms';
import { RELEASE_1, RELEASE_1_ENDINGS } from '../support/release-1';
import { playBotRun, playFullestInning } from './support/bot-run';
import { bundleForPage } from './support/bundle';

test('Node and Chromium agree on the final hash of whole runs under both rulesets, and the first release’s replays play in Chromium', async ({
  page,
}) => {
  await page.addScriptTag({ content: await bundleForPage(new URL('support/bot-run.ts', import.meta.url), 'rules') });
  const runs = [
    ...PARK_IDS.map((park) => ({ park, ...RULESET_TERMS.routes, bosses: BOSS_IDS })),
    ...PARK_IDS.slice(1, 4).map((park) => ({ park, ...RULESET_TERMS.classic })),
  ];
  for (const [index, run] of runs.entries()) {
    const terms: Terms = {
      seed: 1001 + index,
      difficulty: DIFFICULTY_IDS[index % DIFFICULTY_IDS.length],
      innings: 5,
      batters: ['rook', 'tank', 'zip', 'rook'],
      perks: [...rosterOf(run).perks],
      drill: null,
      ...run,
    };
    const inNode = playBotRun(terms);
    expect(inNode.score).toBeGreaterThan(0);
    expect(await page.evaluate(`rules.playBotRun(${JSON.stringify(terms)})`), `seed ${terms.seed}`).toEqual(inNode);
  }
  for (const park of PARK_IDS)
    expect(await page.evaluate(`rules.playFullestInning('${park}')`), park).toEqual(playFullestInning(park));
  for (const [file, ending] of RELEASE_1_ENDINGS) {
    const base64 = readFileSync(`${RELEASE_1}/${file}`, 'base64');
    expect(await page.evaluate(`rules.playReplay('${base64}')`), file).toEqual(ending);
  }
});
