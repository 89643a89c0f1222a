<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '@shared/core/geometry';
import type { EdgeMark } from '../../scene/shots';

const props = defineProps<{ mark: EdgeMark }>();

/** The heights, from −1 to 1, between which it draws in from the sides, to pass the panels in the top corners. */
const PANELS = { from: -0.35, to: -0.05, widthRem: 15.6 };

/** It stays inside the scoreboard above and the hints below. */
const style = computed(() => {
  const { x, y, angleDeg } = props.mark;
  const insetRem = 3 + PANELS.widthRem * clamp((y - PANELS.from) / (PANELS.to - PANELS.from), 0, 1);
  return {
    translate: `calc(${x} * (50vw - ${insetRem}rem)) calc(${-y} * (50vh - 6.5rem))`,
    rotate: `${angleDeg}deg`,
  };
});
</script>

<template>
  <svg class="ball-marker" viewBox="-20 -20 40 40" :style="style" aria-hidden="true">
    <path class="arrow" d="M0-19 10-7H-10Z" />
    <circle r="9" />
    <path class="seams" d="M-5-6Q-1 0-5 6M5-6Q1 0 5 6" />
  </svg>
</template>

<style scoped>
.ball-marker {
  position: absolute;
  top: calc(50% - 1.6rem);
  left: calc(50% - 1.6rem);
  width: 3.2rem;
  height: 3.2rem;
  fill: var(--chalk);
  stroke: var(--ink);
  stroke-width: 2;
  stroke-linejoin: round;
  will-change: translate, rotate;
}

.arrow {
  fill: var(--accent);
}

.seams {
  fill: none;
  stroke: var(--bad);
  stroke-width: 1.4;
}
</style>
