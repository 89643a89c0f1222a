import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { AppState, LogLine } from '@shared/bridge/view';
import type { MessageCode } from '@shared/text/message';
import { useAppStore } from './app';
import { useScreenStore } from './screen';

const TOAST_MS = 5000;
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

/** Whether a notice is one that the log explains, and so is shown with the log under it. */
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
    setTimeout(() => (toasts.value = toasts.value.filter((toast) => toast !== line)), TOAST_MS);
  }

  watch(
    () => app.state,
    (state) => {
      if (!state) return;
      const logShown = screens.screen === 'lobby' || isFailure(state.notice);
      if (logShown && toasts.value.length > 0) toasts.value = [];
      const newestSerial = state.log.at(-1)?.serial ?? -1;
      if (newestSerial === seenSerial) return;
      if (!logShown) state.log.filter((line) => line.announce && line.serial > seenSerial).forEach(show);
      seenSerial = newestSerial;
      sessionStorage.setItem(SEEN_KEY, String(seenSerial));
    },
    { immediate: true },
  );

  return { toasts };
});
