<script setup lang="ts">
import { ArrowBigUp, Wind } from '@lucide/vue';
import { computed } from 'vue';
import { bearing, HOME, type Point } from '@shared/core/geometry';
import { t } from '@shared/text/say';

const props = defineProps<{ mph: Point }>();
const way = computed(() => (props.mph.y === 0 ? 'calm' : props.mph.y > 0 ? 'out' : 'in'));
const words = computed(() => {
  const { x, y } = props.mph;
  const lengthwise = t(`play.wind.${way.value}`, { mph: Math.abs(y) });
  if (x === 0) return lengthwise;
  const across = t(x < 0 ? 'play.wind.left' : 'play.wind.right', { mph: Math.abs(x) });
  return y === 0 ? t('play.wind.across', { across }) : t('play.wind.both', { lengthwise, across });
});
</script>

<template>
  <p :key="words" class="wind pop" :class="way">
    <Wind v-if="mph.x === 0 && mph.y === 0" class="arrow" aria-hidden="true" />
    <ArrowBigUp v-else class="arrow" :style="{ rotate: `${bearing(HOME, mph)}deg` }" aria-hidden="true" />
    {{ words }}
  </p>
</template>

<style scoped>
.wind {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  margin: 0;
  padding: 0.2rem 0.7rem 0.2rem 0.45rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  font: 1rem var(--font-display);
  white-space: nowrap;
}

.arrow {
  width: 1.3rem;
  height: 1.3rem;
}

.out .arrow {
  color: var(--good);
  fill: currentcolor;
}

.in .arrow {
  color: var(--bad);
  fill: currentcolor;
}
</style>
