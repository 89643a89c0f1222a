<script setup lang="ts">
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CyclePicker from './CyclePicker.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

defineProps<{ player: AppState['player'] }>();
const { refusal, ask } = useRefusal();
</script>

<template>
  <div class="ui-stack" role="group" :aria-label="t('pick.yourBatter')">
    <CyclePicker
      :options="player.batters"
      :value="player.batter"
      :noun="t('pick.batterNoun')"
      @pick="(batter) => ask('setBatter', { batter })"
    >
      <span class="batter">{{ t(`batter.${player.batter}`) }}</span>
      <span class="ui-hint">{{ t(`batter.${player.batter}.trait`) }}</span>
    </CyclePicker>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.batter {
  color: var(--accent);
  font: 400 1.35rem / 1.1 var(--font-display);
  letter-spacing: 0.03em;
}
</style>
