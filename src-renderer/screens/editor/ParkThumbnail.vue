<script setup lang="ts">
import { computed } from 'vue';
import { along, HOME, type Point } from '@shared/core/geometry';
import { FOUL_LINE_DEG, plazaEdgeFt } from '@shared/game/field';
import { layoutOf } from '@shared/game/layout';
import type { Blueprint } from '@shared/parks/blueprint';
import { postAt } from '@shared/parks/placing';
import { PARK_LOOKS } from '../../scene/look/parks';

/** The park from above, drawn from its file, so that it can never be out of date. */
const props = defineProps<{ park: Blueprint }>();

const BASE_PATH_FT = 90;
/** Any smaller, and a thing would be less than a pixel or two across. */
const MIN_DOT_FT = 20;
const MARGIN_FT = 30;

const layout = computed(() => layoutOf(props.park));
const look = computed(() => PARK_LOOKS[props.park.palette]);
const polygon = (corners: Point[]): string => [HOME, ...corners].map(({ x, y }) => `${x},${-y}`).join(' ');
const infield = polygon(
  [-1, 0, 1].map((side) => along(HOME, side * FOUL_LINE_DEG, BASE_PATH_FT * (side ? 1 : Math.SQRT2))),
);

const shapes = computed(() => {
  const edgeFt = plazaEdgeFt(layout.value);
  const [across, far] = [edgeFt * Math.SQRT1_2, edgeFt + MARGIN_FT];
  return {
    viewBox: `${-across - MARGIN_FT} ${-far} ${2 * (across + MARGIN_FT)} ${far + MARGIN_FT}`,
    plaza: `M0,0 L${-across},${-across} A${edgeFt},${edgeFt} 0 0 1 ${across},${-across} Z`,
    field: polygon(props.park.wall.distancesFt.map((_feet, post) => postAt(props.park, post))),
  };
});

const dots = computed(() =>
  (['props', 'geysers', 'signs', 'spots'] as const).flatMap((kind) =>
    layout.value[kind].map((thing) => ({ radiusFt: 0, ...thing, group: kind })),
  ),
);
</script>

<template>
  <svg :viewBox="shapes.viewBox" :style="{ background: look.hills }" aria-hidden="true">
    <path :d="shapes.plaza" :fill="look.paving[0]" />
    <polygon :points="shapes.field" :fill="look.grass[0]" :stroke="look.trim" stroke-width="14" />
    <polygon :points="infield" :fill="look.dirt[0]" />
    <circle
      v-for="{ id, group, x, y, radiusFt } in dots"
      :key="id"
      :class="group"
      :cx="x"
      :cy="-y"
      :r="Math.max(MIN_DOT_FT, radiusFt)"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 5rem;
  height: 3.6rem;
  border-radius: calc(var(--radius) / 2);
}

circle {
  fill: var(--chalk);
  stroke: var(--ink);
  stroke-width: 8;
}

.signs,
.spots {
  fill: var(--accent);
}

.geysers {
  fill: var(--good);
}
</style>
