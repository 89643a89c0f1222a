import type { Point, Point3 } from '@shared/core/geometry';
import type { SceneObject } from '@shared/parks/shared-scene';

/** The share of the window's width that the editor's panels cover, on the left. */
export const PANEL_SHARE = 0.24;

/** What the editor shows besides the park itself. The editor writes it, the stage reads it, and it is never reactive. */
export interface Sketch {
  /** The scene's local objects: drag ghosts (of any kind, with their children), wall handles and landing spots. */
  locals: readonly SceneObject[];
  /** Ids of shared or local objects. */
  selected: number | null;
  hovered: number | null;
  /** Where a pad or the keyboard is pointing; null under a mouse. */
  cursor: Point | null;
  /** The spot in the middle of the viewport, and how close the camera is: 1 shows the whole park. Null is the whole park. */
  camera: { focus: Point; zoom: number } | null;
  /** A test swing: one position for each sixtieth of a second, from `startMs` on the page's clock. */
  swing: { path: readonly Point3[]; startMs: number } | null;
}

export function blankSketch(): Sketch {
  return { locals: [], selected: null, hovered: null, cursor: null, camera: null, swing: null };
}
