import { clamp, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { Rect } from '../shots';

export type Viewport = Pick<Rect, 'width' | 'height'>;
export type Hang = 'above' | 'below';

/** Where a label would like to be, in pixels from the top left. */
export interface LabelWish {
  id: number;
  anchor: Point;
  width: number;
  height: number;
  hang: Hang;
}

/** A label covers a `soft` one only if it has nowhere else to go. */
export type Obstacle = Rect & { soft?: boolean };

/** `nudge` is the index of the place that it took. */
export type Placement<Wish> = Wish & Rect & { nudge: number };

const GAP_PX = 2;
/** The places that a label tries in turn: shares of its width across, and of its height away from its anchor. */
const NUDGES = [
  [0, 0],
  [0, 0.55],
  [-0.3, 0],
  [0.3, 0],
  [0, 1.15],
  [-0.6, 0],
  [0.6, 0],
  [0, -1.15],
  [-1.1, 0],
  [1.1, 0],
  [0, 2.3],
  // Over the top of a spot.
  [0, -3.4],
] as const;

/** Whether a label is still plainly its anchor's there. It goes no farther for a soft obstacle's sake. */
function isNear(nudge: number): boolean {
  const [across, away] = at(NUDGES, nudge);
  return Math.abs(across) < 0.5 && away < 2;
}

/** Boxes that are nearer than the gap between labels count too. */
export function overlaps(a: Rect, b: Rect): boolean {
  const apart = (first: Rect, second: Rect): boolean =>
    first.x + first.width + GAP_PX <= second.x || first.y + first.height + GAP_PX <= second.y;
  return !apart(a, b) && !apart(b, a);
}

function isClear(box: Rect, others: readonly Rect[]): boolean {
  return !others.some((other) => overlaps(box, other));
}

/** One for each nudge, kept inside the viewport. */
function placesFor({ anchor, width, height, hang }: LabelWish, viewport: Viewport): Placement<object>[] {
  return NUDGES.map(([across, away], nudge) => {
    const [left, top] = [(across - 0.5) * width, (hang === 'above' ? -1 - away : away) * height];
    const x = Math.round(clamp(anchor.x + left, 0, viewport.width - width));
    return { x, y: Math.round(clamp(anchor.y + top, 0, viewport.height - height)), width, height, nudge };
  });
}

/**
 * Places labels inside the viewport, clear of the obstacles and of one another. Earlier wishes choose first, and one with
 * no room is left out. A label that has to move tries where it was `before`, so that it does not hop about.
 */
export function layOutLabels<Wish extends LabelWish>(
  wishes: readonly Wish[],
  obstacles: readonly Obstacle[],
  viewport: Viewport,
  before: readonly Placement<Wish>[] = [],
): Placement<Wish>[] {
  const placed: Placement<Wish>[] = [];
  const [soft, hard] = [obstacles.filter((each) => each.soft), obstacles.filter((each) => !each.soft)];
  for (const wish of wishes) {
    const { id, width, height, hang } = wish;
    const places = placesFor(wish, viewport);
    const last = before.find((label) => label.id === id)?.nudge ?? 0;
    const home = at(places, 0);
    // It goes back only once there is room to spare, or whoever runs past would make it hop twice.
    const roomy = { ...home, x: home.x - height, width: width + 2 * height };
    const returns = isClear(roomy, hang === 'above' ? hard : obstacles) && isClear(roomy, placed);
    const free = [returns ? home : at(places, last), ...places].filter(
      (box) => isClear(box, hard) && isClear(box, placed),
    );
    // A label that hangs above is a badge, which belongs over its owner's head whatever stands behind.
    const place = free.find((box) => hang === 'above' || (isNear(box.nudge) && isClear(box, soft))) ?? free[0];
    if (place) placed.push({ ...wish, ...place });
  }
  return placed;
}
