<script setup lang="ts">
import { Repeat2, Sparkles } from '@lucide/vue';
import { say, t } from '@shared/text/say';
import SeatBadge from '../SeatBadge.vue';
import { bonusName, type Count, lineWorth } from './count';

defineProps<{ count: Count }>();
</script>

<template>
  <div class="count">
    <div class="sum">
      <div class="factor">
        <strong>{{ t('play.number', { value: count.feet }) }}</strong>
        {{ t('play.feet') }}
      </div>
      <template v-if="count.mult !== null">
        <span class="times">×</span>
        <div class="factor mult">
          <strong :key="count.mult" class="pop">{{ t('play.multValue', { value: count.mult }) }}</strong>
          {{ t('play.mult') }}
        </div>
      </template>
    </div>
    <ol v-if="count.mult === null">
      <li v-for="touch in count.touches" :key="touch.place" class="pop">
        <SeatBadge :seat="touch.place" class="mark" />
        <span :class="{ special: touch.grade === 'perfect' }">{{ t(`play.grade.${touch.grade}`) }}</span>
        <b>{{ t('play.touchFeet', { feet: touch.feet }) }}</b>
      </li>
    </ol>
    <ol v-else>
      <li v-if="count.earlier > 0" class="earlier">{{ t('play.bonus.earlier', { lines: count.earlier }) }}</li>
      <li
        v-for="(line, index) in count.lines"
        :key="count.earlier + index"
        class="pop"
        :class="{ special: line.place === null }"
      >
        <Sparkles v-if="line.place === null" class="mark" aria-hidden="true" />
        <SeatBadge v-else :seat="line.place" class="mark" />
        <span class="name">{{ say(bonusName(line.kind)) }}</span>
        <Repeat2 v-if="line.echo" class="echo" role="img" :aria-label="t('perk.echo')" />
        <b :key="line.copies" class="pop">{{ say(lineWorth(line)) }}</b>
      </li>
    </ol>
    <div v-if="count.points !== null" class="total pop">{{ t('play.points', { points: count.points }) }}</div>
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

.earlier {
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
</style>
