<script setup lang="ts">
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue';

/**
 * A card over a dimmed screen. It is not a modal `<dialog>`, because a toast must stay within reach beside it.
 * `interrupts` is for one that can appear mid-play, when the next Space or click was meant as a swing.
 */
const props = defineProps<{ label: string; interrupts?: boolean }>();

const CLICK_GUARD_MS = 700;
const card = useTemplateRef<HTMLElement>('card');
const clickGuarded = ref(props.interrupts);
let timer: number | undefined;

onMounted(() => {
  (card.value?.querySelector<HTMLElement>('[data-first], .primary:enabled') ?? card.value)?.focus();
  timer = window.setTimeout(() => (clickGuarded.value = false), CLICK_GUARD_MS);
});
onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <div class="scrim ui-scrim" @mousedown.self.prevent>
    <section
      ref="card"
      class="card ui-panel ui-scroll"
      :class="{ guarded: clickGuarded }"
      role="dialog"
      :aria-label="label"
      tabindex="-1"
    >
      <slot />
    </section>
  </div>
</template>

<style scoped>
.scrim {
  z-index: 20;
  place-items: center;
  background: var(--card-scrim, var(--ink-scrim));
}

.card {
  gap: var(--card-gap, 0.9rem);
  width: var(--card-width, 29rem);
  max-width: calc(100vw - 1.2rem);
  height: var(--card-height, auto);
  max-height: calc(100vh - 1.2rem);
  padding: var(--card-padding, 1.4rem 1.6rem 1.6rem);
  border-top: 0.3rem solid var(--accent);
  text-align: center;
  overflow-wrap: anywhere;
  animation: menu-rise 0.18s;
}

.guarded {
  pointer-events: none;
}

:slotted(h2) {
  font-size: 2.2rem;
}
</style>
