import { least } from '@shared/core/list';

export type Heading = 'up' | 'down' | 'left' | 'right';
export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** What a pixel out of line costs, against a pixel of distance. Rows are followed more strictly than columns. */
const OUT_OF_LINE_COST = { vertical: 0.6, horizontal: 6 };
/** What a sideways step costs for leaving its row at all. */
const LEAVING_ROW_COST_PX = 300;
/** Settles a tie between controls that are all in line. */
const OFF_CENTRE_COST = 0.02;
/** Neighbours may overlap by this share of the smaller, as a raised or tilted card does. */
const MAX_OVERLAP = 0.4;

export function isVertical(heading: Heading): boolean {
  return heading === 'up' || heading === 'down';
}

/** A box turned so that the heading runs from `near` to `far`, with `low` and `high` across it. */
function turned({ left, top, right, bottom }: Box, heading: Heading): Record<'near' | 'far' | 'low' | 'high', number> {
  if (heading === 'down') return { near: top, far: bottom, low: left, high: right };
  if (heading === 'up') return { near: -bottom, far: -top, low: left, high: right };
  if (heading === 'right') return { near: left, far: right, low: top, high: bottom };
  return { near: -right, far: -left, low: top, high: bottom };
}

function costOfStep(fromBox: Box, toBox: Box, heading: Heading): number {
  const [from, to] = [turned(fromBox, heading), turned(toBox, heading)];
  const aheadPx = to.near - from.far;
  if (aheadPx < -MAX_OVERLAP * Math.min(from.far - from.near, to.far - to.near)) return Infinity;
  const asidePx = Math.max(0, to.low - from.high, from.low - to.high);
  const offCentrePx = Math.abs(to.low + to.high - from.low - from.high) / 2;
  const asideCost = OUT_OF_LINE_COST[isVertical(heading) ? 'vertical' : 'horizontal'];
  const leavingRow = !isVertical(heading) && asidePx > 0 ? LEAVING_ROW_COST_PX : 0;
  return Math.max(0, aheadPx) + leavingRow + asidePx * asideCost + offCentrePx * OFF_CENTRE_COST;
}

/** The neighbour that a player would expect a push that way to reach. */
export function nextToward<Item>(
  from: Box,
  heading: Heading,
  items: readonly Item[],
  boxOf: (item: Item) => Box,
): Item | undefined {
  return least(items, (item) => costOfStep(from, boxOf(item), heading));
}

export function nearestTo<Item>(from: Box, items: readonly Item[], boxOf: (item: Item) => Box): Item | undefined {
  return least(items, (item) => {
    const to = boxOf(item);
    return Math.hypot(to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom);
  });
}
