<script setup lang="ts">
import type { Call } from '@shared/bridge/chat';
import { t } from '@shared/text/say';
import { HUB_CALL, WHEEL } from '../../../input/call-wheel';
import SeatBadge from '../SeatBadge.vue';

/** `seat` says whose it is, on a couch. */
defineProps<{ chosen: Call; seat?: number }>();
</script>

<template>
  <div class="wheel pop" role="group" :aria-label="t('call.wheel')">
    <SeatBadge v-if="seat !== undefined" class="whose" :seat="seat" />
    <span
      v-for="(call, area) in { ...WHEEL, hub: HUB_CALL }"
      :key="call"
      class="call"
      :style="{ gridArea: area }"
      :aria-current="call === chosen"
    >
      {{ t(`call.${call}`) }}
    </span>
  </div>
</template>

<style scoped>
.wheel {
  display: grid;
  grid-template: 'whose up .' 'left hub right' '. down .' / 1fr auto 1fr;
  gap: 0.25rem;
  place-items: center;
}

.whose {
  grid-area: whose;
  justify-self: end;
}

.call {
  padding: 0.35rem 0.8rem;
  border-radius: 2rem;
  background: var(--ink-panel);
  font: 1.1rem var(--font-display);
  white-space: nowrap;
}

.call[aria-current='true'] {
  background: var(--accent);
  color: var(--ink);
}
</style>
