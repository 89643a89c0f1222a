<script setup lang="ts">
import { Check, Star, Waves, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Point } from '@shared/core/geometry';
import { t } from '@shared/text/say';
import type { PingTarget } from '../../../input/ping-cursor';
import { BADGE_SHAPES, seatStyle } from '../../../scene/look/seats';
import { SPOT_COLOURS } from '../../../styles/spots';
import { SPOT_ICONS } from '../../icons';
import { MAP, type RouteMap } from './route-map';

/** `keyed` shows each spot's number key. */
const props = defineProps<{ map: RouteMap; cursor: PingTarget | null; keyed: boolean }>();
defineEmits<{ spot: [index: number]; friend: [place: number]; hover: [index: number | null] }>();

const wall = computed(() => props.map.wall.map(({ x, y }) => `${x},${y}`).join(' '));
const own = computed(() => props.map.crew.find((each) => each.own));
const at = ({ x, y }: Point): { translate: string } => ({ translate: `${x}px ${y}px` });
const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
const middle = (from: Point, to: Point): Point => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
const icon = (size: number): object => ({ x: -size / 2, y: -size / 2, size, style: { fontSize: `${size / 1.15}px` } });
const degrees = (from: Point, to: Point): string => `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
</script>

<template>
  <svg class="field" :class="{ small: !map.large }" :viewBox="`0 0 ${MAP.width} ${MAP.height}`" aria-hidden="true">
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
    <g
      v-for="(spot, index) in map.spots"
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
        <circle class="disc" r="16" />
        <component :is="spot.status === 'fired' ? Check : SPOT_ICONS[spot.kind]" v-bind="icon(20)" />
        <text class="pays outlined" y="28">
          {{ t(spot.status === 'dark' ? 'play.map.dark' : `spot.${spot.kind}.pays`) }}
        </text>
        <g v-if="keyed || map.numbered" class="key" transform="translate(-22 4)">
          <rect x="-8" y="-9" width="16" height="18" rx="4" />
          <text>{{ index + 1 }}</text>
        </g>
        <Star v-if="spot.featured" class="star" v-bind="icon(22)" x="-32" y="-28" />
        <g v-if="spot.order" class="order" transform="translate(6 -24)">
          <rect x="-17" y="-9" width="34" height="18" rx="9" />
          <text>{{ t('play.map.order', { order: spot.order }) }}</text>
        </g>
      </g>
    </g>
    <g v-if="map.station && own" class="station" :style="{ color: seatStyle(own.place).colour }">
      <path :d="line(own, map.station)" />
      <circle :style="at(map.station)" r="21" />
    </g>
    <g v-if="map.landing" :style="at(map.landing)">
      <g class="ball marker">
        <circle r="8" />
        <path d="M-4-6Q-1 0-4 6M4-6Q1 0 4 6" />
      </g>
    </g>
    <g
      v-for="{ place, last, ...player } in map.crew"
      :key="place"
      class="player"
      :style="at(player)"
      data-testid="map-player"
      @mousedown.left.stop="$emit('friend', place)"
    >
      <!-- It stands beside its point, so that the spot or the ball under a player can still be seen and clicked. -->
      <g class="marker">
        <circle r="3.5" :fill="seatStyle(place).colour" />
        <path
          :d="BADGE_SHAPES[seatStyle(place).shape].path"
          :fill="seatStyle(place).colour"
          transform="translate(7 -13) scale(0.25)"
        />
        <text x="19.5" :y="BADGE_SHAPES[seatStyle(place).shape].numberY / 4 - 13">{{ place + 1 }}</text>
        <text v-if="player.own || last" class="tag outlined" x="34">
          {{ t(player.own ? 'play.you' : 'play.last') }}
        </text>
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

.small .marker {
  scale: 1.35;
}

.small :is(.pays, .tag) {
  display: none;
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

.player {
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
