<script setup lang="ts">
import { Timer, X } from '@lucide/vue';
import { computed, onMounted, ref } from 'vue';
import type { Preferences } from '@shared/bridge/preferences';
import { DIFFICULTIES } from '@shared/game/content/difficulties';
import type { LevelAdvice } from '@shared/progress/level-advice';
import { t } from '@shared/text/say';
import { useAppStore } from '../../stores/app';

const props = defineProps<{ advice: LevelAdvice; preferences: Preferences }>();
const emit = defineEmits<{ close: [] }>();
const app = useAppStore();
const accepted = ref(false);

const words = computed(() => {
  const { level, harder } = props.advice;
  const code = accepted.value ? 'advice.accepted' : harder ? 'advice.harder' : 'advice.easier';
  return t(code, { level: t(`difficulty.${level}`), pay: DIFFICULTIES[level].touchPay });
});

/** The one button stays, so that the focus does too. */
async function answer(): Promise<void> {
  if (accepted.value) emit('close');
  else accepted.value = (await app.request('setPreferences', { level: props.advice.level })).ok;
}

// An offer that is ignored has been made all the same.
onMounted(() =>
  app.request('setPreferences', { offeredLevels: [...props.preferences.offeredLevels, props.advice.level] }),
);
</script>

<template>
  <div class="offer ui-row ui-well" role="group" :aria-label="t('advice.label')">
    <Timer class="icon" />
    <p class="ui-grow" role="status">{{ words }}</p>
    <button class="ui-button" @click="answer">{{ t(accepted ? 'help.close' : 'advice.accept') }}</button>
    <button v-if="!accepted" class="ui-icon-button" :aria-label="t('menu.dismiss')" @click="emit('close')">
      <X />
    </button>
  </div>
</template>

<style scoped>
.offer {
  flex: none;
  padding: 0.1rem 0.4rem 0.25rem 0.7rem;
  text-align: left;
}

.icon {
  color: var(--accent);
}

.ui-button {
  min-height: 1.8rem;
}
</style>
