<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/text/say';
import PlayerName from '../../components/PlayerName.vue';
import ScoreText from '../../components/ScoreText.vue';
import { useBoardStore } from '../../stores/boards';
import { nameOfRow, useBoard } from './use-board';

const SHOWN_ROWS = 3;

const store = useBoardStore();
const view = useBoard(() => store.today);
const rows = computed(() => view.value?.rows?.slice(0, SHOWN_ROWS) ?? []);
</script>

<template>
  <section v-if="rows.length > 0" class="daily ui-panel" :aria-label="t('board.todaysDaily')">
    <h2 class="ui-caption">{{ t('board.todaysDaily') }}</h2>
    <ol>
      <li v-for="row in rows" :key="row.id" class="ui-row">
        <span class="rank">{{ t('board.rank', { rank: row.rank ?? 0 }) }}</span>
        <PlayerName class="ui-grow" :name="nameOfRow(row)" />
        <TriangleAlert v-if="row.replay === 'mismatch'" role="img" :aria-label="t('board.replay.mismatch')" />
        <ScoreText class="score" :value="row.score" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.daily {
  gap: 0.1rem;
  width: min(100%, 16rem);
  padding: 0.5rem 0.8rem;
  animation: menu-rise 0.18s;
}

.rank {
  color: var(--accent);
  font-weight: 800;
}

.lucide {
  color: var(--bad);
}

.score {
  margin-left: auto;
  font: 400 1.15rem var(--font-display);
}
</style>
