import type { AppState } from '@shared/bridge/view';
import type { Verdict } from '@shared/bridge/self-test';
import { message, type Message, type MessageCode, type MessageValues } from '@shared/text/message';
import type { App } from '../../app/app';
import type { OverlayChoice } from '../electron/overlay';
import type { PageChannel } from './page-channel';

const POLL_MS = 100;
/** Short enough to show the system's own tick, which is 15.6 ms on Windows. */
const TIMER_MS = 4;

/** All that the checks look at. */
export interface Probes {
  app: Pick<App, 'request' | 'subscribe'>;
  page: Pick<PageChannel, 'measure' | 'ask' | 'show'>;
  /** What Electron did about the overlay, or that the shell is the browser. */
  overlay: OverlayChoice | 'browser';
  /** Null where Steam cannot be asked. */
  isOverlayHooked: () => boolean | null;
  /** On a Deck or in Big Picture. */
  hasSteamKeyboard: boolean;
  /** Starts a fast timer. The function that it returns stops it, and gives the times between its ticks. */
  recordTimerGaps: () => () => number[];
}

export type Outcome = [verdict: Verdict, text: Message];

export function outcome(verdict: Verdict, code: MessageCode, values?: MessageValues): Outcome {
  return [verdict, message(code, values)];
}

export function recordTimerGaps(): () => number[] {
  const gapsMs: number[] = [];
  let lastMs = performance.now();
  const tick = (): void => {
    const nowMs = performance.now();
    gapsMs.push(nowMs - lastMs);
    lastMs = nowMs;
  };
  const timer = setInterval(tick, TIMER_MS);
  return () => {
    clearInterval(timer);
    tick();
    return gapsMs;
  };
}

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether it came true in time. */
export async function comesTrue(isTrue: () => boolean | Promise<boolean>, timeoutMs: number): Promise<boolean> {
  for (let waitedMs = 0; !(await isTrue()); waitedMs += POLL_MS) {
    if (waitedMs >= timeoutMs) return false;
    await wait(POLL_MS);
  }
  return true;
}

export async function stateOf({ app }: Probes): Promise<AppState> {
  const reply = await app.request('getState', {});
  if (!reply.ok) throw new Error(reply.error.code);
  return reply.value;
}
