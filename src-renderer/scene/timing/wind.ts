import type { Point } from '@shared/core/geometry';
import type { Layout } from '@shared/game/layout';
import { airWith } from '@shared/game/twists';

/** The steady wind and a pitch's gust together, in whole miles an hour; null in a park that never has any. */
export function windIn(park: Layout, gustMph: number): Point | null {
  const { x, y } = airWith(park, park.gustsMph ? gustMph : 0).windMph;
  // Adding zero turns −0 into 0.
  const wind = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
  return park.gustsMph || wind.x !== 0 || wind.y !== 0 ? wind : null;
}
