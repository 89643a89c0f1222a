<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import SettingRow from './SettingRow.vue';

const props = defineProps<{
  label: string;
  hint?: string;
  value: number;
  range: { min: number; max: number; step: number };
  words: (value: number) => string;
}>();
const emit = defineEmits<{ set: [value: number] }>();

/** Where the player has put it, until the app agrees. An answer to an earlier move must not pull the thumb back. */
const moved = ref<number | null>(null);
const shown = computed(() => moved.value ?? props.value);
const filled = computed(() => `${(100 * (shown.value - props.range.min)) / (props.range.max - props.range.min)}%`);

function move({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  moved.value = target.valueAsNumber;
  emit('set', moved.value);
}

watch(
  () => props.value,
  (value) => {
    if (value === moved.value) moved.value = null;
  },
);
</script>

<template>
  <SettingRow :label="label" :hint="hint">
    <div class="control ui-row">
      <input
        class="ui-slider ui-grow"
        type="range"
        v-bind="range"
        :value="shown"
        :style="{ '--filled': filled }"
        :aria-label="label"
        :aria-valuetext="words(shown)"
        @input="move"
      />
      <span class="reading ui-name" aria-hidden="true">{{ words(shown) }}</span>
    </div>
  </SettingRow>
</template>

<style scoped>
.control {
  width: var(--setting-width);
}

.reading {
  width: 4rem;
  text-align: right;
  white-space: nowrap;
}
</style>
