<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Range } from '@shared/parks/editor-limits';
import type { Message } from '@shared/text/message';
import { say } from '@shared/text/say';
import { useSlider } from '../../components/use-slider';

/** `subject` is what the value was read from. Any change of it hands the thumb back to the value. */
const props = defineProps<{
  label: string;
  parameter: { range: Range; words: (value: number) => Message };
  value: number;
  subject: object;
}>();
const emit = defineEmits<{ set: [value: number] }>();

const { moved, shown, filled, move } = useSlider(
  () => props.value,
  () => props.parameter.range,
  (value) => emit('set', value),
);
const reading = computed(() => say(props.parameter.words(shown.value)));

watch(
  () => props.subject,
  () => (moved.value = null),
);
</script>

<template>
  <div class="parameter">
    <p class="ui-row" aria-hidden="true">
      <span class="ui-hint">{{ label }}</span>
      <span class="reading">{{ reading }}</span>
    </p>
    <input
      class="ui-slider"
      type="range"
      v-bind="parameter.range"
      :value="shown"
      :style="{ '--filled': filled }"
      :aria-label="label"
      :aria-valuetext="reading"
      @input="move"
    />
  </div>
</template>

<style scoped>
.parameter {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

/* The ring stays off the words above it. */
.ui-slider {
  outline-offset: -0.1rem;
}

.reading {
  margin-left: auto;
  font-weight: 800;
  white-space: nowrap;
}
</style>
