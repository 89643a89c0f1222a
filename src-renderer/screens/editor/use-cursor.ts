import { onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue';
import { lerp, type Point } from '@shared/core/geometry';
import { usePlayLink } from '../../stores/play-link';
import { actionOfKey } from '../../input/bindings';
import { inHand } from '../../input/in-hand';
import { suspendMenus } from '../../input/menu-gate';
import { pads } from '../../input/pad-polling';
import { currentPreferences } from '../../input/preferences';
import { useEditorStore } from '../../stores/editor';
import type { EditorCamera } from './use-camera';

/** It starts slowly, for fine work, and gathers speed while it is held. */
const SPEED = { fromFtPerSecond: 50, toFtPerSecond: 320, rampSeconds: 0.7 };
/** A tap of a key moves it this far, however short the tap. */
const TAP_FT = 5;
const TICK_MS = 16;
const MAX_TICK_SECONDS = 0.1;
const WAYS: Partial<Record<string, Point>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export interface Cursor {
  /** Whether the stick and the arrows move the cursor, and not the focus. */
  out: Readonly<ShallowRef<boolean>>;
  spot: () => Point;
  setOut: (out: boolean) => void;
}

/** Listens for the keys that steer, and returns the function that reads which way they push. */
function followKeys(tap: (way: Point) => void, signal: AbortSignal): () => Point {
  const down = new Map<string, Point>();
  const onKey = (event: KeyboardEvent): void => {
    const way = WAYS[actionOfKey(event.code, currentPreferences().keys) ?? ''];
    if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    down.set(event.code, way);
    if (!event.repeat) tap(way);
  };
  window.addEventListener('keydown', onKey, { signal, capture: true });
  window.addEventListener('keyup', ({ code }) => down.delete(code), { signal });
  window.addEventListener('blur', () => down.clear(), { signal });
  return () => [...down.values()].reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
}

/** The pointer of a pad or a keyboard. While it is out, `field` has the focus and the menus wait. */
export function useCursor(field: Readonly<ShallowRef<HTMLElement | null>>, camera: EditorCamera): Cursor {
  const [{ sketch }, store] = [usePlayLink(), useEditorStore()];
  const out = shallowRef(false);
  let last: Point | null = null;
  let putAway: (() => void) | null = null;
  const spot = (): Point => last ?? camera.middle();

  function move(way: Point, feet: number): void {
    const to = camera.confine({ x: spot().x + way.x * feet, y: spot().y + way.y * feet });
    sketch.cursor = last = to;
    camera.follow(to);
    store.act((editor) => editor.point(to));
  }

  function bringOut(): () => void {
    const [opener, resumeMenus, stop] = [document.activeElement, suspendMenus(), new AbortController()];
    const keys = followKeys((way) => move(way, TAP_FT), stop.signal);
    let [tickMs, heldSeconds] = [performance.now(), 0];
    const timer = setInterval(() => {
      const seconds = Math.min(MAX_TICK_SECONDS, (performance.now() - tickMs) / 1000);
      const way = [keys(), pads.direction].find(({ x, y }) => x !== 0 || y !== 0);
      [tickMs, heldSeconds] = [performance.now(), way ? heldSeconds + seconds : 0];
      const speed = lerp(SPEED.fromFtPerSecond, SPEED.toFtPerSecond, Math.min(1, heldSeconds / SPEED.rampSeconds));
      if (way) move(way, (speed * seconds) / Math.sqrt(camera.zoom.value));
    }, TICK_MS);
    field.value?.focus();
    window.addEventListener('focusin', ({ target }) => setOut(target === field.value), { signal: stop.signal });
    move(spot(), 0);
    return () => {
      clearInterval(timer);
      stop.abort();
      resumeMenus();
      sketch.cursor = null;
      // The mouse carries on with what is in the hand, as after a paste by its keys.
      if (inHand.value !== 'mouse') store.act((editor) => editor.cancel());
      if (document.activeElement === field.value && opener instanceof HTMLElement) opener.focus();
    };
  }

  function setOut(wanted: boolean): void {
    if (wanted === out.value) return;
    out.value = wanted;
    putAway?.();
    putAway = wanted ? bringOut() : null;
  }

  watch(inHand, (device) => device === 'mouse' && setOut(false), { flush: 'sync' });
  onScopeDispose(() => setOut(false));
  return { out, spot, setOut };
}
