import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { startGame, stopGame } from '../../tools/children';
import { QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';
import { startBrowserGame, startHeadless, stopAll, temporaryFolder } from '../support/processes';

afterEach(stopAll);

/** Which copies of Steam's library a process has loaded. */
function librariesOf({ pid }) {
  return [...new Set(readFileSync(`/proc/${pid}/maps`, 'utf8').match(/\/.*(libsteam_api|steamclient)\.so/g))];
}

test('games that tests and tools start load no Steam library but Practice Steam’s', async (context) => {
  context.skip(whyUnavailable() !== null, whyUnavailable());
  const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
  const tool = startGame(['headless', '--loopback', '--profile', temporaryFolder()], {}, 'pipe');
  context.onTestFinished(() => Promise.all([stopGame(tool), steam.stop()]));
  const [headless, browser, practice] = await Promise.all([
    startHeadless(),
    startBrowserGame(),
    startHeadless({ env: steam.account('Ada').env }),
    once(tool.stdout, 'data'),
  ]);
  await headless.refusalOf('use steam');
  expect([headless.child, browser.child, tool, practice.child].map(librariesOf)).toEqual([
    [],
    [],
    [],
    [expect.stringContaining('/practice-steam/')],
  ]);
});
