<script setup lang="ts">
import { Check, Medal } from '@lucide/vue';
import { computed } from 'vue';
import { type MedalId, MEDALS } from '@shared/game/content/drills';
import { t } from '@shared/text/say';

const COLOURS: Record<MedalId, string> = { bronze: '#e0935a', silver: '#d5dcee', gold: '#ffd23d' };
/** The track runs a little past the last medal, to leave its marker room. */
const FULL_SCORE = Math.max(...MEDALS.map(({ score }) => score)) * 1.08;

const props = defineProps<{ score: number }>();
const goal = computed(() => {
  const next = MEDALS.find(({ score }) => score > props.score);
  if (!next) return t('play.drill.best', { medal: t('medal.gold') });
  return t('play.drill.next', { points: next.score - props.score, medal: t(`medal.${next.id}`) });
});
</script>

<template>
  <div class="medals">
    <strong :key="score" class="pop">{{ t('play.number', { value: score }) }}</strong>
    <span>{{ goal }}</span>
    <div class="track" aria-hidden="true">
      <div class="fill" :style="{ scale: `${Math.min(1, score / FULL_SCORE)} 1` }" />
      <component
        :is="score >= medal.score ? Check : Medal"
        v-for="medal in MEDALS"
        :key="medal.id"
        class="medal"
        :style="{ left: `${(medal.score / FULL_SCORE) * 100}%`, background: COLOURS[medal.id] }"
      />
    </div>
  </div>
</template>

<style scoped>
.medals {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
}

strong {
  justify-self: start;
  color: var(--accent);
  font: 2rem / 1.1 var(--font-display);
}

.track {
  position: relative;
  grid-column: 1 / -1;
  height: 0.5rem;
  margin: 0.7rem 0 0.6rem;
  background: var(--ink-raised);
}

.fill {
  height: 100%;
  background: var(--accent);
  transform-origin: left;
  transition: scale 0.5s;
}

.medal {
  position: absolute;
  top: 50%;
  box-sizing: border-box;
  width: 1.7rem;
  height: 1.7rem;
  padding: 0.25rem;
  border-radius: 50%;
  color: var(--ink);
  translate: -50% -50%;
}
</style>
