import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { BackendId } from '@shared/bridge/settings';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import { useAppStore } from './app';
import { useRemembered } from './use-remembered';

export const TITLE_TABS = ['play', 'customize', 'perks', 'cage', 'index'] as const;
export type TitleTab = (typeof TITLE_TABS)[number];
export const INDEX_SECTIONS = [
  'pitchers',
  'parks',
  'batters',
  'spots',
  'bosses',
  'records',
  'achievements',
  'replays',
] as const;

/** What the player has picked or typed in menus that come and go. */
export const useMenuStore = defineStore('menus', () => {
  const app = useAppStore();
  const mode = useRemembered('mode', 'solo');
  const tab = ref<TitleTab>('play');
  const indexSection = ref<(typeof INDEX_SECTIONS)[number]>('pitchers');
  /** The file of the replay that is being watched, until the list has been gone back to. */
  const lastReplay = ref<string | null>(null);
  /** Shown on the batter in CUSTOMIZE, and not yet bought. */
  const tryingOn = ref<CosmeticId | null>(null);
  /** Kept through a failed attempt, so that a typo can be mended and need not be typed again. */
  const typedCodes = ref<Partial<Record<BackendId, string>>>({});

  // Only PLAY has room for a notice.
  watch(
    () => app.state?.notice?.code,
    (code) => {
      if (code && code !== 'notice.left') tab.value = 'play';
    },
  );

  async function putPickOnTable(): Promise<void> {
    const { park, difficulty, file } = app.state?.player.picks.table ?? {};
    const handmade = park === 'handmade' && file ? await app.request('readPark', { file }) : null;
    if (handmade?.ok) await app.request('setSettings', { handmade: handmade.value, difficulty });
  }

  // A new table opens on the handmade park that the last one had. One that was inherited or continued keeps its own.
  watch(
    () => app.state?.status,
    (status, before) => {
      const opened = status === 'hosting' && (before === 'offline' || before === 'connecting');
      if (opened && app.state?.table?.run === null && !app.state.solo) void putPickOnTable();
    },
  );

  return { mode, tab, indexSection, lastReplay, tryingOn, typedCodes };
});
