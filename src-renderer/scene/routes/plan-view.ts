import { along, distance, type Point } from '@shared/core/geometry';
import { stationOf } from '@shared/game/chain';
import { calledHitter, isLiningUp, relayRangeFt } from '@shared/game/relay';
import { gradeNeeded } from '@shared/game/relay-aim';
import { previewRoute } from '@shared/game/route-preview';
import { freshSpotsAt, plannedSpots } from '@shared/game/spots';
import type { GameState } from '@shared/game/state';
import { crewOf, mayStillHit, wouldRide } from '@shared/game/touches';
import { READY_FRAMES, RELAY } from '@shared/game/tuning';
import { notReady } from '@shared/game/turns';

/** The batter is back at the plate this long before a Set stops waiting for them. */
const SETTLE_FRAMES = 90;
/** How many of the plan's next spots the camera holds during a flight. */
const SPOTS_AHEAD = 2;

export interface PlanLine {
  /** A `gap` is what a leg that is too long leaves between its landing and its target. */
  kind: 'relay' | 'ride' | 'gap';
  from: Point;
  to: Point;
}

export interface PlanView {
  lines: PlanLine[];
  /** Where each of this machine's players should stand. */
  stations: (Point & { place: number })[];
}

/** Too slow for every drawn frame: it plays the route through. */
export function planViewOf(state: GameState, places: readonly number[]): PlanView {
  const preview = previewRoute(state);
  if (!preview) return { lines: [], stations: [] };
  const lines = preview.legs.flatMap(({ from, to, target, needs, ride }): PlanLine[] => [
    { kind: ride ? 'ride' : 'relay', from, to },
    ...(needs === null ? [{ kind: 'gap', from: to, to: target } as const] : []),
  ]);
  const stations = places.flatMap((place) => {
    const station = crewOf(state).includes(place) ? stationOf(state, place) : null;
    return station ? [{ x: station.spot.x, y: station.spot.y, place }] : [];
  });
  return { lines, stations };
}

/** What the relay being lined up has locked on to. */
export function lockOf(state: GameState): { at: Point; inRange: boolean } | null {
  const [hitter, { leg, aimDeg }, aimFt] = [calledHitter(state), state.pitch, state.routes?.aimFt ?? null];
  if (hitter === null || !leg || aimFt === null || !isLiningUp(state, hitter)) return null;
  return { at: along(leg.to, aimDeg, aimFt), inRange: gradeNeeded(state, hitter, leg.to) !== null };
}

/** Whether a swing at the ball in the air would be a ride, and if so whether its hitter is in place for it. */
export function rideOf(state: GameState): 'set' | 'onTheRun' | null {
  const hitter = state.pitch.leg?.hitter ?? null;
  const takers = hitter === null ? mayStillHit(state) : [hitter];
  if (state.phase !== 'flight' || takers.length === 0 || !takers.every((place) => wouldRide(state, place))) return null;
  return state.routes?.onTheRun ? 'onTheRun' : 'set';
}

/** The batter looks over the plaza until they say that they are ready, and watchers until everyone has. */
export function isSurveying(state: GameState, place: number | null): boolean {
  const waiting = notReady(state);
  const awaited = place === null ? waiting.length > 0 : place === state.pitch.batter && waiting.includes(place);
  return awaited && state.frame - state.phaseFrame < READY_FRAMES - SETTLE_FRAMES;
}

/** What the crew's camera holds: every spot until the ball is hit, then the plan's next and those that a relay reaches. */
export function spotsToFrame(state: GameState, moment: number): Point[] {
  const [spots, { leg, batter }] = [freshSpotsAt(state, moment), state.pitch];
  if (state.phase === 'tally') return [];
  if (state.phase !== 'flight' || !leg) return spots;
  if (mayStillHit(state).length === 0) return [];
  const next = plannedSpots(state).slice(0, SPOTS_AHEAD);
  const rangeFt = relayRangeFt(state, leg.hitter ?? batter, 'perfect') + RELAY.lockBeyondFt;
  return spots.filter((spot) => next.includes(spot.index) || distance(spot, leg.to) <= rangeFt);
}
