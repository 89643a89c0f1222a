<script setup lang="ts">
defineProps<{ control?: string | null; urgent?: boolean }>();
</script>

<template>
  <p :class="{ urgent }">
    <kbd v-if="control">{{ control }}</kbd>
    {{ ' ' }}<slot />
  </p>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 2.3rem;
  margin: 0;
  padding: 0 0.8rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  white-space: nowrap;
}

.urgent {
  background: var(--accent);
  color: var(--ink);
}

kbd {
  margin-left: -0.4rem;
  padding: 0.1rem 0.45rem;
  border-bottom: 0.18rem solid var(--chalk-dim);
  border-radius: 0.35rem;
  background: var(--chalk);
  color: var(--ink);
  font: 1rem var(--font-display);
}
</style>
