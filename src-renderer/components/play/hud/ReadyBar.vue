<script setup lang="ts">
import { t } from '@shared/text/say';
import SeatBadge from '../SeatBadge.vue';
import type { Waiting } from './model';

defineProps<{ waiting: Waiting }>();
</script>

<template>
  <p class="waiting" data-testid="waiting">
    {{ t('play.waiting') }}
    <SeatBadge v-for="place in waiting.places" :key="place" :seat="place" class="badge" />
    <strong>{{ t('play.waiting.seconds', { seconds: waiting.seconds }) }}</strong>
  </p>
</template>

<style scoped>
.waiting {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  padding: 0.2rem 0.7rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  white-space: nowrap;
}

.badge {
  font-size: 0.85rem;
}

strong {
  min-width: 1.7rem;
  color: var(--accent);
  font: 1.15rem var(--font-display);
  text-align: right;
}
</style>
