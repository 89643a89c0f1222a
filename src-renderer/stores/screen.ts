import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Reply } from '@shared/bridge/contract';
import { createJoinRouter } from '@shared/bridge/join-routing';
import type { ParkEditor } from '@shared/parks/editor';
import { useAppStore } from './app';
import { useMenuStore } from './menus';

export type Screen = 'title' | 'lobby' | 'editor' | 'run';

/** Which screen shows. */
export const useScreenStore = defineStore('screen', () => {
  const [app, menus] = [useAppStore(), useMenuStore()];
  /** MY PARKS is open, in place of the title or the lobby. */
  const parkListOpen = ref(false);
  /** A guest sees the park while the host edits it, unless they have asked for the lobby. */
  const watchesBuild = ref(true);
  /** The editor whose park is being played, and which leaving that run goes back to. */
  const onTrial = shallowRef<ParkEditor | null>(null);
  /** The only thing that the app's state cannot say: where a player who is in no session has gone. */
  const lobbyOpen = ref(false);

  /** From a press of CONTINUE until play goes on, another host's table is found, or the attempt ends. */
  const continuing = ref(false);

  const screen = computed((): Screen => {
    if (app.state?.table?.run || app.state?.playback) return 'run';
    if (app.state?.draft || (app.state?.table?.editing && watchesBuild.value)) return 'editor';
    return lobbyOpen.value ? 'lobby' : 'title';
  });

  function showLobby(): void {
    menus.mode = 'coop';
    menus.tab = 'play';
    lobbyOpen.value = true;
    onTrial.value = null;
  }

  async function openLobby(): Promise<void> {
    if (app.state?.notice) await app.request('dismissNotice', {});
    showLobby();
  }

  async function continueRun(): Promise<Reply<'continueRun'>> {
    continuing.value = true;
    const reply = await app.request('continueRun', {});
    if (app.state?.status === 'offline') continuing.value = false;
    return reply;
  }

  async function exitBy(request: 'saveAndLeave' | 'leave'): Promise<void> {
    if (app.state?.status !== 'offline') await app.request(request, {});
    lobbyOpen.value = false;
    if (onTrial.value) await app.request('openEditor', { park: onTrial.value.park });
    onTrial.value = null;
  }

  /** Any run under way is kept for CONTINUE. */
  const leaveToTitle = (): Promise<void> => exitBy('saveAndLeave');
  const giveUpToTitle = (): Promise<void> => exitBy('leave');

  const routeJoinRequest = createJoinRouter(app, showLobby);
  watch(
    () => app.state,
    (state) => {
      if (!state) return;
      if (state.status === 'offline') lobbyOpen.value &&= state.notice === null;
      else if (state.solo) lobbyOpen.value = false;
      else if (!continuing.value || state.table) showLobby();
      routeJoinRequest(state);
    },
    // States can arrive faster than the page redraws, and each may carry a step of the route.
    { flush: 'sync', immediate: true },
  );

  watch(
    () => app.state?.table?.editing,
    () => (watchesBuild.value = true),
  );
  watch(
    () => app.state?.status,
    (status) => (continuing.value &&= status === 'connecting' || status === 'hosting'),
  );
  watch([screen, () => app.state?.status], () => (parkListOpen.value = false));

  return {
    screen,
    parkListOpen,
    watchesBuild,
    onTrial,
    continuing,
    openLobby,
    continueRun,
    leaveToTitle,
    giveUpToTitle,
  };
});
