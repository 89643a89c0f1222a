<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
</script>

<template>
  <div class="setting ui-row">
    <div class="ui-grow">
      <p class="label">{{ label }}</p>
      <p v-if="hint" class="ui-hint">{{ hint }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.setting {
  min-height: 3.4rem;
  padding: 0.4rem 0.8rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.label {
  font-size: 1.1rem;
  font-weight: 800;
}
</style>
