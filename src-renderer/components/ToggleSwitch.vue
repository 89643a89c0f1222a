<script setup lang="ts">
import { t } from '@shared/text/say';

defineProps<{ on: boolean; label: string }>();
defineEmits<{ set: [on: boolean] }>();
</script>

<template>
  <button class="switch ui-row" role="switch" :aria-checked="on" :aria-label="label" @click="$emit('set', !on)">
    <slot />
    <span class="track">{{ t(on ? 'settings.on' : 'settings.off') }}</span>
  </button>
</template>

<style scoped>
.switch {
  border-radius: var(--radius);
  text-align: left;
}

.track {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 0.2rem;
  min-width: 4.3rem;
  height: 1.7rem;
  margin-left: auto;
  padding: 0 0.55rem 0 0.15rem;
  border: var(--line) solid var(--ink-line);
  border-radius: 1rem;
  background: var(--ink-well);
  color: var(--chalk-dim);
  font: 400 1rem / 1 var(--font-display);
}

.track::before {
  width: 1.2rem;
  height: 1.2rem;
  border-radius: 50%;
  background: currentColor;
  content: '';
}

.switch:hover .track {
  border-color: var(--chalk);
}

[aria-checked='true'] .track {
  flex-direction: row-reverse;
  padding: 0 0.15rem 0 0.7rem;
  border-color: var(--accent);
  background: var(--accent);
  color: var(--ink);
}
</style>
