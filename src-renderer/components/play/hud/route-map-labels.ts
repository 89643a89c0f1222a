import type { Point } from '@shared/core/geometry';
import { t } from '@shared/text/say';
import { widthOfPart } from '../../../scene/labels/parts';
import { overlaps } from '../../../scene/labels/layout';
import type { Rect } from '../../../scene/shots';
import { MAP, type RouteMap } from './route-map';

/** Markers are drawn larger on the small map, so that they stay readable. */
export const SMALL_MAP_MARKER_SCALE = 1.35;
/** In a marker's own units, as are all the sizes below. */
export const DISC_RADIUS = 16;
export const BADGE_SIZE = 25;
const LINE_HEIGHT = 18;
const KEY_WIDTH = 16;
const LEG_MARK_SIZE = 18;
const BALL_SIZE = 14;
/** The disc's corners are empty, so a label may come this near to the middle of it. */
const DISC_CLEARANCE = 12;
/** Directions from a marker to its label, clockwise from the right. */
const COMPASS = [
  [1, 0],
  [0.8, 0.8],
  [0, 1],
  [-0.8, 0.8],
  [-1, 0],
  [-0.8, -0.8],
  [0, -1],
  [0.8, -0.8],
] as const;
const SIDES = { right: 0, below: 2, left: 4, above: 6 };
/** Steps round the compass from the side that a label prefers. */
const TURNS = [0, 1, 7, 2, 6, 3, 5, 4];
/** A spot's label stays against its disc, where it cannot be taken for a neighbour's. A player's colour tells whose it is from afar. */
const GAPS = { spot: [DISC_CLEARANCE + 3], crew: [7, 16, 28, 42, 58] };

/** Its box is from the marker's middle. */
export interface MapLabel extends Rect {
  words: string;
}

/** A label with no room is left out. */
export interface MapLabels {
  spots: Record<'key' | 'order' | 'pays', MapLabel | null>[];
  /** The seat's badge, and then any words. */
  crew: (MapLabel | null)[];
}

function widthOf(words: string): number {
  return Math.ceil(widthOfPart({ words, fill: '', ink: '' }) * LINE_HEIGHT);
}

function squareAround({ x, y }: Point, size: number): Rect {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** Places the map's words clear of the spots and of one another. `keyed` shows each spot's number key. */
export function labelsOnMap(map: RouteMap, keyed: boolean): MapLabels {
  const scale = map.large ? 1 : SMALL_MAP_MARKER_SCALE;
  const scaled = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  const isOnMap = ({ x, y, width, height }: Rect): boolean =>
    x >= 0 && y >= 0 && x + width <= MAP.width / scale && y + height <= MAP.height / scale;
  const taken = map.spots.map((spot) => squareAround(scaled(spot), 2 * DISC_CLEARANCE));

  function place(
    marker: Point,
    side: keyof typeof SIDES,
    gaps: number[],
    label: Omit<MapLabel, 'x' | 'y'>,
  ): MapLabel | null {
    const [anchor, { width, height }] = [scaled(marker), label];
    const onMap = ({ x, y }: Point): Rect => ({ x: anchor.x + x, y: anchor.y + y, width, height });
    const offsets = gaps.flatMap((gap) =>
      TURNS.map((turn) => {
        const [across, down] = COMPASS[(SIDES[side] + turn) % COMPASS.length] ?? COMPASS[0];
        return { x: across * (gap + width / 2) - width / 2, y: down * (gap + height / 2) - height / 2 };
      }),
    );
    const offset = offsets.find((each) => isOnMap(onMap(each)) && !taken.some((box) => overlaps(onMap(each), box)));
    if (!offset) return null;
    taken.push(onMap(offset));
    return { ...label, ...offset };
  }
  const onSpot = (spot: Point, side: keyof typeof SIDES, words: string, width = widthOf(words)): MapLabel | null =>
    place(spot, side, GAPS.spot, { words, width, height: LINE_HEIGHT });

  // From the labels that matter most to those that give way. The crew's come last, so that they push no other aside as the crew run.
  const keys = map.spots.map((spot, index) =>
    keyed || map.numbered ? onSpot(spot, 'left', String(index + 1), KEY_WIDTH) : null,
  );
  const orders = map.spots.map(({ order, ...spot }) =>
    order ? onSpot(spot, 'above', t('play.map.order', { order })) : null,
  );
  for (const { from, to, status } of map.legs) {
    const middle = scaled({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    if (status === 'perfect' || status === 'tooLong') taken.push(squareAround(middle, LEG_MARK_SIZE));
  }
  if (map.landing) taken.push(squareAround(scaled(map.landing), BALL_SIZE));
  const spots = map.spots.map((spot, index) => {
    const pays = t(spot.status === 'dark' ? 'play.map.dark' : `spot.${spot.kind}.pays`);
    return {
      key: keys[index] ?? null,
      order: orders[index] ?? null,
      pays: map.large ? onSpot(spot, 'below', pays) : null,
    };
  });
  const crew = map.crew.map((player) => {
    const words = map.large && (player.own || player.last) ? t(player.own ? 'play.you' : 'play.last') : '';
    const width = BADGE_SIZE + (words ? widthOf(words) : 0);
    return place(player, 'right', GAPS.crew, { words, width, height: BADGE_SIZE });
  });
  return { spots, crew };
}
