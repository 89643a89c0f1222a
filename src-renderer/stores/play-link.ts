import { defineStore } from 'pinia';
import { markRaw, onScopeDispose } from 'vue';
import type { Sound } from '../audio/sound';
import { sharedView } from '../input/couch-view';
import type { Lens } from '../input/steering';
import { blankSketch } from '../scene/editor/sketch';
import { Feed } from '../scene/timing/feed';
import { useAppStore } from './app';

/** What the stage shares with the HUD and the editor, none of it reactive. The stage fills in the lens and the soundtrack. */
export const usePlayLink = defineStore('play-link', () => {
  const feed = markRaw(new Feed());
  const lens = markRaw<Lens>({ fieldAt: () => null, bearingAt: () => 0 });
  const sketch = markRaw(blankSketch());
  /** Each is called just after a frame is drawn, which is the only time that a WebGL canvas can be copied. */
  const frameListeners = markRaw(new Set<(canvas: HTMLCanvasElement) => void>());
  const soundtrack = markRaw<Pick<Sound, 'tracksUntil'>>({ tracksUntil: () => [] });
  const stop = useAppStore().onRenderState((renderState) => {
    if (!feed.cinematic) feed.receive(sharedView(renderState), performance.now());
  });
  onScopeDispose(stop);
  return { feed, lens, sketch, frameListeners, soundtrack };
});
