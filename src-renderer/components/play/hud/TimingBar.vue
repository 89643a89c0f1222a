<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '@shared/core/geometry';
import { GRADES } from '@shared/game/content/difficulties';
import { t } from '@shared/text/say';
import type { Feedback } from './model';

const props = defineProps<{ feedback: Feedback }>();

/** The bar runs a little past the widest window, so that a miss has somewhere to land. */
const spanMs = computed(() => props.feedback.windows.weak * 1.2);
const needle = computed(() => `${50 + clamp(props.feedback.errorMs / spanMs.value, -1, 1) * 50}%`);
const timing = computed(() => {
  const { errorMs } = props.feedback;
  if (errorMs === 0) return t('play.timing.exact');
  return t(errorMs < 0 ? 'play.timing.early' : 'play.timing.late', { ms: Math.abs(errorMs) });
});
</script>

<template>
  <div class="timing pop" data-testid="swing-feedback" :data-grade="feedback.grade" role="status">
    <strong :class="feedback.grade">{{ t(`play.grade.${feedback.grade}`) }}</strong>
    <span>{{ timing }}</span>
    <div class="bar">
      <i
        v-for="grade in GRADES.toReversed()"
        :key="grade"
        :class="grade"
        :style="{ width: `${(feedback.windows[grade] / spanMs) * 100}%` }"
      />
      <b :style="{ left: needle }" />
    </div>
  </div>
</template>

<style scoped>
.timing {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 0.2rem 1rem;
  min-width: 14rem;
  padding: 0.3rem 0.8rem 0.65rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
}

strong {
  color: var(--bad);
  font: 1.5rem var(--font-display);
}

.perfect {
  color: var(--accent);
}

.great {
  color: var(--good);
}

.good {
  color: var(--chalk-dim);
}

strong.weak {
  color: var(--chalk-dim);
}

i.weak {
  color: var(--ink-line);
}

.bar {
  position: relative;
  grid-column: 1 / -1;
  height: 0.6rem;
  border-radius: 1rem;
  background: var(--ink-raised);
}

.bar > * {
  position: absolute;
  left: 50%;
  height: 100%;
  background: currentcolor;
  translate: -50%;
}

.bar > b {
  top: -0.35rem;
  box-sizing: border-box;
  width: 0.55rem;
  height: 1.3rem;
  border: 0.12rem solid var(--ink);
  border-radius: 1rem;
}
</style>
