export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How far across and down the room that is left a box stands, each from 0 to 1. */
export interface Placement {
  x: number;
  y: number;
  coversControl: boolean;
  /** How much of the box is over text. */
  textShare: number;
}

export interface Obstacles {
  controls: Box[];
  text: Box[];
}

const STEPS = 32;
/** Crossing the whole frame is as bad as having this share of the toast over text. */
const DISTANCE_COST = 0.25;
/** So high that any place clear of controls beats any that is not. */
const CONTROL_COST = 1e9;

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** The place in `frame` that covers no control and little text, as near to the bottom right as may be. */
export function placeToasts({ width, height }: Pick<Box, 'width' | 'height'>, frame: Box, avoid: Obstacles): Placement {
  let best = { x: 1, y: 1, coversControl: true, textShare: 1 };
  let leastCost = Infinity;
  for (let column = STEPS; column >= 0; column--) {
    for (let row = STEPS; row >= 0; row--) {
      const [x, y] = [column / STEPS, row / STEPS];
      const distanceCost = DISTANCE_COST * Math.hypot(1 - x, 1 - y);
      if (distanceCost >= leastCost) break;
      const left = frame.left + x * (frame.width - width);
      const box = { left, top: frame.top + y * (frame.height - height), width, height };
      const shareOver = (boxes: Box[]): number =>
        boxes.reduce((area, other) => area + overlap(box, other), 0) / (width * height);
      const [overControls, textShare] = [shareOver(avoid.controls), shareOver(avoid.text)];
      const cost = CONTROL_COST * overControls + textShare + distanceCost;
      if (cost < leastCost) [best, leastCost] = [{ x, y, coversControl: overControls > 0, textShare }, cost];
    }
  }
  return best;
}
