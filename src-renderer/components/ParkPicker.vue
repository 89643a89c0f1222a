<script setup lang="ts">
import { computed } from 'vue';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import type { RulesetId } from '@shared/game/rules';
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import type { Unlocks } from '@shared/progress/unlocks';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import CyclePicker from './CyclePicker.vue';
import ParkCaption from './ParkCaption.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';
import { parkBefore } from './words';

/** A handmade park is picked in MY PARKS. The arrows lead from it back to the built-in ones. */
const props = defineProps<{
  value: MapPick['park'];
  handmade: Blueprint | null;
  rules: RulesetId;
  open: Unlocks['difficulties'];
}>();
const emit = defineEmits<{ pick: [value: ParkId] }>();
const { refusal, refuse } = useRefusal();
const options = computed(() => [...new Set([...PARK_IDS, props.value])]);

/** Goes to the nearest open park that way. Past the last one, it says how to open the first that is locked. */
function turn(neighbour: MapPick['park'], by: 1 | -1): void {
  const inOrder = by === 1 ? PARK_IDS : PARK_IDS.toReversed();
  const park = inOrder.slice(inOrder.findIndex((id) => id === neighbour)).find((id) => props.open[id].length > 0);
  const locked = park && park !== props.value ? null : (PARK_IDS.find((id) => props.open[id].length === 0) ?? null);
  refuse(locked && message('pick.parkRefusal', { park: t(`park.${locked}`), before: parkBefore(locked) }));
  if (park && !locked) emit('pick', park);
}
</script>

<template>
  <div class="ui-stack" role="group" :aria-label="t('pick.park')">
    <CyclePicker :options="options" :value="value" :noun="t('pick.parkNoun')" @pick="turn">
      <ParkCaption :park="value" :handmade="handmade" :rules="rules" />
    </CyclePicker>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>
