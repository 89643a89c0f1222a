import { SPOT_KINDS, type SpotKind } from '../../parks/blueprint';
import type { Effect } from './effects';

export { SPOT_KINDS, type SpotKind };

export interface SpotType {
  radiusFt: number;
  effect: Effect;
  /** Scales the range of the relay that is hit out of it. */
  nextRange?: number;
  /** Whoever sends the ball into it may touch that ball once more. */
  secondTouch?: true;
}

/** Names, and what each pays in words, are in the message catalogue under `spot.<id>`. */
export const SPOTS: Record<SpotKind, SpotType> = {
  grill: { radiusFt: 20, effect: { times: 1.5 } },
  'dunk-tank': { radiusFt: 15, effect: { times: 2.5 } },
  'parked-car': { radiusFt: 20, effect: { feet: 300 } },
  trampoline: { radiusFt: 20, effect: { times: 1.2 }, nextRange: 2 },
  'popcorn-cart': { radiusFt: 20, effect: { times: 1.2 }, secondTouch: true },
};

/** A turn's spots, from the one nearest to the wall to the farthest out along the deal. More than these are grills. */
export const SPOT_DECK: readonly SpotKind[] = [
  'grill',
  'parked-car',
  'trampoline',
  'popcorn-cart',
  'grill',
  'dunk-tank',
];

/** In a player's first run, the turn on which each kind first appears. Until then it is dealt as a grill. */
export const FIRST_RUN_TURNS: Record<SpotKind, number> = {
  grill: 0,
  'dunk-tank': 1,
  'parked-car': 2,
  trampoline: 3,
  'popcorn-cart': 5,
};
