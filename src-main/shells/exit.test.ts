import { afterEach, expect, it, vi } from 'vitest';
import { createExit, EXIT_STEP_TIMEOUT_MS } from './exit';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('closes once, and exits afterwards with the first code', async () => {
  const steps: unknown[] = [];
  const exit = createExit(
    async () => void steps.push('closed'),
    (code) => steps.push(code),
  );
  exit(3);
  exit(0);
  await vi.waitFor(() => expect(steps).toEqual(['closed', 3]));
});

it.each([
  ['fails', () => Promise.reject(new Error('disk on fire')), 'disk on fire'],
  ['hangs', () => new Promise<void>(() => undefined), 'it took more than 5 s'],
])('exits with 1 and says why when closing %s', async (_how, close, reason) => {
  vi.useFakeTimers();
  const said = vi.spyOn(console, 'error').mockReturnValue();
  const code = new Promise((resolve) => createExit(close, resolve)());
  await vi.advanceTimersByTimeAsync(EXIT_STEP_TIMEOUT_MS);
  expect(await code).toBe(1);
  expect(said).toHaveBeenCalledWith(`Could not leave properly: ${reason}`);
});
