<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/text/say';
import { BADGE_SHAPES, seatStyle } from '../../scene/look/seats';

const props = defineProps<{ seat: number }>();
const look = computed(() => seatStyle(props.seat));
const shape = computed(() => BADGE_SHAPES[look.value.shape]);
</script>

<template>
  <svg class="seat-badge" viewBox="0 0 100 100" role="img" :aria-label="t('play.seat', { number: look.number })">
    <path :d="shape.path" :fill="look.colour" />
    <text x="50" :y="shape.numberY">{{ look.number }}</text>
  </svg>
</template>

<style scoped>
/* Sized in em, so that a parent's font size sets it. */
.seat-badge {
  flex: none;
  width: 1.8em;
  height: 1.8em;
  vertical-align: middle;
}

text {
  fill: var(--ink);
  font: 60px var(--font-display);
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
