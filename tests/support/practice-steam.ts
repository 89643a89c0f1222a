import type { TestContext } from 'vitest';
import { type PracticeSteamOptions, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';

/** A Practice Steam that lasts for this test, which is skipped where there can be none. */
export async function practiceSteam(context: TestContext, options: PracticeSteamOptions) {
  context.skip(whyUnavailable() !== null, whyUnavailable());
  const steam = await startPracticeSteam(options);
  context.onTestFinished(() => steam.stop());
  return steam;
}
