import { computed, type Ref, ref, watch } from 'vue';
import type { Picks } from '@shared/bridge/picks';
import { useAppStore } from './app';

/** One of the picks in the save, as a ref that the menus may change at once. `first` stands until the app has answered. */
export function useRemembered<Key extends keyof Picks>(key: Key, first: Picks[Key]): Ref<Picks[Key]> {
  const app = useAppStore();
  const local = ref(first) as Ref<Picks[Key]>;
  const picks = computed(() => app.state?.player.picks);
  const saved = computed(() => picks.value && JSON.stringify(picks.value[key]));
  let unanswered = 0;

  /** The answer to an earlier change must not undo a later one. */
  function adopt(): void {
    if (unanswered === 0 && saved.value) local.value = JSON.parse(saved.value) as Picks[Key];
  }

  async function send(json: string): Promise<void> {
    if (!saved.value || (json === saved.value && unanswered === 0)) return;
    unanswered++;
    await app.request('rememberPicks', { [key]: JSON.parse(json) as Picks[Key] });
    unanswered--;
    if (json === JSON.stringify(local.value)) adopt();
  }

  watch(saved, adopt, { flush: 'sync', immediate: true });
  watch(() => JSON.stringify(local.value), send);
  return local;
}
