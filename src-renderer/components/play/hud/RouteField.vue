<script setup lang="ts">
import { Check, Star, Waves, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Point } from '@shared/core/geometry';
import { t } from '@shared/text/say';
import type { PingTarget } from '../../../input/ping-cursor';
import { BADGE_SHAPES, seatStyle } from '../../../scene/look/seats';
import type { Rect } from '../../../scene/shots';
import { SPOT_COLOURS } from '../../../styles/spots';
import { SPOT_ICONS } from '../../icons';
import { MAP, type RouteMap } from './route-map';
import { BADGE_SIZE, DISC_RADIUS, labelsOnMap, SMALL_MAP_MARKER_SCALE } from './route-map-labels';

/** `keyed` shows each spot's number key. */
const props = defineProps<{ map: RouteMap; cursor: PingTarget | null; keyed: boolean }>();
defineEmits<{ spot: [index: number]; friend: [place: number]; hover: [index: number | null] }>();

const wall = computed(() => props.map.wall.map(({ x, y }) => `${x},${y}`).join(' '));
const labelled = computed(() => {
  const { spots, crew } = labelsOnMap(props.map, props.keyed);
  return {
    spots: props.map.spots.map((spot, index) => ({ ...spot, labels: spots[index] })),
    crew: props.map.crew.map((player, index) => ({ ...player, label: crew[index] })),
  };
});
const own = computed(() => props.map.crew.find((each) => each.own));
const at = ({ x, y }: Point): { translate: string } => ({ translate: `${x}px ${y}px` });
const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
const middle = (from: Point, to: Point): Point => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });
const boxOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });
const icon = (size: number): object => ({ x: -size / 2, y: -size / 2, size, style: { fontSize: `${size / 1.15}px` } });
const degrees = (from: Point, to: Point): string => `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
</script>

<template>
  <svg
    class="field"
    :style="{ '--marker-scale': map.large ? 1 : SMALL_MAP_MARKER_SCALE }"
    :viewBox="`0 0 ${MAP.width} ${MAP.height}`"
    aria-hidden="true"
  >
    <polygon class="outfield" :points="`${wall} ${MAP.width / 2},${MAP.height * 3}`" />
    <polyline class="wall" :points="wall" />
    <g v-for="(geyser, index) in map.geysers" :key="index" class="geyser" :style="at(geyser)">
      <circle :r="geyser.radius" />
      <Waves v-bind="icon(14)" />
    </g>
    <template v-for="({ drift, y }, index) in map.spots" :key="index">
      <path v-if="drift" class="drift" :d="`M${drift[0]} ${y}H${drift[1]}`" />
    </template>
    <g
      v-for="({ from, to, target, status, ride }, index) in map.legs"
      :key="index"
      class="leg"
      :class="[status, { ride }]"
    >
      <path v-if="status === 'tooLong'" class="gap" :d="line(to, target)" />
      <path :d="line(from, to)" />
      <g :style="at(middle(from, to))">
        <g v-if="status === 'tooLong' || status === 'perfect'" class="marker">
          <circle r="9" />
          <X v-if="status === 'tooLong'" v-bind="icon(14)" />
          <text v-else>{{ t('play.map.perfectMark') }}</text>
        </g>
        <path v-else class="arrow" d="M-6-7 7 0-6 7Z" :style="{ rotate: degrees(from, to) }" />
      </g>
    </g>
    <g v-if="map.station && own" class="station" :style="{ color: seatStyle(own.place).colour }">
      <path :d="line(own, map.station)" />
      <circle :style="at(map.station)" r="23" />
    </g>
    <g
      v-for="({ labels, ...spot }, index) in labelled.spots"
      :key="index"
      class="spot"
      :class="[spot.status, { pinged: spot.order }]"
      :style="{ ...at(spot), '--kind': SPOT_COLOURS[spot.kind] }"
      data-testid="map-spot"
      :data-order="spot.order"
      @mousedown.left.stop="$emit('spot', index)"
      @mouseenter="$emit('hover', index)"
      @mouseleave="$emit('hover', null)"
    >
      <g class="marker">
        <circle class="halo" :class="{ cursor: cursor === index }" r="24" />
        <circle class="disc" :r="DISC_RADIUS" />
        <component :is="spot.status === 'fired' ? Check : SPOT_ICONS[spot.kind]" v-bind="icon(20)" />
        <Star v-if="spot.featured" class="star" v-bind="icon(18)" x="4" y="-21" />
        <text v-if="labels?.pays" class="pays outlined" v-bind="centreOf(labels.pays)">{{ labels.pays.words }}</text>
        <g v-if="labels?.key" class="key">
          <rect v-bind="boxOf(labels.key)" rx="4" />
          <text v-bind="centreOf(labels.key)">{{ labels.key.words }}</text>
        </g>
        <g v-if="labels?.order" class="order">
          <rect v-bind="boxOf(labels.order)" rx="9" />
          <text v-bind="centreOf(labels.order)">{{ labels.order.words }}</text>
        </g>
      </g>
    </g>
    <g v-if="map.landing" :style="at(map.landing)">
      <g class="ball marker">
        <circle r="8" />
        <path d="M-4-6Q-1 0-4 6M4-6Q1 0 4 6" />
      </g>
    </g>
    <g
      v-for="{ place, label, ...player } in labelled.crew"
      :key="place"
      class="player"
      :style="at(player)"
      data-testid="map-player"
      @mousedown.left.stop="$emit('friend', place)"
    >
      <!-- It stands beside its point, so that the spot or the ball under a player can still be seen and clicked. -->
      <g class="marker">
        <circle r="3.5" :fill="seatStyle(place).colour" />
        <g v-if="label" class="badge" :style="at(label)">
          <path
            :d="BADGE_SHAPES[seatStyle(place).shape].path"
            :fill="seatStyle(place).colour"
            transform="scale(0.25)"
          />
          <text :x="BADGE_SIZE / 2" :y="BADGE_SHAPES[seatStyle(place).shape].numberY / 4">{{ place + 1 }}</text>
          <text class="tag outlined" :x="BADGE_SIZE + 3" :y="BADGE_SIZE / 2">{{ label.words }}</text>
        </g>
      </g>
    </g>
  </svg>
</template>

<style scoped>
.field {
  display: block;
  border-radius: calc(var(--radius) * 0.7);
  background: var(--ink-raised);
  font: 15px var(--font-display);
  stroke-linecap: round;
  stroke-linejoin: round;
}

.lucide {
  color: var(--ink);
}

text {
  fill: var(--ink);
  text-anchor: middle;
  dominant-baseline: central;
}

.outlined {
  fill: var(--tint, var(--chalk));
  stroke: var(--ink);
  stroke-width: 4;
  paint-order: stroke;
}

.marker {
  scale: var(--marker-scale);
}

.outfield {
  fill: #1f5a45;
}

.wall {
  fill: none;
  stroke: var(--accent-deep);
  stroke-width: 5;
}

.geyser {
  fill: var(--relay);
  opacity: 0.75;
}

.drift {
  stroke: var(--ink-line);
  stroke-width: 8;
}

.leg {
  --tone: var(--chalk);
  fill: var(--tone);
}

.leg > path {
  stroke: var(--tone);
  stroke-width: 4;
}

.leg.ride {
  --tone: var(--gold);
}

.leg.perfect {
  --tone: var(--accent);
}

.leg.tooLong {
  --tone: var(--bad);
}

.leg.flown {
  --tone: var(--good);
}

.gap,
.station {
  stroke-dasharray: 2 8;
}

.station {
  fill: none;
  stroke: currentcolor;
  stroke-width: 3.5;
  pointer-events: none;
}

.spot {
  --tint: var(--kind);
}

.spot.dark {
  --tint: var(--ink-line);
}

.spot.dark .pays {
  fill: var(--chalk-dim);
}

.spot.fired {
  --tint: var(--good);
}

.disc {
  fill: var(--tint);
  stroke: var(--ink);
  stroke-width: 2;
}

.pinged .disc {
  stroke: var(--chalk);
  stroke-width: 3;
}

.halo {
  fill: transparent;
}

.halo.cursor,
.spot:hover .halo {
  fill: var(--shine);
  stroke: var(--chalk);
  stroke-width: 3;
}

.key,
.ball {
  fill: var(--chalk);
}

.order {
  fill: var(--accent);
}

rect,
.ball circle,
.player circle {
  stroke: var(--ink);
  stroke-width: 1.5;
}

.star {
  fill: var(--gold);
}

.ball {
  pointer-events: none;
}

.ball path {
  fill: none;
  stroke: var(--bad);
  stroke-width: 1.5;
}

.player,
.badge {
  transition: translate 0.2s linear;
}

.player path {
  stroke: var(--ink);
  stroke-width: 8;
}

.player :is(circle, .tag) {
  pointer-events: none;
  text-anchor: start;
}
</style>
