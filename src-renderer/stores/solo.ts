import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Payload } from '@shared/bridge/contract';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import { useAppStore } from './app';
import { useMenuStore } from './menus';

/** What PLAY SOLO will play. There is no table to hold it until then. */
export const useSoloStore = defineStore('solo', () => {
  const [app, menus] = [useAppStore(), useMenuStore()];
  const { park, difficulty, innings, daily } = DEFAULT_SETTINGS;
  const map = ref<MapPick & Pick<Settings, 'daily'>>({ park, difficulty, innings, daily });
  /** The park while `map` says `handmade`. */
  const handmade = shallowRef<Blueprint | null>(null);
  const pick = computed((): Payload<'playSolo'> => {
    const picked = map.value.park === 'handmade' && handmade.value;
    return { ...map.value, ...(picked && { handmade: picked }) };
  });

  function pickHandmade(blueprint: Blueprint): void {
    [menus.mode, map.value.park, handmade.value] = ['solo', 'handmade', blueprint];
  }

  // The picker opens on the frontier, and moves on with it after a win.
  watch(
    [() => app.state?.player.frontier.park, () => app.state?.player.frontier.difficulty],
    () => Object.assign(map.value, app.state?.player.frontier),
    { immediate: true },
  );

  return { map, handmade, pick, pickHandmade };
});
