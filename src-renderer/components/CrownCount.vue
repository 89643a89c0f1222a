<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { t } from '@shared/text/say';

defineProps<{ count: number }>();
</script>

<template>
  <span v-if="count > 0" class="crowns" role="img" :aria-label="t('menu.crowns', { count })">
    <Crown fill="currentColor" />{{ count }}
  </span>
</template>

<style scoped>
.crowns {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.2rem;
  color: var(--accent);
  font: 400 1.1rem / 1 var(--font-display);
}
</style>
