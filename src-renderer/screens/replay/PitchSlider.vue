<script setup lang="ts">
import { computed, ref } from 'vue';
import type { PitchMark } from '@shared/bridge/replays';
import { at } from '@shared/core/list';
import { t } from '@shared/text/say';
import { formatScore } from '../../components/score';

const props = defineProps<{ pitches: PitchMark[]; pitch: number; jump: (pitch: number) => Promise<unknown> }>();

/** Where the player has put the thumb, until the app agrees. Play must not pull it from under a drag. */
const held = ref<number | null>(null);
const shown = computed(() => held.value ?? props.pitch);
const words = computed(() => {
  const mark = at(props.pitches, shown.value);
  return t('replay.pitch', { ...mark, score: formatScore(mark.points) });
});
/** The square root keeps an early inning's pitches visible beside a late one's. */
const heights = computed(() => {
  const best = Math.max(1, ...props.pitches.map(({ points }) => points));
  return props.pitches.map(({ points }) => `${15 + 85 * Math.sqrt(points / best)}%`);
});

function hold({ target }: Event): void {
  if (target instanceof HTMLInputElement) held.value = target.valueAsNumber;
}

async function release(): Promise<void> {
  const pitch = held.value;
  if (pitch === null) return;
  await props.jump(pitch);
  if (held.value === pitch) held.value = null;
}
</script>

<template>
  <div class="pitches" :style="{ '--count': pitches.length }">
    <div class="bars" aria-hidden="true">
      <span
        v-for="(mark, index) in pitches"
        :key="index"
        :class="{ seen: index < shown, now: index === shown, opens: mark.number === 1 && index > 0 }"
        :style="{ '--height': heights[index] }"
      />
    </div>
    <input
      type="range"
      min="0"
      :max="pitches.length - 1"
      :value="shown"
      :aria-label="t('replay.jump')"
      :aria-valuetext="words"
      @input="hold"
      @change="release"
      @pointerup="release"
    />
    <p class="ui-caption" data-testid="pitch">{{ words }}</p>
  </div>
</template>

<style scoped>
.pitches {
  display: grid;
  grid-template: 1.8rem auto / minmax(0, 1fr);
  gap: 0.15rem;
}

.bars,
input {
  grid-area: 1 / 1;
}

.bars {
  display: flex;
}

.bars span {
  flex: 1;
  padding: 0 min(0.12rem, 0.15%);
  background: linear-gradient(var(--bar, var(--ink-line)) 0 0) bottom / 100% var(--height) no-repeat content-box;
}

.bars .seen {
  --bar: var(--accent);
}

.bars .now {
  --bar: var(--chalk);

  border-radius: 0.15rem;
  outline: var(--line) solid var(--chalk);
}

.opens {
  box-shadow: calc(-1 * var(--line)) 0 var(--chalk-dim);
}

input {
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 0.2rem;
  background: none;
  cursor: pointer;
  appearance: none;
  container-type: inline-size;
}

/* The outlined bar stands for the thumb, which is as wide, so that a click lands on the bar under it. */
input::-webkit-slider-thumb {
  width: calc(100cqw / var(--count));
  height: 1.8rem;
  opacity: 0;
  appearance: none;
}

input::-moz-range-thumb {
  width: calc(100cqw / var(--count));
  opacity: 0;
}

p {
  color: var(--chalk);
  text-align: center;
}
</style>
