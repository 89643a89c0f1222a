import { computed, type ComputedRef, onScopeDispose, ref } from 'vue';
import { useAppStore } from '../../stores/app';

/** Whether to keep motion down: the player's own setting or, where they have none, their system's. */
export function useCalm(): ComputedRef<boolean> {
  const app = useAppStore();
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const system = ref(query.matches);
  const follow = (): void => {
    system.value = query.matches;
  };
  query.addEventListener('change', follow);
  onScopeDispose(() => query.removeEventListener('change', follow));
  return computed(() => app.state?.preferences.reducedMotion ?? system.value);
}
