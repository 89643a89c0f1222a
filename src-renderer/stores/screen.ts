import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { createJoinRouter } from '@shared/bridge/join-routing';
import type { MapPick } from '@shared/game/terms';
import { useAppStore } from './app';

export type Screen = 'title' | 'lobby' | 'run';

/** Which screen shows, and what the player has entered on screens that come and go. */
export const useScreenStore = defineStore('screen', () => {
  const app = useAppStore();
  const mode = ref<'solo' | 'coop'>('solo');
  const soloMap = ref<MapPick>({ park: 'sandlot', difficulty: 'rookie', innings: 1 });
  /** Kept through a failed attempt, so that a typo can be mended and need not be typed again. */
  const typedCodes = ref({ local: '', steam: '' });
  /** The only thing that the app's state cannot say: where a player who is in no session has gone. */
  const lobbyOpen = ref(false);

  const screen = computed((): Screen => {
    if (app.state?.table?.run) return 'run';
    return lobbyOpen.value ? 'lobby' : 'title';
  });

  function showLobby(): void {
    mode.value = 'coop';
    lobbyOpen.value = true;
  }

  async function openLobby(): Promise<void> {
    if (app.state?.notice) await app.request('dismissNotice', {});
    showLobby();
  }

  async function leaveToTitle(): Promise<void> {
    if (app.state?.status !== 'offline') await app.request('leave', {});
    lobbyOpen.value = false;
  }

  const routeJoinRequest = createJoinRouter(app, showLobby);
  watch(
    () => app.state,
    (state) => {
      if (!state) return;
      if (state.status === 'offline') lobbyOpen.value &&= state.notice === null;
      else if (state.solo) lobbyOpen.value = false;
      else showLobby();
      routeJoinRequest(state);
    },
    // States can arrive faster than the page redraws, and each may carry a step of the route.
    { flush: 'sync', immediate: true },
  );

  return { screen, mode, soloMap, typedCodes, openLobby, leaveToTitle };
});
