<script setup lang="ts">
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import ArtPicture from '../art/ArtPicture.vue';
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
      <span class="batter ui-row">
        <ArtPicture class="portrait" :of="{ kind: 'batters', id: player.batter }" />{{ t(`batter.${player.batter}`) }}
      </span>
      <span class="ui-hint">{{ t(`batter.${player.batter}.trait`) }}</span>
    </CyclePicker>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.portrait {
  height: 1.9rem;
  margin-bottom: -0.1rem;
}

.batter {
  justify-content: center;
  gap: 0.4rem;
  color: var(--accent);
  font: 400 1.35rem / 1.1 var(--font-display);
  letter-spacing: 0.03em;
}
</style>
