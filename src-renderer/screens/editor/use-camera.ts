import { type ShallowRef, shallowRef } from 'vue';
import { clamp, HOME, lerp, type Point } from '@shared/core/geometry';
import { plazaEdgeFt } from '@shared/game/field';
import { layoutOf } from '@shared/game/layout';
import { outlineOf } from '@shared/parks/placing';
import { usePlayLink } from '../../stores/play-link';
import { useEditorStore } from '../../stores/editor';

export const MAX_ZOOM = 4;
export const ZOOM_STEP = Math.SQRT2;
/** The middle of the whole park, and of its plaza, as shares of the way to the plaza's far edge. */
const MIDDLE = { park: 0.55, plaza: 0.72 };
/** Rounding must not leave the camera a hair short of either end. */
const ZOOM_PRECISION = 100;

export interface EditorCamera {
  zoom: Readonly<ShallowRef<number>>;
  /** Where something new appears before it has been pointed anywhere. */
  middle: () => Point;
  /** `around` keeps its place in the viewport. */
  zoomBy: (times: number, around?: Point | null) => void;
  panBy: (feet: Point) => void;
  /** Keeps a spot in the viewport. */
  follow: (spot: Point) => void;
  /** The nearest spot in the box around the park and all its objects. */
  confine: (spot: Point) => Point;
}

export function useCamera(): EditorCamera {
  const [{ sketch }, store] = [usePlayLink(), useEditorStore()];
  const zoom = shallowRef(1);
  const farthestFt = (): number => (store.view ? plazaEdgeFt(layoutOf({ ...store.view.park, objects: [] })) : 0);
  const focus = (): Point => sketch.camera?.focus ?? { x: 0, y: farthestFt() * MIDDLE.park };

  function confine({ x, y }: Point): Point {
    const outline = store.view ? outlineOf(layoutOf(store.view.park)) : [HOME];
    const [xs, ys] = [outline.map((spot) => spot.x), outline.map((spot) => spot.y)];
    return { x: clamp(x, Math.min(...xs), Math.max(...xs)), y: clamp(y, Math.min(...ys), Math.max(...ys)) };
  }

  function lookAt(spot: Point): void {
    sketch.camera = zoom.value > 1 ? { focus: confine(spot), zoom: zoom.value } : null;
  }

  function between(from: Point, to: Point, share: number): Point {
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  }

  const middle = (): Point => sketch.camera?.focus ?? { x: 0, y: farthestFt() * MIDDLE.plaza };
  return {
    zoom,
    middle,
    confine,
    zoomBy(times, around) {
      const before = zoom.value;
      zoom.value = clamp(Math.round(before * times * ZOOM_PRECISION) / ZOOM_PRECISION, 1, MAX_ZOOM);
      lookAt(between(around ?? middle(), focus(), before / zoom.value));
    },
    panBy: ({ x, y }) => lookAt({ x: focus().x + x, y: focus().y + y }),
    follow: (spot) => lookAt(between(spot, { x: 0, y: farthestFt() * MIDDLE.park }, 1 / zoom.value)),
  };
}
