<script setup lang="ts">
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import type { Unlocks } from '@shared/progress/unlocks';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import CyclePicker from './CyclePicker.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';
import { parkBefore } from './words';

const props = defineProps<{ value: ParkId; open: Unlocks['difficulties'] }>();
const emit = defineEmits<{ pick: [value: ParkId] }>();
const { refusal, refuse } = useRefusal();

/** Goes to the nearest open park that way. Past the last one, it says how to open the first that is locked. */
function turn(neighbour: ParkId, by: 1 | -1): void {
  const inOrder = by === 1 ? PARK_IDS : PARK_IDS.toReversed();
  const park = inOrder.slice(inOrder.indexOf(neighbour)).find((id) => props.open[id].length > 0);
  const locked = park && park !== props.value ? null : (PARK_IDS.find((id) => props.open[id].length === 0) ?? null);
  refuse(locked && message('pick.parkRefusal', { park: t(`park.${locked}`), before: parkBefore(locked) }));
  if (park && !locked) emit('pick', park);
}
</script>

<template>
  <div class="ui-stack" role="group" :aria-label="t('pick.park')">
    <CyclePicker :options="PARK_IDS" :value="value" :noun="t('pick.parkNoun')" @pick="turn">
      <span>{{ t(`park.${value}`) }}</span>
      <span class="ui-hint">{{ t(`park.${value}.twist`) }}</span>
    </CyclePicker>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>
