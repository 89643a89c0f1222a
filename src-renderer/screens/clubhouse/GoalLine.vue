<script setup lang="ts">
import { Lock } from '@lucide/vue';
import type { Career } from '@shared/progress/career';
import { LONG_RELAY_FT, SHORT_RELAY_FT } from '@shared/progress/feats';
import { type Goal, progressOf } from '@shared/progress/goals';
import { t } from '@shared/text/say';

defineProps<{ goal: Goal | undefined; career: Career }>();

function describe(goal: Goal): string {
  if ('medal' in goal) return t('goal.medal', { medal: t(`medal.${goal.medal}`) });
  if ('win' in goal)
    return t('goal.win', { park: t(`park.${goal.win}`), difficulty: t(`difficulty.${goal.difficulty}`) });
  if ('collect' in goal) return t(`goal.collect.${goal.collect}`, { atLeast: goal.atLeast });
  const feat = 'count' in goal ? goal.count : goal.best;
  return t(`goal.${feat}`, { atLeast: goal.atLeast, longFt: LONG_RELAY_FT, shortFt: SHORT_RELAY_FT });
}
</script>

<template>
  <span v-if="goal" class="goal">
    <Lock class="lock" role="img" aria-hidden="false" :aria-label="t('pick.locked')" />
    {{ describe(goal) }}
    <span v-if="'atLeast' in goal" class="progress">{{ t('goal.progress', progressOf(career, goal)) }}</span>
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
  display: inline-block;
  padding: 0 0.35rem;
  border-radius: var(--radius);
  background: var(--ink-button);
  color: var(--chalk);
  white-space: nowrap;
}
</style>
