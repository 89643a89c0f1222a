<script setup lang="ts">
import { computed } from 'vue';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { type Career, countOf, COUNTS } from '@shared/progress/career';
import { mapRecordKey } from '@shared/progress/records';
import { MEDAL_DRILL_BEST } from '@shared/progress/unlocks';
import { t } from '@shared/text/say';
import { describeMap } from '../../components/words';

const BESTS = ['pitch', 'longestFt', MEDAL_DRILL_BEST] as const;
const MAPS = PARK_IDS.flatMap((park) =>
  DIFFICULTY_IDS.flatMap((difficulty) => ([5, 1] as const).map((innings) => ({ park, difficulty, innings }))),
);

const props = defineProps<{ career: Career }>();

const figures = computed(() => [
  ...BESTS.map((id) => ({ id, value: props.career.bests[id] ?? 0 })),
  ...COUNTS.map((id) => ({ id, value: countOf(props.career, id) })),
]);
const scores = computed(() =>
  MAPS.map((map) => ({ map: describeMap(map), value: props.career.bests[mapRecordKey('classic', 'score', map)] ?? 0 })).filter(
    ({ value }) => value > 0,
  ),
);
</script>

<template>
  <div class="ui-stack">
    <h2>{{ t('index.career') }}</h2>
    <dl class="figures">
      <div v-for="{ id, value } in figures" :key="id" class="ui-tile">
        <dt class="ui-hint">{{ t(`record.${id}`) }}</dt>
        <dd>{{ t(id === 'longestFt' ? 'index.feet' : 'menu.number', { value }) }}</dd>
      </div>
    </dl>
    <p class="ui-hint">{{ t('index.fullOnly') }}</p>
    <h2>{{ t('index.scores') }}</h2>
    <dl v-if="scores.length > 0" class="scores">
      <div v-for="{ map, value } in scores" :key="map" class="ui-tile">
        <dt>{{ map }}</dt>
        <dd>{{ t('menu.number', { value }) }}</dd>
      </div>
    </dl>
    <p v-else class="ui-hint">{{ t('index.noScores') }}</p>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  gap: 0.4rem;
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
