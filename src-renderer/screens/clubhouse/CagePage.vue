<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { DRILL_IDS } from '@shared/game/content/drills';
import { MEDAL_DRILL_BEST } from '@shared/progress/records';
import { t } from '@shared/text/say';
import { vFocus } from '../../components/focus';
import { DRILL_ICONS } from '../../components/icons';
import MedalLadder from '../../components/MedalLadder.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

const props = defineProps<{ state: AppState }>();
const { refusal, ask } = useRefusal();

const done = computed(() => props.state.player.career.drills);
const next = computed(() => DRILL_IDS.find((drill) => !done.value.includes(drill)) ?? 'medal');
const best = computed(() => props.state.player.career.bests[MEDAL_DRILL_BEST] ?? 0);
</script>

<template>
  <div class="cage ui-panel ui-scroll">
    <section v-for="drill in DRILL_IDS" :key="drill" class="ui-tile" :aria-label="t(`drill.${drill}`)">
      <span class="emblem"><component :is="DRILL_ICONS[drill]" /></span>
      <div class="ui-stack">
        <div class="ui-row">
          <h2>{{ t(`drill.${drill}`) }}</h2>
          <span v-if="drill === 'medal' && best > 0" class="ui-pill">{{ t('cage.best', { score: best }) }}</span>
          <span v-else-if="done.includes(drill)" class="ui-pill good"><Check />{{ t('cage.done') }}</span>
          <span v-else-if="drill === 'lesson'" class="ui-pill accent">{{ t('cage.startHere') }}</span>
        </div>
        <p class="ui-hint">{{ t(`cage.${drill}`) }}</p>
        <p v-if="drill === 'timing'">{{ t('cage.offset', { ms: state.preferences.latencyMs }) }}</p>
        <MedalLadder v-if="drill === 'medal'" :score="best" />
      </div>
      <div class="ui-stack">
        <button v-if="drill === next" v-focus class="ui-button primary" @click="ask('playDrill', { drill })">
          {{ t(`cage.start.${drill}`) }}
        </button>
        <button v-else class="ui-button" @click="ask('playDrill', { drill })">{{ t(`cage.start.${drill}`) }}</button>
      </div>
    </section>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.cage {
  align-self: center;
  width: 42rem;
  max-height: 100%;
  margin-left: max(0rem, 30vw - 21.9rem);
}

section {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 10.5rem;
  gap: 1rem;
  align-items: center;
  padding: 0.9rem;
}

.ui-stack {
  gap: 0.3rem;
}

.emblem {
  display: grid;
  place-items: center;
  width: 4rem;
  height: 4rem;
  border-radius: 50%;
  background: var(--ink-well);
  color: var(--accent);
  font-size: 2rem;
}
</style>
