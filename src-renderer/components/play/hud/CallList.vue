<script setup lang="ts">
import { computed } from 'vue';
import { wordsOf } from '@shared/bridge/chat';
import { useAppStore } from '../../../stores/app';
import { useChatStore } from '../../../stores/chat';
import SeatBadge from '../SeatBadge.vue';

const MOST_SHOWN = 2;

const [app, chat] = [useAppStore(), useChatStore()];
const calls = computed(() =>
  chat.fresh.slice(-MOST_SHOWN).flatMap((line) => {
    const place = app.state?.table?.run?.places.findIndex((holder) => holder?.id === line.from) ?? -1;
    return 'call' in line && place >= 0 ? [{ line, place }] : [];
  }),
);
</script>

<template>
  <div v-if="calls.length > 0" class="calls ui-chips" role="status" data-testid="calls">
    <p v-for="{ line, place } in calls" :key="line.serial" class="call pop ui-row">
      <SeatBadge :seat="place" /><bdi class="ui-unseen">{{ line.name }}</bdi>{{ wordsOf(line) }}
    </p>
  </div>
</template>

<style scoped>
.call {
  gap: 0.4rem;
  padding: 0.2rem 0.8rem 0.2rem 0.3rem;
  border-radius: 2rem;
  background: var(--chalk);
  color: var(--ink);
  font: 1.3rem var(--font-display);
  white-space: nowrap;
}
</style>
