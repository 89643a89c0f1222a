import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Payload } from '@shared/bridge/contract';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import type { Blueprint } from '@shared/parks/blueprint';
import { useAppStore } from './app';
import { useMenuStore } from './menus';
import { useRemembered } from './use-remembered';

/** What PLAY SOLO will play. There is no table to hold it until then. */
export const useSoloStore = defineStore('solo', () => {
  const [app, menus] = [useAppStore(), useMenuStore()];
  const { park, difficulty, innings, rules, daily, series } = DEFAULT_SETTINGS;
  const map = useRemembered('solo', { park, difficulty, innings, rules, daily, file: null });
  /** The park while `map` says `handmade`. */
  const handmade = shallowRef<Blueprint | null>(null);
  const pick = computed((): Payload<'playSolo'> => {
    const { park, difficulty, innings, rules, daily } = map.value;
    const picked = park === 'handmade' && handmade.value;
    // The series that the player last chose for a table does not apply alone.
    return { park, difficulty, innings, rules, daily, series, ...(picked && { handmade: picked }) };
  });

  function pickHandmade(blueprint: Blueprint, file: string): void {
    [menus.mode, map.value.park, map.value.file, handmade.value] = ['solo', 'handmade', file, blueprint];
  }

  /** A park whose file has gone or broken gives way to the furthest map. */
  async function readHandmade(): Promise<void> {
    const { park, file } = map.value;
    if (park !== 'handmade' || file === null) return;
    const reply = await app.request('readPark', { file });
    if (map.value.park !== 'handmade' || map.value.file !== file) return;
    if (reply.ok) handmade.value = reply.value;
    else Object.assign(map.value, app.state?.player.frontier, { file: null });
  }

  // It may also have been edited in a lobby.
  watch([() => map.value.file, () => Boolean(app.state?.draft)], readHandmade, { immediate: true });

  return { map, handmade, pick, pickHandmade, readHandmade };
});
