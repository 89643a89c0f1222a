<script setup lang="ts">
import { TicketX } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState, RunView } from '@shared/bridge/view';
import { t } from '@shared/text/say';

const props = defineProps<{ state: AppState; run: RunView }>();

/** Null while the app has yet to say what the run paid. Once known, it outlasts the log's line. */
const reason = computed((before?: 'watching' | 'dev' | 'counted' | 'idle' | null) => {
  const { me, dev, player, log } = props.state;
  if (!props.run.places.some((place) => place?.id === me)) return 'watching';
  if (dev) return 'dev';
  if (player.career.counted.includes(props.run.id)) return 'counted';
  return log.some(({ message }) => message.code === 'log.idleRun') ? 'idle' : (before ?? null);
});
</script>

<template>
  <p v-if="reason" class="unpaid ui-row ui-hint"><TicketX />{{ t(`results.unpaid.${reason}`) }}</p>
</template>

<style scoped>
.unpaid {
  justify-content: center;
  gap: 0.4rem;
}
</style>
