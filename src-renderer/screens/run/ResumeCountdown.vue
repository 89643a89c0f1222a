<script setup lang="ts">
import { t } from '@shared/text/say';

defineProps<{ beat: number }>();
</script>

<template>
  <div class="countdown" role="timer" aria-live="assertive">
    <span>{{ t('pause.getReady') }}</span>
    <span :key="beat" class="beat">{{ beat }}</span>
  </div>
</template>

<style scoped>
.countdown {
  position: fixed;
  z-index: 20;
  inset: 0 0 30%;
  display: grid;
  place-content: center;
  justify-items: center;
  font: 400 2rem / 1 var(--font-display);
  pointer-events: none;
}

span {
  paint-order: stroke;
  -webkit-text-stroke: 0.16em var(--ink);
}

.beat {
  color: var(--accent);
  font-size: 8rem;
  animation: beat 0.25s ease-out;
}

@keyframes beat {
  from {
    scale: 1.5;
  }
}
</style>
