<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { t } from '@shared/text/say';

const HURRY_SECONDS = 5;
defineProps<{ seconds: number }>();
</script>

<template>
  <div
    class="timer ui-row ui-well"
    :class="{ hurry: seconds <= HURRY_SECONDS }"
    role="timer"
    :aria-label="t('draft.seconds', { seconds })"
  >
    <Timer class="icon" />{{ seconds }}
  </div>
</template>

<style scoped>
.timer {
  justify-content: space-between;
  gap: 0;
  width: 6.6rem;
  padding: 0.25rem 0.8rem;
  font: 400 2.2rem / 1 var(--font-display);
  white-space: nowrap;
}

.icon {
  font-size: 1.5rem;
}

.hurry {
  color: var(--bad);
}

:root[data-flashes='full'] .hurry .icon {
  animation: blink 0.5s infinite alternate;
}

@keyframes blink {
  to {
    opacity: 0.3;
  }
}
</style>
