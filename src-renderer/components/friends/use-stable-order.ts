import { computed, type ComputedRef, type Ref, ref } from 'vue';

/**
 * Follows `fresh`, except that no row changes place while `held`: each is updated where it is, one that has gone is shown
 * as `asGone` makes it, and new ones wait.
 */
export function useStableOrder<Row extends { id: string }>(
  fresh: Readonly<Ref<readonly Row[]>>,
  held: Readonly<Ref<boolean>>,
  asGone: (row: Row) => Row,
): ComputedRef<readonly Row[]> {
  return computed((before: readonly Row[] = []) => {
    if (!held.value || before.length === 0) return fresh.value;
    const rows = new Map(fresh.value.map((row) => [row.id, row]));
    return before.map((row) => rows.get(row.id) ?? asGone(row));
  });
}

export interface HoverOrFocus {
  /** The pointer is over the list, or the focus is in it. */
  held: ComputedRef<boolean>;
  /** For the list's `v-on`. */
  listeners: Record<'pointerenter' | 'pointerleave' | 'focusin' | 'focusout', (event: FocusEvent) => void>;
}

/** Tells when a row that moved would put someone else's button under the player's next press. */
export function useHoverOrFocus(): HoverOrFocus {
  const [hovered, focused] = [ref(false), ref(false)];
  return {
    held: computed(() => hovered.value || focused.value),
    listeners: {
      pointerenter: () => (hovered.value = true),
      pointerleave: () => (hovered.value = false),
      focusin: () => (focused.value = true),
      focusout: ({ currentTarget, relatedTarget }) =>
        (focused.value =
          currentTarget instanceof Node && relatedTarget instanceof Node && currentTarget.contains(relatedTarget)),
    },
  };
}
