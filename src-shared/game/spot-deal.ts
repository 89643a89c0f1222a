import { along, bearing, distance, HOME, lerp, type Point } from '../core/geometry';
import { at, least } from '../core/list';
import { randomAt } from '../core/random';
import { teamBoost } from './abilities';
import type { Park } from './content/parks';
import { FIRST_RUN_TURNS, SPOT_DECK, type SpotKind } from './content/spots';
import { plazaEdgeFt, wallDistanceFt } from './field';
import { parkOf } from './park';
import { spotRuleOf } from './spots';
import type { GameState, Spot } from './state';
import { SPOT_DEAL, STREAMS } from './tuning';

/** How many positions are tried for each spot. In a crowded park, the least bad is taken. */
const TRIES = 24;
/** What a foot outside the band costs a position, beside a foot too near to something else. */
const OUT_OF_BAND_COST = 3;

/** The nearest and the farthest that a spot may be from home, on one bearing. */
function bandAt(park: Park, bearingDeg: number): [nearFt: number, farFt: number] {
  const { pastMarkFt, depthFt, marginFt } = SPOT_DEAL;
  const lastFt = plazaEdgeFt(park) - marginFt;
  const nearFt = Math.max(
    Math.min(park.markFt + pastMarkFt, lastFt - depthFt),
    wallDistanceFt(park, bearingDeg) + marginFt,
  );
  return [nearFt, Math.min(nearFt + depthFt, lastFt)];
}

/** Zero for a position inside the band, and clear of the other spots and of whatever stands in the park. */
function faultFt(park: Park, others: readonly Point[], point: Point): number {
  const [bearingDeg, feet] = [bearing(HOME, point), distance(HOME, point)];
  const [nearFt, farFt] = bandAt(park, bearingDeg);
  const wideFt = ((Math.abs(bearingDeg) - SPOT_DEAL.spreadDeg) * feet * Math.PI) / 180;
  let fault = OUT_OF_BAND_COST * Math.max(0, nearFt - feet, feet - farFt, wideFt);
  for (const other of others) fault += Math.max(0, SPOT_DEAL.apartFt - distance(other, point));
  for (const things of [park.signs, park.geysers, park.props])
    for (const thing of things) fault += Math.max(0, SPOT_DEAL.clearFt - distance(thing, point));
  return fault;
}

/** The first is by the wall, and each of the rest is one relay from an earlier one, so that there are always routes. */
function positions(state: GameState, turn: number, count: number): Point[] {
  const park = parkOf(state.terms.park);
  const stretch = Math.sqrt(spotRuleOf(state).range ?? 1);
  const dealt: Point[] = [];
  while (dealt.length < count) {
    const tries = Array.from({ length: TRIES }, (_, attempt): Point => {
      const luck = (key: number): number => randomAt(state.terms.seed, STREAMS.spots, turn, dealt.length, attempt, key);
      const from = dealt[Math.floor(luck(0) * dealt.length)];
      if (from)
        return along(from, 360 * luck(1), stretch * lerp(SPOT_DEAL.apartFt, SPOT_DEAL.farthestApartFt, luck(2)));
      const bearingDeg = (2 * luck(1) - 1) * SPOT_DEAL.firstSpreadDeg;
      return along(HOME, bearingDeg, bandAt(park, bearingDeg)[0] + luck(2) * SPOT_DEAL.firstDepthFt);
    });
    const { x, y } = least(tries, (point) => faultFt(park, [...park.spots, ...dealt], point)) ?? at(tries, 0);
    dealt.push({ x: Math.round(x), y: Math.round(y) });
  }
  return dealt;
}

function kindAt(state: GameState, turn: number, index: number): SpotKind {
  const kind = SPOT_DECK[index] ?? 'grill';
  const { firstRun, drill } = state.terms;
  if (drill || (firstRun && turn < FIRST_RUN_TURNS[kind])) return 'grill';
  return kind === 'parked-car' && teamBoost(state, 'carsToGrills') > 0 ? 'grill' : kind;
}

/** One turn's spots: the park's fixed ones, and as many more as make up the deal. Their order is that of their numbers. */
export function dealSpots(state: GameState, turn: number): Spot[] {
  const { seed, park } = state.terms;
  const fixed = parkOf(park).spots.slice(0, SPOT_DEAL.most);
  const wanted = Math.min(SPOT_DEAL.most, Math.max(fixed.length, SPOT_DECK.length) + teamBoost(state, 'spotsDealt'));
  const dealt = positions(state, turn, wanted - fixed.length).map((point, index) => ({
    ...point,
    kind: kindAt(state, turn, index),
  }));
  const featured = spotRuleOf(state).features ? Math.floor(randomAt(seed, STREAMS.featured, turn) * wanted) : null;
  return [...fixed, ...dealt]
    .map((spot, index) => ({ spot, order: randomAt(seed, STREAMS.spotOrder, turn, index) }))
    .sort((a, b) => a.order - b.order)
    .map(({ spot: { kind, x, y } }, index) => ({ kind, x, y, lit: true, featured: index === featured }));
}
