import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { createJoinRouter } from '@shared/bridge/join-routing';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import type { MapPick } from '@shared/game/terms';
import { useAppStore } from './app';

export type Screen = 'title' | 'lobby' | 'run';

export const TITLE_TABS = ['play', 'customize', 'perks', 'cage', 'index'] as const;
export type TitleTab = (typeof TITLE_TABS)[number];

/** Which screen shows, and what the player has entered on screens that come and go. */
export const useScreenStore = defineStore('screen', () => {
  const app = useAppStore();
  const mode = ref<'solo' | 'coop'>('solo');
  const tab = ref<TitleTab>('play');
  /** Shown on the batter in CUSTOMIZE, and not yet bought. */
  const tryingOn = ref<CosmeticId | null>(null);
  const { park, difficulty, innings, daily } = DEFAULT_SETTINGS;
  const soloMap = ref<MapPick & Pick<Settings, 'daily'>>({ park, difficulty, innings, daily });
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
    tab.value = 'play';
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

  // The picker opens on the frontier, and moves on with it after a win.
  watch(
    [() => app.state?.player.frontier.park, () => app.state?.player.frontier.difficulty],
    () => Object.assign(soloMap.value, app.state?.player.frontier),
    { immediate: true },
  );

  // Only PLAY has room for a notice.
  watch(
    () => app.state?.notice?.code,
    (code) => {
      if (code && code !== 'notice.left') tab.value = 'play';
    },
  );

  return { screen, tab, tryingOn, mode, soloMap, typedCodes, openLobby, leaveToTitle };
});
