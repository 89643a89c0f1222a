<script setup lang="ts">
import { say } from '@shared/text/say';
import { usePrompts } from '../../../input/prompts';
import type { Hint } from './hints';

defineProps<{ hints: Hint[] }>();
const prompt = usePrompts();
</script>

<template>
  <div class="hints">
    <p v-for="hint in hints" :key="hint.text.code" :class="{ urgent: hint.urgent }">
      <kbd v-if="hint.key">{{ prompt(hint.key) }}</kbd>
      {{ say(hint.text) }}
    </p>
  </div>
</template>

<style scoped>
.hints {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3rem var(--gap);
  min-height: 2.3rem;
}

p {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 2.3rem;
  margin: 0;
  padding: 0 0.8rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  white-space: nowrap;
}

.urgent {
  background: var(--accent);
  color: var(--ink);
}

kbd {
  margin-left: -0.4rem;
  padding: 0.1rem 0.45rem;
  border-bottom: 0.18rem solid var(--chalk-dim);
  border-radius: 0.35rem;
  background: var(--chalk);
  color: var(--ink);
  font: 1rem var(--font-display);
}
</style>
