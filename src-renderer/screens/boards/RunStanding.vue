<script setup lang="ts">
import { computed } from 'vue';
import type { RankedRun } from '@shared/bridge/boards';
import { t } from '@shared/text/say';
import { formatScore } from '../../components/score';
import { abridge, isolate } from '../../components/words';
import { nameOfRow, useBoard } from './use-board';

/** On the results: where the player stands among friends, or else what became of the score. */
const props = defineProps<{ ranked: RankedRun }>();
const view = useBoard(() => props.ranked.board);

const words = computed(() => {
  const { posting } = props.ranked;
  const rows = view.value?.scope === 'friends' ? (view.value.rows ?? []) : [];
  const mine = rows.find(({ own }) => own);
  if (posting !== 'sent' || !mine) return t(`board.posting.${posting}`);
  // Teammates each post the same score, and share its rank.
  const tied = rows.findIndex(({ score }) => score === mine.score);
  const [rank, ahead] = [tied + 1, rows[tied - 1]];
  if (!ahead) return t('board.standing', { rank, count: rows.length });
  return t('board.standingBehind', { rank, name: isolate(abridge(nameOfRow(ahead))), score: formatScore(ahead.score) });
});
</script>

<template>
  <p class="ranked" role="status" data-testid="standing">{{ words }}</p>
</template>

<style scoped>
.ranked {
  color: var(--accent-light);
  font-weight: 800;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* With larger text it shares a line with the heading, and the card has no room for another. */
:root:not([data-text-size='normal']) .ranked {
  max-width: 24rem;
}
</style>
