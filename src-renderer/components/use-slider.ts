import { computed, type ComputedRef, type Ref, ref } from 'vue';

interface Slider {
  /** Where the player has put it, until the app agrees. An answer to an earlier move must not pull the thumb back. */
  moved: Ref<number | null>;
  shown: ComputedRef<number>;
  /** How much of the track lies before the thumb, for CSS. */
  filled: ComputedRef<string>;
  move: (event: Event) => void;
}

export function useSlider(
  value: () => number,
  range: () => { min: number; max: number },
  set: (value: number) => void,
): Slider {
  const moved = ref<number | null>(null);
  const shown = computed(() => moved.value ?? value());
  const filled = computed(() => `${(100 * (shown.value - range().min)) / (range().max - range().min)}%`);
  function move({ target }: Event): void {
    if (!(target instanceof HTMLInputElement)) return;
    moved.value = target.valueAsNumber;
    set(moved.value);
  }
  return { moved, shown, filled, move };
}
