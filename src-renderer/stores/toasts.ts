import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { AppState, LogLine } from '@shared/bridge/view';
import type { MessageCode } from '@shared/text/message';
import { useAppStore } from './app';
import { useScreenStore } from './screen';

const TOAST_MS = 5000;
const PAYOUT_TOAST_MS = 12_000;
const MAX_TOASTS = 3;
/** In session storage, which outlives a reload and not the window. */
const SEEN_KEY = 'last-log-serial';
/** Someone's choice, and no fault. */
const DECISIONS: readonly MessageCode[] = [
  'notice.left',
  'notice.hostLeft',
  'notice.removed',
  'notice.declined',
  'notice.knockUnanswered',
];

/** Tickets that were paid with no results card to show them. */
const PAYOUTS: readonly MessageCode[] = ['log.gaveUp', 'log.endedWhileAway'];

export function isPayout({ message }: LogLine): boolean {
  return PAYOUTS.includes(message.code);
}

/** Whether a notice tells of a fault, and so is shown with its details. */
export function isFailure(notice: AppState['notice']): boolean {
  return notice !== null && !DECISIONS.includes(notice.code);
}

/** The log's announcements, for the screens that do not show the log. */
export const useToastStore = defineStore('toasts', () => {
  const app = useAppStore();
  const screens = useScreenStore();
  const toasts = shallowRef<LogLine[]>([]);
  let seenSerial = Number(sessionStorage.getItem(SEEN_KEY) ?? -1);

  function show(line: LogLine): void {
    toasts.value = [...toasts.value, line].slice(-MAX_TOASTS);
    setTimeout(
      () => (toasts.value = toasts.value.filter((toast) => toast !== line)),
      isPayout(line) ? PAYOUT_TOAST_MS : TOAST_MS,
    );
  }

  watch(
    () => app.state,
    (state) => {
      if (!state) return;
      // The lobby has the log, and a failure's notice supersedes the news of the table that was lost.
      const payoutsOnly = screens.screen === 'lobby' || isFailure(state.notice);
      // The results card says why a run paid nothing.
      const isDue = (line: LogLine): boolean =>
        isPayout(line) ||
        line.message.code === 'couch.remotePlaySent' ||
        (!payoutsOnly && line.message.code !== 'log.idleRun');
      if (!toasts.value.every(isDue)) toasts.value = toasts.value.filter(isDue);
      const newestSerial = state.log.at(-1)?.serial ?? -1;
      if (newestSerial === seenSerial) return;
      state.log.filter((line) => line.announce && line.serial > seenSerial && isDue(line)).forEach(show);
      seenSerial = newestSerial;
      sessionStorage.setItem(SEEN_KEY, String(seenSerial));
    },
    { immediate: true },
  );

  return { toasts };
});
