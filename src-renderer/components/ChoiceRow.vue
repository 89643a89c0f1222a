<script setup lang="ts" generic="Value extends string | number">
import { t } from '@shared/text/say';

defineProps<{
  label: string;
  value: Value;
  /** A locked choice can still be pressed, so that it can say how to open it. */
  choices: readonly { value: Value; text: string; note?: string; locked?: boolean; disabled?: boolean }[];
}>();
defineEmits<{ pick: [value: Value] }>();
</script>

<template>
  <div class="choices ui-well" role="group" :aria-label="label">
    <button
      v-for="choice in choices"
      :key="choice.value"
      :aria-pressed="choice.value === value"
      :disabled="choice.disabled"
      @click="$emit('pick', choice.value)"
    >
      {{ choice.text }}
      <span v-if="choice.locked" class="locked">{{ t('pick.locked') }}</span>
      <span v-else-if="choice.note" class="note">{{ choice.note }}</span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  gap: 0.17rem;
  min-height: var(--control);
  padding: 0.17rem;
}

button {
  flex: 1 1 auto;
  padding: 0 0.3rem;
  border-radius: calc(var(--radius) * 0.75);
  font-weight: 800;
  white-space: nowrap;
}

/* In a narrow row, a note or LOCKED goes under its choice. */
button:has(.note, .locked) {
  line-height: 1;
  white-space: normal;
}

button:enabled:hover {
  background: var(--ink-raised);
}

button[aria-pressed='true']:enabled {
  background: var(--chalk);
  color: var(--ink);
}

button:has(.locked) {
  color: var(--chalk-dim);
}

button:disabled {
  opacity: 0.35;
}

.locked {
  font: 400 1rem / 1 var(--font-display);
  opacity: 0.8;
}

.note {
  margin-left: 0.15rem;
  font-weight: 600;
  white-space: nowrap;
  opacity: 0.75;
}
</style>
