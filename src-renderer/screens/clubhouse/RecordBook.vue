<script setup lang="ts">
import { computed } from 'vue';
import { RULESET_IDS } from '@shared/game/rules';
import { type Career, countOf, COUNTS } from '@shared/progress/career';
import { MEDAL_DRILL_BEST } from '@shared/progress/records';
import { t } from '@shared/text/say';
import { recordEntries } from './record-entries';

const props = defineProps<{ career: Career }>();

const figures = computed(() => [
  { id: MEDAL_DRILL_BEST, value: props.career.bests[MEDAL_DRILL_BEST] ?? 0 } as const,
  ...([...COUNTS, 'spots', 'bosses'] as const).map((id) => ({ id, value: countOf(props.career, id) })),
]);
const books = computed(() => RULESET_IDS.map((rules) => ({ rules, entries: recordEntries(props.career, rules) })));
</script>

<template>
  <div class="ui-stack">
    <h2>{{ t('index.career') }}</h2>
    <dl class="figures">
      <div v-for="{ id, value } in figures" :key="id" class="ui-tile">
        <dt class="ui-hint">{{ t(`record.${id}`) }}</dt>
        <dd>{{ t('menu.number', { value }) }}</dd>
      </div>
    </dl>
    <p class="ui-hint">{{ t('index.fullOnly') }}</p>
    <template v-for="{ rules, entries } in books" :key="rules">
      <h2 class="rules">{{ t('index.scores', { rules: t(`ruleset.${rules}`) }) }}</h2>
      <dl v-if="entries.length > 0" class="scores">
        <div v-for="{ name, figure } in entries" :key="name" class="ui-tile">
          <dt>{{ name }}</dt>
          <dd>{{ figure }}</dd>
        </div>
      </dl>
      <p v-else class="ui-hint">{{ t('index.noScores') }}</p>
    </template>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  gap: 0.4rem;
}

.rules {
  text-transform: uppercase;
}

.figures {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}

dd {
  color: var(--accent);
  font: 400 1.5rem / 1.1 var(--font-display);
}

.scores .ui-tile {
  flex-direction: row;
  align-items: center;
  justify-content: space-between;
}
</style>
