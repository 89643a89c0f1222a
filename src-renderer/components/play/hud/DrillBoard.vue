<script setup lang="ts">
import { computed } from 'vue';
import type { DrillId } from '@shared/game/content/drills';
import { t } from '@shared/text/say';
import { promptDevice, usePrompts } from '../../../input/prompts';
import type { Lesson } from './lesson';
import LessonGoal from './LessonGoal.vue';
import MedalTrack from './MedalTrack.vue';
import type { Board } from './model';

const props = defineProps<{ drill: DrillId; board: Board; lesson: Lesson | null; active: boolean }>();

const prompt = usePrompts();
const teaching = computed(() => {
  const { lesson } = props;
  const keys = { swing: prompt('swing'), aim: prompt('aim'), move: prompt('move'), dash: prompt('dash') };
  const values = { ...keys, ping: prompt('ping'), device: promptDevice(), swingKey: prompt('swing', 'keyboard') };
  if (lesson?.part === 'stand') return t('play.lesson.route.stand', values);
  return lesson && t(`play.lesson.${lesson.topic}.${lesson.part}`, values);
});
</script>

<template>
  <div class="drill-board" data-testid="drill-board">
    <header>
      <strong>{{ lesson ? t(`play.lesson.${lesson.topic}`) : t(`drill.${drill}`) }}</strong>
      <i v-for="pitch in board.pitches" :key="pitch" :class="{ reached: pitch <= board.pitch }" />
      <span>{{ t(lesson ? 'play.drill.step' : 'play.drill.swing', { number: board.pitch, of: board.pitches }) }}</span>
    </header>
    <p v-if="teaching" :key="teaching" class="pop" role="status">{{ teaching }}</p>
    <MedalTrack v-else-if="drill === 'medal'" :score="board.score" />
    <p v-else>{{ t('play.drill.timing') }}</p>
    <LessonGoal v-if="lesson" :lesson="lesson" :active="active && !lesson.paused" />
  </div>
</template>

<style scoped>
.drill-board {
  box-sizing: border-box;
  display: grid;
  gap: 0.3rem;
  width: 30rem;
  padding: 0.5rem 1rem;
  border-bottom: 0.2rem solid var(--accent-deep);
  border-radius: var(--radius);
  background: var(--ink-panel);
}

header {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  white-space: nowrap;
}

strong {
  margin-right: auto;
  color: var(--accent);
  font: 1.45rem var(--font-display);
}

span {
  margin-left: 0.4rem;
  color: var(--chalk-dim);
  font: 1rem var(--font-display);
}

i {
  box-sizing: border-box;
  width: 0.7rem;
  height: 0.7rem;
  border: 0.12rem solid var(--ink-line);
  border-radius: 50%;
}

i.reached {
  border-color: var(--accent);
  background: var(--accent);
}

p {
  margin: 0;
  font-size: 1.15rem;
}
</style>
