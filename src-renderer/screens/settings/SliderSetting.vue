<script setup lang="ts">
import { watch } from 'vue';
import { useSlider } from '../../components/use-slider';
import SettingRow from './SettingRow.vue';

const props = defineProps<{
  label: string;
  hint?: string;
  value: number;
  range: { min: number; max: number; step: number };
  words: (value: number) => string;
}>();
const emit = defineEmits<{ set: [value: number] }>();

const { moved, shown, filled, move } = useSlider(
  () => props.value,
  () => props.range,
  (value) => emit('set', value),
);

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
