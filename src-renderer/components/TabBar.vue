<script setup lang="ts" generic="Value extends string">
defineProps<{ label: string; value: Value; tabs: readonly { value: Value; text: string }[] }>();
defineEmits<{ pick: [value: Value] }>();
</script>

<template>
  <div class="tabs" role="tablist" :aria-label="label">
    <button
      v-for="tab in tabs"
      :key="tab.value"
      role="tab"
      :aria-selected="tab.value === value"
      @click="$emit('pick', tab.value)"
    >
      {{ tab.text }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  gap: 0.3rem;
}

button {
  height: var(--control);
  padding: 0 0.9rem;
  border-radius: var(--radius);
  font: 400 1.2rem / 1 var(--font-display);
  letter-spacing: 0.05em;
  white-space: nowrap;
}

button:hover {
  background: var(--ink-button);
}

button[aria-selected='true'] {
  background: var(--chalk);
  color: var(--ink);
}
</style>
