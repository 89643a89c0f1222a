<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import type { MapPick } from '@shared/game/terms';
import type { Unlocks } from '@shared/progress/unlocks';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { parkBefore } from '../../components/words';
import ParkPicture from './ParkPicture.vue';

/** A locked park can still be pressed, so that it can say how to open it. */
const props = defineProps<{ value: MapPick['park']; open: Unlocks['difficulties'] }>();
const emit = defineEmits<{ pick: [value: ParkId] }>();
const { refusal, refuse } = useRefusal();
const isLocked = (park: ParkId): boolean => props.open[park].length === 0;

function pick(park: ParkId): void {
  refuse(isLocked(park) ? message('pick.parkRefusal', { park: t(`park.${park}`), before: parkBefore(park) }) : null);
  if (!isLocked(park)) emit('pick', park);
}
</script>

<template>
  <div class="gallery" role="group" :aria-label="t('pick.park')">
    <button
      v-for="park in PARK_IDS"
      :key="park"
      class="park"
      :class="{ locked: isLocked(park) }"
      :aria-label="t(`park.${park}`)"
      :aria-pressed="park === value"
      :title="t(`park.${park}`)"
      @click="pick(park)"
    >
      <ParkPicture class="picture" :park="park" />
      <Lock v-if="isLocked(park)" class="lock" role="img" :aria-label="t('pick.locked')" />
    </button>
    <slot />
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.gallery {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.3rem;
}

/* The gallery is at the top of a panel that scrolls, which would clip a bubble above it. */
.gallery > [role='alert'] {
  bottom: 0.3rem;
  max-width: 100%;
}

.park {
  position: relative;
  border: 0.17rem solid transparent;
  border-radius: var(--radius);
}

.park:hover {
  border-color: var(--chalk-dim);
}

.park[aria-pressed='true'] {
  border-color: var(--accent);
}

.locked .picture {
  opacity: 0.45;
}

.lock {
  position: absolute;
  inset: 0;
  margin: auto;
  font-size: 1.3rem;
}
</style>
