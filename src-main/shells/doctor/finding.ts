import { setTimeout as wait } from 'node:timers/promises';
import { fail, type Result } from '@shared/core/result';
import { type Message, message, type MessageCode, type MessageValues } from '@shared/text/message';

const POLL_MS = 5;

export interface Fault {
  problem: Message;
  mend: Message;
}

/**
 * What the examination tells as it goes. It ends with `usable`, or with the first `failed`.
 * `degraded` is a fault that the game plays on without.
 */
export type Finding =
  | { type: 'ok' | 'note' | 'degraded'; text: Message }
  | ({ type: 'failed' } & Fault)
  | { type: 'usable' };

/** What a trial saw, which is wrong if `odd`. */
export interface Seen {
  text: Message;
  odd?: boolean;
}

export type Tell = (type: 'ok' | 'note' | 'degraded', text: Message) => void;

export function fault(problem: MessageCode, mend: MessageCode, values: MessageValues = {}): Result<never, Fault> {
  return fail({ problem: message(problem, values), mend: message(mend, values) });
}

/** How long it took to come true, or null if it did not in time. */
export async function timeUntil(isTrue: () => boolean, timeoutMs: number): Promise<number | null> {
  const startMs = performance.now();
  while (!isTrue()) {
    if (performance.now() - startMs > timeoutMs) return null;
    await wait(POLL_MS);
  }
  return performance.now() - startMs;
}

/** Null if it does not settle in time. */
export function within<Value>(promise: Promise<Value>, timeoutMs: number): Promise<Value | null> {
  return Promise.race([promise, wait(timeoutMs, null)]);
}
