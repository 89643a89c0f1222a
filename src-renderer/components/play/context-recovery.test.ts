import { expect, onTestFinished, test, vi } from 'vitest';
import { effectScope } from 'vue';
import { REOPEN_DELAY_MS, STABLE_MS, useContextRecovery } from './context-recovery';

test('a lost context is replaced, but not over and over, and the player can always try again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let works = true;
  const { status, canvasKey, onLost, retry } = effectScope().run(() => useContextRecovery(() => works));
  const after = async (act) => {
    act();
    await vi.advanceTimersByTimeAsync(REOPEN_DELAY_MS);
    return [status.value, canvasKey.value];
  };
  expect(await after(onLost)).toEqual(['drawing', 1]);
  expect(await after(onLost)).toEqual(['lost', 1]);
  expect(await after(retry)).toEqual(['drawing', 2]);
  await vi.advanceTimersByTimeAsync(STABLE_MS);
  works = false;
  expect(await after(onLost)).toEqual(['lost', 3]);
});
