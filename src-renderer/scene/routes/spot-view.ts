import { distance, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { SPOTS } from '@shared/game/content/spots';
import type { Placed } from '@shared/game/layout';
import { parkOf } from '@shared/game/park';
import { bossOf, type SpotNow, spotRuleOf, spotsAt } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';
import { crewOf } from '@shared/game/touches';
import { CREW } from '@shared/game/tuning';
import type { SpotKind } from '@shared/parks/blueprint';
import { isOverWater } from '../park/places/quay';
import { firedSpots } from '../timing/fired-spots';

/** A spot's thing stands this far inside its far edge, which leaves the middle for a player. */
const INSET_FT = 1;
/** The ground that a thing hides from the crew's camera, measured from its foot. */
const HIDDEN_FT = { across: 18, before: 6, behind: 60 };

/** What is shown of one hot spot. */
export interface SpotView extends SpotNow {
  /** A boss has `stolen` it, or left it `dark`. */
  status: 'fresh' | 'fired' | 'stolen' | 'dark';
  /** Its place in the crew's plan, and its number under a rule that counts them. Both are from 1. */
  order: number | null;
  number: number | null;
  /** The landing ring overlaps it. */
  underRing: boolean;
  onRaft: boolean;
  /** The middle of the canal that it drifts along, where it is dealt on land. */
  canalX: number | null;
  /** Its thing stands in front of a player or the landing ring. */
  inTheWay: boolean;
}

export function setbackFt(kind: SpotKind): number {
  return SPOTS[kind].radiusFt - INSET_FT;
}

function hides(spot: SpotNow, { x, y }: Point): boolean {
  const behindFt = y - spot.y - setbackFt(spot.kind);
  return Math.abs(x - spot.x) < HIDDEN_FT.across && behindFt > -HIDDEN_FT.before && behindFt < HIDDEN_FT.behind;
}

export function spotViewsOf(state: GameState, moment: number): SpotView[] {
  const { routes, pitch, phase } = state;
  if (!routes) return [];
  const [{ numbered, drift }, park, fired] = [spotRuleOf(state), parkOf(state.terms.park), firedSpots(state)];
  const off = bossOf(state).darkens === 'justFired' ? 'stolen' : 'dark';
  const watched: Point[] = crewOf(state).map((place) => playerAt(state, place));
  const ring = phase === 'flight' ? pitch.leg?.to : undefined;
  if (ring) watched.push(ring);
  const plan = routes.pings.filter((index) => routes.spots[index]?.lit);
  const canalXOf = (dealt: Point): number | null => (drift && !isOverWater(park, dealt) ? dealt.x : null);
  return spotsAt(state, moment).map((spot) => ({
    ...spot,
    status: !spot.lit ? off : fired.some(({ index }) => index === spot.index) ? 'fired' : 'fresh',
    order: plan.indexOf(spot.index) + 1 || null,
    number: numbered ? spot.index + 1 : null,
    underRing: ring !== undefined && distance(spot, ring) < spot.radiusFt + CREW.reachFt,
    onRaft: drift !== undefined || isOverWater(park, spot),
    canalX: canalXOf(at(routes.spots, spot.index)),
    inTheWay: watched.some((point) => hides(spot, point)),
  }));
}

/** The ground that this turn's spots cover as they drift. Null under rules that deal none. */
export function dealtGround(state: GameState): Placed<SpotKind>[] | null {
  const sway = spotRuleOf(state).drift;
  return (
    state.routes?.spots.map(({ kind, x, y }, id) => ({
      id,
      kind,
      x,
      y,
      turnDeg: 0,
      radiusFt: SPOTS[kind].radiusFt,
      sway,
    })) ?? null
  );
}
