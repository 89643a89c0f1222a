<script setup lang="ts">
import { BadgeCheck, Play, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { assistsOf, describeAssist, describeCrew, listWords, namesOf } from '@shared/boards/words';
import type { BoardRow } from '@shared/bridge/boards';
import { t } from '@shared/text/say';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import PlayerName from '../../components/PlayerName.vue';
import ScoreText from '../../components/ScoreText.vue';
import { isolate } from '../../components/words';
import { nameOfRow } from './use-board';

const props = defineProps<{ row: BoardRow; endless: boolean }>();
defineEmits<{ watch: [] }>();

const assists = computed(() =>
  assistsOf(props.row.crew).map((id) => {
    const users = namesOf(props.row.crew.map((player) => (player?.assists.includes(id) ? player : null)));
    return t('board.assistOf', { assist: describeAssist(id), names: listWords(users.map(isolate)) });
  }),
);
const remark = computed(() => {
  const { replay } = props.row;
  return replay === 'unchecked' || replay === 'local' ? null : t(`board.replay.${replay}`);
});
</script>

<template>
  <li class="ui-row" :class="{ own: row.own }">
    <span class="rank">{{ row.rank === null ? '–' : t('board.rank', { rank: row.rank }) }}</span>
    <SteamAvatar v-if="row.user" :id="row.user.id" />
    <div class="words ui-grow">
      <div class="ui-row">
        <PlayerName :name="nameOfRow(row)" />
        <span v-if="remark" class="remark" :class="row.replay">
          <BadgeCheck v-if="row.replay === 'verified'" /><TriangleAlert v-else-if="row.replay === 'mismatch'" />
          {{ remark }}
        </span>
      </div>
      <p v-if="row.crew.some(Boolean)" class="ui-hint">{{ describeCrew(row.crew, isolate) }}</p>
      <p v-for="assist in assists" :key="assist" class="assist">{{ assist }}</p>
    </div>
    <div class="figures">
      <ScoreText class="score" :class="{ doubted: row.replay === 'mismatch' }" :value="row.score" />
      <span v-if="endless && row.inning > 0" class="ui-hint">{{ t('board.inning', { inning: row.inning }) }}</span>
    </div>
    <button
      class="ui-button"
      :aria-label="t('board.watchThis', { name: nameOfRow(row), score: row.score })"
      @click="$emit('watch')"
    >
      <Play fill="currentColor" />{{ t('board.watch') }}
    </button>
  </li>
</template>

<style scoped>
li {
  line-height: 1.2;
}

.own {
  box-shadow: inset 0 0 0 0.12rem var(--accent);
}

.rank,
.score {
  font: 400 1.4rem / 1.1 var(--font-display);
  white-space: nowrap;
}

.rank {
  min-width: 1.4rem;
  color: var(--accent);
  text-align: center;
}

.words .ui-row {
  flex-wrap: wrap;
  gap: 0 0.6rem;
}

.remark {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  color: var(--chalk-dim);
}

.verified {
  color: var(--good);
}

.mismatch {
  color: var(--bad);
  font-weight: 800;
}

.doubted {
  color: var(--chalk-dim);
  text-decoration: line-through;
}

.assist {
  color: var(--accent-light);
}

.figures {
  display: grid;
  flex: none;
  justify-items: end;
}
</style>
