<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { onUnmounted, ref, watch } from 'vue';
import { t } from '@shared/text/say';
import { padFamily } from '../../input/in-hand';
import { areMenusSuspended } from '../../input/menu-gate';
import { usePrompts } from '../../input/prompts';
import type { GraphicsStatus } from './context-recovery';

const PAD_NOTICE_MS = 12_000;

defineProps<{ graphics: GraphicsStatus }>();
defineEmits<{ retry: [] }>();
const prompt = usePrompts();
const padNoticeShown = ref(false);
let timer: number | undefined;

watch(
  padFamily,
  (family) => {
    padNoticeShown.value = family === 'unmapped' && timer === undefined;
    if (padNoticeShown.value) timer = window.setTimeout(() => (padNoticeShown.value = false), PAD_NOTICE_MS);
  },
  { immediate: true },
);
onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <div class="notices" aria-live="polite">
    <p v-if="graphics === 'restoring'" class="ui-panel">{{ t('device.restoring') }}</p>
    <div v-else-if="graphics === 'lost'" class="lost ui-panel">
      <p>{{ t('device.graphicsLost') }}</p>
      <p v-if="areMenusSuspended()" class="ui-hint">{{ t('play.answerOffer', { pause: prompt('pause') }) }}</p>
      <button class="ui-button" @mousedown.prevent @click="$emit('retry')"><RotateCcw />{{ t('device.retry') }}</button>
    </div>
    <p v-if="padNoticeShown" class="ui-panel">
      {{
        t('device.unmappedPad', {
          confirm: prompt('confirm', 'pad'),
          back: prompt('back', 'pad'),
          pause: prompt('pause', 'pad'),
        })
      }}
    </p>
  </div>
</template>

<style scoped>
/* Above the cards, below the title's offer of the lesson, and clear of the toasts. */
.notices {
  position: fixed;
  z-index: 30;
  top: 41%;
  right: 0.7rem;
  display: grid;
  gap: 0.4rem;
  width: 17rem;
  pointer-events: none;
}

.ui-panel {
  border-color: var(--accent);
}

.lost {
  border-color: var(--bad);
  pointer-events: auto;
}
</style>
