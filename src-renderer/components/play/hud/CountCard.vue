<script setup lang="ts">
import { Repeat2, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import { say, t } from '@shared/text/say';
import { SPOT_COLOURS } from '../../../styles/spots';
import { SPOT_ICONS } from '../../icons';
import { formatScore } from '../../score';
import SeatBadge from '../SeatBadge.vue';
import { bonusName, type Count, lineKey, lineWorth } from './count';

/** Five figures are as many as its box holds. */
const MULT_FROM = { whole: 1000, compact: 100_000 };

const props = defineProps<{ count: Count }>();
const minorLines = computed(() => props.count.lines.filter(({ minor }) => minor).length);

function multText(mult: number): string {
  return mult < MULT_FROM.whole ? t('play.multValue', { value: mult }) : formatScore(mult, MULT_FROM.compact);
}
</script>

<template>
  <div class="count">
    <div class="sum" :class="{ long: (count.mult ?? 0) >= MULT_FROM.whole }">
      <div class="factor">
        <strong>{{ t('play.number', { value: count.feet }) }}</strong>
        {{ t('play.feet') }}
      </div>
      <template v-if="count.mult !== null">
        <span class="times">×</span>
        <div class="factor mult">
          <strong :key="count.mult" class="pop">{{ multText(count.mult) }}</strong>
          {{ t('play.mult') }}
        </div>
      </template>
    </div>
    <ol v-if="count.mult === null">
      <li v-for="touch in count.touches" :key="touch.index" class="pop">
        <SeatBadge :seat="touch.place" class="mark" />
        <span :class="{ special: touch.grade === 'perfect' }">{{ t(`play.grade.${touch.grade}`) }}</span>
        <component
          :is="SPOT_ICONS[kind]"
          v-for="(kind, index) in touch.spots"
          :key="index"
          :color="SPOT_COLOURS[kind]"
          role="img"
          :aria-label="t(`spot.${kind}`)"
        />
        <b>{{ t('play.touchFeet', { feet: touch.feet }) }}</b>
      </li>
    </ol>
    <ol v-else>
      <li
        v-for="line in count.lines"
        :key="lineKey(line)"
        class="pop"
        :class="{ special: line.place === null, penalty: line.times < 1, roomy: line.minor }"
      >
        <Sparkles v-if="line.place === null" class="mark" aria-hidden="true" />
        <SeatBadge v-else :seat="line.place" class="mark" />
        <span class="name">{{ say(bonusName(line.kind)) }}</span>
        <Repeat2 v-if="line.echo" class="echo" role="img" :aria-label="t('perk.echo')" />
        <b :key="line.copies" class="pop">{{ say(lineWorth(line)) }}</b>
      </li>
      <li v-if="count.smaller > 0" class="smaller roomy">{{ t('play.bonus.smaller', { lines: count.smaller }) }}</li>
      <li v-if="minorLines > 0" class="smaller cramped">
        {{ t('play.bonus.smaller', { lines: count.smaller + minorLines }) }}
      </li>
    </ol>
    <div v-if="count.points !== null" class="total pop">
      {{ t('play.points', { points: formatScore(count.points) }) }}
    </div>
  </div>
</template>

<style scoped>
.count {
  box-sizing: border-box;
  width: 15rem;
  padding: 0.5rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
}

.sum {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font-family: var(--font-display);
  font-weight: 400;
}

.factor {
  display: grid;
  flex: 1;
  justify-items: center;
  padding: 0.2rem;
  border-radius: calc(var(--radius) * 0.7);
  background: var(--ink-raised);
  color: var(--chalk-dim);
}

strong {
  color: var(--chalk);
  font: 2.2rem / 1 var(--font-display);
}

.long strong {
  font-size: 1.7rem;
}

.mult strong,
.special {
  color: var(--accent);
}

.times {
  font-size: 1.6rem;
}

ol {
  margin: 0;
  padding: 0 0.2rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  margin-top: 0.25rem;
  white-space: nowrap;
}

li .mark {
  flex: none;
  width: 1.6rem;
  height: 1.6rem;
}

.penalty {
  color: var(--bad);
}

.smaller {
  justify-content: center;
  color: var(--chalk-dim);
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
}

.echo {
  flex: none;
  width: 1.1rem;
  height: 1.1rem;
  color: var(--good);
}

b {
  margin-left: auto;
  font: 1.15rem var(--font-display);
}

.total {
  margin-top: 0.4rem;
  border-radius: calc(var(--radius) * 0.7);
  background: var(--accent);
  color: var(--ink);
  font: 2.2rem / 1.2 var(--font-display);
  text-align: center;
}

@container (height >= 42em) {
  .cramped {
    display: none;
  }
}

@container (height < 42em) {
  .roomy {
    display: none;
  }
}

@container (height < 32em) {
  li {
    margin-top: 0.05rem;
  }
}
</style>
