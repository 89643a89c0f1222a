import { distance, lengthOf, type Point } from '../core/geometry';
import { at, least } from '../core/list';
import { sinDeg } from '../core/trig';
import { boostsOf } from './abilities';
import { BOSSES, type Boss } from './content/bosses';
import { SPOT_RULES, type SpotRule } from './content/spot-rules';
import { SPOTS } from './content/spots';
import { parkOf } from './park';
import { type GameState, playerAt, type Spot } from './state';
import { GEYSER } from './tuning';

// Hot spots as they stand at some moment. Under Classic rules there are none, and no park rule or boss.

/** Each spot drifts out of step with its neighbours, by this many degrees for each foot of its depth. */
const DRIFT_PHASE_DEG_PER_FT = 2;
const NO_RULE: Partial<SpotRule> = {};
const NO_BOSS: Partial<Boss> = {};

export interface SpotNow extends Spot {
  index: number;
  radiusFt: number;
}

export function spotRuleOf({ routes }: GameState): Partial<SpotRule> {
  return routes?.rule ? SPOT_RULES[routes.rule] : NO_RULE;
}

export function bossOf({ routes }: GameState): Partial<Boss> {
  return routes?.boss ? BOSSES[routes.boss] : NO_BOSS;
}

export function spotAt(state: GameState, index: number, moment: number): SpotNow {
  const { kind, x, y, lit, featured } = at(state.routes?.spots ?? [], index);
  const { drift } = spotRuleOf(state);
  const driftFt = drift ? drift.feet * sinDeg((360 * moment) / drift.frames + y * DRIFT_PHASE_DEG_PER_FT) : 0;
  return { index, kind, x: x + driftFt, y, lit, featured, radiusFt: SPOTS[kind].radiusFt };
}

export function spotsAt(state: GameState, moment: number): SpotNow[] {
  return state.routes?.spots.map((_, index) => spotAt(state, index, moment)) ?? [];
}

/** Whether it is lit, and this pitch has yet to fire it. */
export function isFresh({ routes }: GameState, index: number): boolean {
  return routes?.spots[index]?.lit === true && !routes.shots.some(({ spots }) => spots.includes(index));
}

export function freshSpotsAt(state: GameState, moment: number): SpotNow[] {
  return spotsAt(state, moment).filter(({ index }) => isFresh(state, index));
}

/** The pinged spots that the ball has yet to reach, in the order of the plan. */
export function plannedSpots(state: GameState): number[] {
  return state.routes?.pings.filter((index) => isFresh(state, index)) ?? [];
}

export function freshSpotUnder(state: GameState, point: Point, moment: number, radiusScale = 1): SpotNow | undefined {
  return least(freshSpotsAt(state, moment), (spot) => {
    const feet = distance(spot, point);
    return feet <= spot.radiusFt * radiusScale ? feet : Infinity;
  });
}

/** The spots that this player's ball fires by coming down here. The one that it lands in is first. */
export function spotsFired(state: GameState, place: number, landing: Point, moment: number): number[] {
  const { spotRadius, splitFt } = boostsOf(playerAt(state, place));
  const hit = freshSpotUnder(state, landing, moment, 1 + spotRadius);
  if (!hit) return [];
  const split = least(splitFt > 0 ? freshSpotsAt(state, moment) : [], (spot) => {
    const feet = distance(spot, hit);
    return spot.index !== hit.index && feet <= splitFt ? feet : Infinity;
  });
  return split ? [hit.index, split.index] : [hit.index];
}

export function crossesGeyser(state: GameState, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const feet = lengthOf(dx, dy);
  return parkOf(state.terms.park).geysers.some(({ x, y }) => {
    const alongFt = ((x - from.x) * dx + (y - from.y) * dy) / feet;
    const acrossFt = ((x - from.x) * dy - (y - from.y) * dx) / feet;
    return alongFt >= 0 && alongFt <= feet && Math.abs(acrossFt) <= GEYSER.radiusFt;
  });
}
