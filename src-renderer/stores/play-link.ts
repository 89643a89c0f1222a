import { defineStore } from 'pinia';
import { markRaw, onScopeDispose } from 'vue';
import type { Lens } from '../input/steering';
import { blankSketch } from '../scene/editor/sketch';
import { Feed } from '../scene/timing/feed';
import { useAppStore } from './app';

/** What the stage shares with the HUD and the editor, none of it reactive. The stage fills in the lens once it has a camera. */
export const usePlayLink = defineStore('play-link', () => {
  const feed = markRaw(new Feed());
  const lens = markRaw<Lens>({ fieldAt: () => null, bearingAt: () => 0 });
  const sketch = markRaw(blankSketch());
  onScopeDispose(useAppStore().onRenderState((renderState) => feed.receive(renderState, performance.now())));
  return { feed, lens, sketch };
});
