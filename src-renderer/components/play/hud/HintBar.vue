<script setup lang="ts">
import { say } from '@shared/text/say';
import { type PromptDevice, usePrompts } from '../../../input/prompts';
import { useCouchStore } from '../../../stores/couch';
import HintChip from '../../HintChip.vue';
import SeatBadge from '../SeatBadge.vue';
import type { HudModel } from './model';
import type { Hint } from './route-hints';

defineProps<{ hints: Hint[]; couchHints: HudModel['couchHints'] }>();
const prompt = usePrompts();
const couch = useCouchStore();
const deviceOf = (localIndex: number): PromptDevice => (couch.devices[localIndex] === 'keyboard' ? 'keyboard' : 'pad');
</script>

<template>
  <div class="hints ui-chips">
    <HintChip v-for="hint in hints" :key="hint.text.code" :control="hint.key && prompt(hint.key)" :urgent="hint.urgent">
      {{ say(hint.text) }}
    </HintChip>
    <HintChip
      v-for="{ localIndex, place, hint } in couchHints"
      :key="place"
      :control="hint.key && prompt(hint.key, deviceOf(localIndex))"
      :urgent="hint.urgent"
    >
      {{ say(hint.text) }}<SeatBadge class="whose" :seat="place" />
    </HintChip>
  </div>
</template>

<style scoped>
.hints {
  column-gap: var(--gap);
  min-height: 2.3rem;
}

.whose {
  order: -1;
  margin-inline: -0.5rem 0.3rem;
}
</style>
