<script setup lang="ts">
import { t } from '@shared/text/say';
import { type LabelPart, widthOfPart } from '../../scene/labels/parts';
import { BADGE_SHAPES, seatStyle } from '../../scene/look/seats';

/** One em is the label's height. */
defineProps<{ parts: readonly LabelPart[] }>();
</script>

<template>
  <template v-for="(part, index) in parts" :key="index">
    <span
      v-if="'words' in part"
      class="plate"
      :data-words="part.words"
      :style="{ width: `${widthOfPart(part)}em`, background: part.fill, color: part.ink }"
    />
    <span
      v-else-if="'seat' in part"
      class="badge"
      :data-words="t('play.number', { value: seatStyle(part.seat).number })"
      :style="{ '--middle': `${BADGE_SHAPES[seatStyle(part.seat).shape].numberY}%` }"
    >
      <svg viewBox="-6 -6 112 112">
        <path :d="BADGE_SHAPES[seatStyle(part.seat).shape].path" :fill="seatStyle(part.seat).colour" />
      </svg>
    </span>
    <svg v-else viewBox="-10 -10 120 120">
      <circle cx="50" cy="50" r="53" :fill="part.colour" />
      <path :d="part.path" fill="none" />
    </svg>
  </template>
</template>

<style scoped>
.plate,
.badge {
  position: relative;
  flex: none;
}

.plate {
  box-sizing: border-box;
  margin-block: 0.04em;
  border: 0.06em solid var(--ink);
  border-radius: 0.28em;
}

.badge {
  color: var(--ink);
}

[data-words]::after {
  content: attr(data-words);
  position: absolute;
  top: var(--middle, 50%);
  left: 50%;
  font-size: 0.66em;
  font-weight: 400;
  line-height: 1;
  white-space: nowrap;
  translate: -50% -50%;
}

.badge::after {
  font-size: 0.56em;
}

svg {
  display: block;
  width: 1em;
  height: 1em;
  stroke: var(--ink);
  stroke-width: 9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
