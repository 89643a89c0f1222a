<script setup lang="ts">
import { Coins } from '@lucide/vue';
import { OUTS_PER_INNING } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { formatScore } from '../../score';
import type { Board } from './model';

/** Targets are round thousands, so below ten million this drops no digit. */
const COMPACT_TARGET_FROM = 1_000_000;

defineProps<{ board: Board }>();
</script>

<template>
  <div class="board">
    <div class="cell">
      <span class="label">{{ t('play.board.inning') }}</span>
      <span class="value">
        {{
          t(board.innings ? 'play.board.count' : 'play.board.endless', { number: board.inning, of: board.innings ?? 0 })
        }}
      </span>
    </div>
    <div class="cell" :class="{ gold: board.stage !== 'regular' }">
      <span class="label">{{ t(`play.board.${board.stage}`) }}</span>
      <span class="value">{{ t('play.board.count', { number: board.pitch, of: board.pitches }) }}</span>
    </div>
    <div class="score" :class="{ met: board.score >= board.target }">
      <span :key="board.score" class="points pop">{{ formatScore(board.score) }}</span>
      <span class="label">{{
        t('play.board.target', { target: formatScore(board.target, COMPACT_TARGET_FROM) })
      }}</span>
      <div class="track"><div class="fill" :style="{ scale: `${Math.min(1, board.score / board.target)} 1` }" /></div>
    </div>
    <div class="cell">
      <span class="label">{{ t('play.board.outs') }}</span>
      <span class="value" role="img" :aria-label="t('play.board.outCount', { outs: board.outs })">
        <i v-for="out in OUTS_PER_INNING" :key="out" class="lamp" :class="{ 'lit pop': out <= board.outs }" />
      </span>
    </div>
    <div class="cell">
      <span class="label">{{ t('play.board.tokens') }}</span>
      <span class="value"><Coins class="ticket" aria-hidden="true" />{{ board.tokens }}</span>
    </div>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  align-items: center;
  padding: 0.35rem 0.4rem;
  border-bottom: 0.2rem solid var(--accent-deep);
  border-radius: var(--radius);
  background: var(--ink-panel);
  font-family: var(--font-display);
  font-weight: 400;
  white-space: nowrap;
}

.cell {
  display: grid;
  justify-items: center;
  width: 4.6rem;
}

.label {
  color: var(--chalk-dim);
}

.value {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  height: 1.7rem;
  font-size: 1.45rem;
}

.gold span {
  color: var(--accent);
}

.score {
  --tint: var(--accent);
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 0.1rem 0.5rem;
  min-width: 12rem;
  margin: 0 0.4rem;
  padding: 0.1rem 0.7rem 0.45rem;
  border-radius: calc(var(--radius) * 0.7);
  background: var(--ink-raised);
}

.score.met {
  --tint: var(--good);
}

.points {
  color: var(--tint);
  font-size: 2rem;
  line-height: 1.05;
}

.track {
  grid-column: 1 / -1;
  height: 0.4rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--ink);
}

.fill {
  height: 100%;
  background: var(--tint);
  transform-origin: left;
  transition: scale 0.5s;
}

.lamp {
  box-sizing: border-box;
  width: 1rem;
  height: 1rem;
  border: 0.15rem solid var(--ink-line);
  border-radius: 50%;
}

.lamp.lit {
  border-color: var(--bad);
  background: var(--bad);
}

.ticket {
  width: 1.3rem;
  height: 1.3rem;
  color: var(--accent);
}
</style>
