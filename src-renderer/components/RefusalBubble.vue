<script setup lang="ts">
import type { Message } from '@shared/text/message';
import { sayNamed } from './words';

defineProps<{ refusal: Message | null }>();
</script>

<template>
  <p v-if="refusal" class="bubble" role="alert">{{ sayNamed(refusal) }}</p>
</template>

<style scoped>
/* It floats over the nearest positioned parent, so that a refusal never moves the control that is being pressed. */
.bubble {
  position: absolute;
  z-index: 2;
  bottom: calc(100% + 0.5rem);
  left: 50%;
  width: max-content;
  max-width: 20rem;
  padding: 0.35rem 0.7rem;
  border-radius: var(--radius);
  background: var(--bad);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 800 1rem / 1.25 var(--font-text);
  overflow-wrap: anywhere;
  transform: translateX(-50%);
  pointer-events: none;
  animation: menu-rise 0.15s;
}

.bubble::after {
  position: absolute;
  top: 100%;
  left: calc(50% - 0.4rem);
  border: 0.4rem solid transparent;
  border-top-color: var(--bad);
  content: '';
}
</style>
