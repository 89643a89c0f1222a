import { type Ref, ref, watch } from 'vue';

export const PRESS_GUARD_MS = 700;

/** True for a moment at first and whenever `layout` changes, when a press was meant for a swing or for another button. */
export function usePressGuard(layout: () => unknown): Ref<boolean> {
  const guarded = ref(true);
  watch(
    layout,
    (_now, _before, onCleanup) => {
      guarded.value = true;
      const timer = setTimeout(() => (guarded.value = false), PRESS_GUARD_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return guarded;
}
