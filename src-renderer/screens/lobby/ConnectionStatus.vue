<script setup lang="ts">
import type { Status } from '@shared/bridge/view';
import { t } from '@shared/text/say';

defineProps<{ status: Status }>();
</script>

<template>
  <p class="status" :class="status" role="status" data-testid="status">{{ t(`status.${status}`) }}</p>
</template>

<style scoped>
.status {
  --lamp: var(--good);

  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: var(--lamp);
  font: 400 1rem / 1 var(--font-display);
  letter-spacing: 0.05em;
  white-space: nowrap;
}

.status::before {
  width: 0.65rem;
  height: 0.65rem;
  border-radius: 50%;
  background: var(--lamp);
  content: '';
}

.status.offline {
  --lamp: var(--chalk-dim);
}

.status.connecting,
.status.reconnecting {
  --lamp: var(--accent);
}
</style>
