<script setup lang="ts">
import { say } from '@shared/text/say';
import { usePrompts } from '../../../input/prompts';
import HintChip from '../../HintChip.vue';
import type { Hint } from './route-hints';

defineProps<{ hints: Hint[] }>();
const prompt = usePrompts();
</script>

<template>
  <div class="hints ui-chips">
    <HintChip v-for="hint in hints" :key="hint.text.code" :control="hint.key && prompt(hint.key)" :urgent="hint.urgent">
      {{ say(hint.text) }}
    </HintChip>
  </div>
</template>

<style scoped>
.hints {
  column-gap: var(--gap);
  min-height: 2.3rem;
}
</style>
