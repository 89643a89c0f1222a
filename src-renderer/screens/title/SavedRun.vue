<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState, SavedRunView } from '@shared/bridge/view';
import { parkName } from '@shared/game/park';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { formatScore } from '../../components/score';
import { useLeaving } from '../../components/use-leaving';
import { useRefusal } from '../../components/use-refusal';
import { abridge, isolate, listNames } from '../../components/words';
import { useScreenStore } from '../../stores/screen';

const props = defineProps<{ state: AppState; run: SavedRunView }>();
const screens = useScreenStore();
const { refusal, refuse } = useRefusal();
const { giveUp } = useLeaving(() => props.state);

const place = computed(() =>
  t('saved.map', {
    park: isolate(abridge(parkName(props.run.park))),
    difficulty: t(`difficulty.${props.run.difficulty}`),
  }),
);
const progress = computed(() => {
  const { endless, inning, innings, score } = props.run;
  return t(endless ? 'saved.endless' : 'saved.progress', { inning, innings, score: formatScore(score) });
});
const company = computed(() => {
  const { teammates, backend } = props.run;
  if (teammates.length > 0) return t('saved.with', { names: listNames(teammates) });
  return t(backend === null ? 'saved.solo' : 'saved.coop');
});

async function continueRun(): Promise<void> {
  const reply = await screens.continueRun();
  refuse(reply.ok ? null : reply.error);
}
</script>

<template>
  <div class="saved" role="group" :aria-label="t('saved.label')">
    <div class="facts">
      <h2 class="ui-name" :title="place">{{ place }}</h2>
      <p>{{ progress }}</p>
      <p class="ui-hint" :title="company">{{ company }}</p>
      <p class="ui-hint">{{ t('saved.when', { rules: t(`ruleset.${run.rules}`), date: run.dateMs }) }}</p>
    </div>
    <div class="actions ui-stack">
      <button class="ui-button primary" @click="continueRun">
        <Play fill="currentColor" />{{ t('saved.continue') }}
      </button>
      <button class="ui-button" @click="giveUp">{{ t('giveUp.button') }}</button>
    </div>
    <RefusalBubble class="refusal" :refusal="refusal" />
  </div>
</template>

<style scoped>
.saved {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

.facts {
  flex: 99 1 14rem;
  min-width: 0;
}

.facts > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

h2 {
  color: var(--accent);
}

/* One above the other beside the facts, and side by side when they wrap below them. */
.actions {
  flex: 1 1 8.5rem;
  flex-flow: row wrap;
}

.ui-button {
  flex: 1 0 auto;
  min-width: 6rem;
}

/* There is no room above this card. */
.saved .refusal {
  bottom: 0;
}
</style>
