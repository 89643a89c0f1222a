import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Board } from '@shared/boards/board';
import type { Scope } from '@shared/bridge/boards';
import { useAppStore } from './app';

/** Which leaderboard is open, in place of the title or the results. */
export const useBoardStore = defineStore('boards', () => {
  const app = useAppStore();
  const board = shallowRef<Board | null>(null);
  const scope = ref<Scope>('friends');
  /** It stays open behind a replay, and is there again afterwards. */
  const showing = computed(() => (app.state?.playback ? null : board.value));
  const today = computed((): Board => ({ kind: 'daily', day: app.state?.boards.today ?? '' }));

  function open(opened: Board): void {
    [board.value, scope.value] = [opened, 'friends'];
  }

  watch([() => app.state?.status, () => app.state?.table?.run?.id], () => {
    if (!app.state?.playback) board.value = null;
  });

  return { board, scope, showing, today, open };
});
