<script setup lang="ts">
import { Lock, Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, achievementsOf, wordsOf } from '@shared/progress/achievements';
import type { Career } from '@shared/progress/career';
import { say, t } from '@shared/text/say';

const props = defineProps<{ career: Career }>();

const earned = computed(() => achievementsOf(props.career));
const entries = computed(() =>
  ACHIEVEMENT_IDS.map((id) => {
    const { measure, atLeast } = ACHIEVEMENTS[id];
    return { id, ...wordsOf(id), atLeast, done: measure(props.career), isEarned: earned.value.includes(id) };
  }),
);
</script>

<template>
  <div class="ui-stack">
    <p class="ui-hint">{{ t('achievements.count', { earned: earned.length, all: entries.length }) }}</p>
    <ul class="ui-tile-list">
      <li
        v-for="{ id, title, description, done, atLeast, isEarned } in entries"
        :key="id"
        class="ui-tile"
        :class="{ earned: isEarned }"
      >
        <component :is="isEarned ? Trophy : Lock" class="mark" />
        <div class="ui-grow">
          <h2 class="ui-name">{{ say(title) }}</h2>
          <p class="ui-hint">{{ say(description) }}</p>
        </div>
        <span v-if="isEarned" class="ui-pill accent">{{ t('achievements.earned') }}</span>
        <span v-else-if="atLeast > 1" class="progress">{{ t('goal.progress', { done, atLeast }) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.mark {
  flex: none;
  color: var(--chalk-dim);
  font-size: 1.5rem;
}

.earned .mark {
  color: var(--accent);
}

.progress {
  white-space: nowrap;
}
</style>
