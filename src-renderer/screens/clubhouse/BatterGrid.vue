<script setup lang="ts">
import { Check } from '@lucide/vue';
import type { AppState } from '@shared/bridge/view';
import { BATTER_IDS } from '@shared/game/content/batters';
import { BATTER_GOALS } from '@shared/progress/goals';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import GoalLine from './GoalLine.vue';

defineProps<{ player: AppState['player'] }>();
const { refusal, ask } = useRefusal();
</script>

<template>
  <div class="ui-stack" role="group" :aria-label="t('pick.yourBatter')">
    <div class="ui-row">
      <h2 class="ui-caption ui-grow">{{ t('customize.batter') }}</h2>
      <p v-if="player.batters.length < BATTER_IDS.length" class="ui-hint">{{ t('goal.fullOnly') }}</p>
    </div>
    <div class="grid">
      <button
        v-for="batter in BATTER_IDS"
        :key="batter"
        class="ui-tile"
        :class="{ locked: !player.batters.includes(batter) }"
        :aria-pressed="batter === player.batter"
        @click="ask('setBatter', { batter })"
      >
        <span class="ui-row ui-name">
          <ArtPicture
            class="portrait"
            :of="{ kind: 'batters', id: batter }"
            :locked="!player.batters.includes(batter)"
          />
          {{ t(`batter.${batter}`) }}
          <Check v-if="batter === player.batter" class="icon" />
        </span>
        <span v-if="player.batters.includes(batter)" class="ui-hint">{{ t(`batter.${batter}.trait`) }}</span>
        <GoalLine v-else :goal="BATTER_GOALS[batter]" :career="player.career" />
      </button>
    </div>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.4rem;
  margin-top: -0.2rem;
}

.ui-name {
  gap: 0.4rem;
}

.icon {
  color: var(--accent);
}

.portrait {
  height: 2.6rem;
  margin: -0.35rem 0 -0.1rem -0.5rem;
}

.locked .ui-name {
  color: var(--chalk-dim);
}
</style>
