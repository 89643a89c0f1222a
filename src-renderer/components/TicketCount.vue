<script setup lang="ts">
import { Ticket } from '@lucide/vue';
import { t } from '@shared/text/say';

defineProps<{ count: number }>();
</script>

<template>
  <span class="tickets" role="img" :aria-label="t('tickets.count', { count })" :title="t('tickets.count', { count })">
    <Ticket />{{ t('menu.number', { value: count }) }}
  </span>
</template>

<style scoped>
.tickets {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.25em;
  color: var(--accent);
  font-family: var(--font-display);
  font-weight: 400;
}
</style>
