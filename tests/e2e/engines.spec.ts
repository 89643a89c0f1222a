import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { DIFFICULTY_IDS } from '../../src-shared/game/content/difficulties';
import { PARK_IDS } from '../../src-shared/game/content/parks';
import { PERK_IDS } from '../../src-shared/game/content/perks';
import type { Terms } from '../../src-shared/game/terms';
import { playBotRun } from './support/bot-run';

async function bundleRules() {
  const entry = fileURLToPath(new URL('support/bot-run.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'rules', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

test('Node and Chromium agree on the final hash of whole runs', async ({ page }) => {
  await page.addScriptTag({ content: await bundleRules() });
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
    };
    const inNode = playBotRun(terms);
    expect(inNode.score).toBeGreaterThan(0);
    expect(await page.evaluate(`rules.playBotRun(${JSON.stringify(terms)})`), `seed ${terms.seed}`).toEqual(inNode);
  }
});
