<script setup lang="ts">
import { User } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { Avatar } from '@shared/bridge/friends';
import type { PlayerId } from '@shared/bridge/view';
import { useAvatarStore } from '../../stores/avatars';

const props = defineProps<{ id: PlayerId }>();
const avatars = useAvatarStore();

function toDataUrl({ width, height, rgba }: Avatar): string | null {
  const pixels = Uint8ClampedArray.from(atob(rgba), (byte) => byte.charCodeAt(0));
  if (pixels.length === 0 || pixels.length !== width * height * 4) return null;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // The hint keeps the canvas off the GPU, where reading it back would stall a frame of the park.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas.toDataURL();
}

const avatar = computed(() => avatars.cache.get(props.id));
const url = computed(() => avatar.value && toDataUrl(avatar.value));

watch(
  () => props.id,
  (id, _before, onCleanup) => onCleanup(avatars.subscribe(id)),
  { immediate: true },
);
</script>

<template>
  <span class="avatar" data-testid="avatar">
    <img v-if="url" :src="url" alt="" draggable="false" />
    <User v-else />
  </span>
</template>

<style scoped>
.avatar {
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  width: var(--avatar-size, 2.2rem);
  height: var(--avatar-size, 2.2rem);
  overflow: hidden;
  border-radius: 22%;
  background: var(--ink-button);
  color: var(--chalk-dim);
}

img {
  width: 100%;
  height: 100%;
}

.lucide {
  width: 62%;
  height: 62%;
}
</style>
