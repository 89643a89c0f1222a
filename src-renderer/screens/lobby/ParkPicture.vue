<script setup lang="ts">
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import ParkThumbnail from '../editor/ParkThumbnail.vue';

/** `npm run screenshots` makes these. */
const PICTURES = import.meta.glob<string>('../../art/parks/*.jpg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

defineProps<{ park: MapPick['park'] | Blueprint }>();
</script>

<template>
  <ParkThumbnail v-if="typeof park === 'object'" class="picture" :park="park" />
  <span
    v-else
    class="picture"
    :style="park === 'handmade' ? {} : { backgroundImage: `url(${PICTURES[`../../art/parks/${park}.jpg`]})` }"
  />
</template>

<style scoped>
.picture.picture {
  display: block;
  width: 100%;
  height: auto;
  aspect-ratio: 16 / 10;
  border-radius: calc(var(--radius) * 0.75);
  background-color: var(--ink-well);
  background-position: center;
  background-size: cover;
}
</style>
