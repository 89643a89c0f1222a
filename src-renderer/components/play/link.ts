import { defineStore } from 'pinia';
import { markRaw, onScopeDispose } from 'vue';
import type { Lens } from '../../input/steering';
import { Feed } from '../../scene/timing/feed';
import { useAppStore } from '../../stores/app';

/** What the stage and the HUD share, none of it reactive. The stage fills in the lens once it has a camera. */
export const usePlayLink = defineStore('play-link', () => {
  const feed = markRaw(new Feed());
  const lens = markRaw<Lens>({ fieldAt: () => null, bearingAt: () => 0 });
  onScopeDispose(useAppStore().onPicture((picture) => feed.receive(picture, performance.now())));
  return { feed, lens };
});
