<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { computed, ref } from 'vue';
import { PARK_IDS, type ParkId, PARKS } from '@shared/game/content/parks';
import type { Unlocks } from '@shared/progress/unlocks';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import { PARK_ICONS } from './icons';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';
import { parkBefore } from './words';

const props = defineProps<{ value: ParkId; open: Unlocks['difficulties'] }>();
const emit = defineEmits<{ pick: [value: ParkId] }>();
const { refusal, refuse } = useRefusal();

/** The park under the pointer or the focus. */
const eyed = ref<ParkId | null>(null);
// A new host keeps the last one's pick, even if they have not opened it.
const isLocked = (park: ParkId): boolean => props.open[park].length === 0 && park !== props.value;
const nameOf = (park: ParkId): string =>
  isLocked(park) ? t('pick.parkLocked', { park: PARKS[park].name }) : PARKS[park].name;
const caption = computed(() =>
  eyed.value && eyed.value !== props.value ? nameOf(eyed.value) : t(`park.${props.value}.twist`),
);

function pick(park: ParkId): void {
  refuse(isLocked(park) ? message('pick.parkRefusal', { park: PARKS[park].name, before: parkBefore(park) }) : null);
  if (!isLocked(park)) emit('pick', park);
}
</script>

<template>
  <div class="parks ui-stack ui-well" role="group" :aria-label="t('pick.park')">
    <div class="strip" @mouseleave="eyed = null" @focusout="eyed = null">
      <button
        v-for="park in PARK_IDS"
        :key="park"
        :class="{ locked: isLocked(park) }"
        :aria-label="nameOf(park)"
        :aria-pressed="park === value"
        @click="pick(park)"
        @mouseenter="eyed = park"
        @focus="eyed = park"
      >
        <component :is="PARK_ICONS[park]" />
        <template v-if="park === value">{{ PARKS[park].name }}</template>
        <Lock v-if="isLocked(park)" class="lock" />
      </button>
    </div>
    <p class="ui-hint">{{ caption }}</p>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.parks {
  gap: 0.1rem;
  padding: 0.17rem;
  text-align: center;
}

.strip {
  display: flex;
  gap: 0.17rem;
}

button {
  position: relative;
  display: flex;
  flex: 0 1 2.3rem;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
  height: 1.9rem;
  border-radius: calc(var(--radius) * 0.75);
  background: var(--ink-button);
  font-weight: 800;
  white-space: nowrap;
}

button:hover {
  background: var(--ink-line);
}

button[aria-pressed='true'] {
  flex: 1 0 auto;
  padding: 0 0.4rem;
  background: var(--chalk);
  color: var(--ink);
}

.locked {
  background: none;
  color: var(--ink-line);
}

.lock {
  position: absolute;
  right: 0.1rem;
  bottom: 0.1rem;
  width: 0.85rem;
  height: 0.85rem;
  color: var(--chalk-dim);
}
</style>
