<script setup lang="ts" generic="Value extends string | number">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { at } from '@shared/core/list';
import { t } from '@shared/text/say';

/** `noun` completes "Next …" for a screen reader. */
const props = defineProps<{ options: readonly Value[]; value: Value; noun: string }>();
const emit = defineEmits<{ pick: [value: Value, by: 1 | -1] }>();

function turn(by: 1 | -1): void {
  const { options, value } = props;
  emit('pick', at(options, (Math.max(0, options.indexOf(value)) + by + options.length) % options.length), by);
}
</script>

<template>
  <div class="cycle ui-well">
    <button :aria-label="t('menu.previous', { what: noun })" :disabled="options.length < 2" @click="turn(-1)">
      <ChevronLeft />
    </button>
    <div class="value" aria-live="polite"><slot /></div>
    <button :aria-label="t('menu.next', { what: noun })" :disabled="options.length < 2" @click="turn(1)">
      <ChevronRight />
    </button>
  </div>
</template>

<style scoped>
.cycle {
  display: flex;
  min-height: var(--control);
  padding: 0.17rem;
}

.value {
  display: grid;
  flex: 1;
  align-content: center;
  min-width: 0;
  font-weight: 800;
  text-align: center;
}

button {
  display: grid;
  place-items: center;
  width: 2rem;
  border-radius: calc(var(--radius) * 0.75);
  background: var(--ink-button);
  color: var(--accent);
  font-size: 1.15rem;
}

button:enabled:hover {
  background: var(--ink-line);
}

button:disabled {
  background: none;
  color: var(--ink-line);
}
</style>
