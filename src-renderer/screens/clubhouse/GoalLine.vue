<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { type Career, countOf } from '@shared/progress/career';
import type { Goal } from '@shared/progress/unlocks';
import { t } from '@shared/text/say';

defineProps<{ goal: Goal | undefined; career: Career }>();
</script>

<template>
  <span v-if="goal" class="goal">
    <Lock class="lock" role="img" aria-hidden="false" :aria-label="t('pick.locked')" />
    <template v-if="'count' in goal">
      {{ t(`goal.${goal.count}`, { atLeast: goal.atLeast }) }}
      <span class="progress">
        {{ t('goal.progress', { done: countOf(career, goal.count), atLeast: goal.atLeast }) }}
      </span>
    </template>
    <template v-else>{{ t('goal.medal', { medal: t(`medal.${goal.medal}`) }) }}</template>
  </span>
</template>

<style scoped>
.goal {
  color: var(--accent-light);
}

.lock {
  width: 1em;
  margin-right: 0.15rem;
  vertical-align: -0.2em;
}

.progress {
  color: var(--chalk);
  white-space: nowrap;
}
</style>
