import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Payload } from '@shared/bridge/contract';
import { createJoinRouter } from '@shared/bridge/join-routing';
import { type BackendId, DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import type { ParkEditor } from '@shared/parks/editor';
import { useAppStore } from './app';

export type Screen = 'title' | 'lobby' | 'editor' | 'run';

export const TITLE_TABS = ['play', 'customize', 'perks', 'cage', 'index'] as const;
export type TitleTab = (typeof TITLE_TABS)[number];
export const INDEX_SECTIONS = ['pitchers', 'parks', 'batters', 'records', 'achievements', 'replays'] as const;

/** Which screen shows, and what the player has entered on screens that come and go. */
export const useScreenStore = defineStore('screen', () => {
  const app = useAppStore();
  const mode = ref<'solo' | 'coop'>('solo');
  const tab = ref<TitleTab>('play');
  const indexSection = ref<(typeof INDEX_SECTIONS)[number]>('pitchers');
  /** The file of the replay that is being watched, until the list has been gone back to. */
  const lastReplay = ref<string | null>(null);
  /** Shown on the batter in CUSTOMIZE, and not yet bought. */
  const tryingOn = ref<CosmeticId | null>(null);
  const { park, difficulty, innings, daily } = DEFAULT_SETTINGS;
  const soloMap = ref<MapPick & Pick<Settings, 'daily'>>({ park, difficulty, innings, daily });
  /** The park for SOLO while `soloMap` says `handmade`. */
  const soloHandmade = shallowRef<Blueprint | null>(null);
  const soloPick = computed((): Payload<'playSolo'> => {
    const handmade = soloMap.value.park === 'handmade' && soloHandmade.value;
    return { ...soloMap.value, ...(handmade && { handmade }) };
  });
  /** MY PARKS is open, in place of the title or the lobby. */
  const shelfOpen = ref(false);
  /** A guest sees the park while the host edits it, unless they have asked for the lobby. */
  const watchesBuild = ref(true);
  /** The editor whose park is being played, and which leaving that run goes back to. */
  const onTrial = shallowRef<ParkEditor | null>(null);
  /** Kept through a failed attempt, so that a typo can be mended and need not be typed again. */
  const typedCodes = ref<Partial<Record<BackendId, string>>>({});
  /** The only thing that the app's state cannot say: where a player who is in no session has gone. */
  const lobbyOpen = ref(false);

  const screen = computed((): Screen => {
    if (app.state?.table?.run || app.state?.playback) return 'run';
    if (app.state?.draft || (app.state?.table?.editing && watchesBuild.value)) return 'editor';
    return lobbyOpen.value ? 'lobby' : 'title';
  });

  function showLobby(): void {
    mode.value = 'coop';
    tab.value = 'play';
    lobbyOpen.value = true;
    onTrial.value = null;
  }

  async function openLobby(): Promise<void> {
    if (app.state?.notice) await app.request('dismissNotice', {});
    showLobby();
  }

  async function leaveToTitle(): Promise<void> {
    if (app.state?.status !== 'offline') await app.request('leave', {});
    lobbyOpen.value = false;
    if (onTrial.value) await app.request('openEditor', { park: onTrial.value.park });
    onTrial.value = null;
  }

  function pickForSolo(handmade: Blueprint): void {
    [mode.value, soloMap.value.park, soloHandmade.value] = ['solo', 'handmade', handmade];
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

  watch(
    () => app.state?.table?.editing,
    () => (watchesBuild.value = true),
  );
  watch([screen, () => app.state?.status], () => (shelfOpen.value = false));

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

  return {
    screen,
    tab,
    indexSection,
    lastReplay,
    tryingOn,
    mode,
    soloMap,
    soloHandmade,
    soloPick,
    shelfOpen,
    watchesBuild,
    onTrial,
    typedCodes,
    pickForSolo,
    openLobby,
    leaveToTitle,
  };
});
