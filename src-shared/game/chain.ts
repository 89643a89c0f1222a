import { along, bearing, clamp, distance, HOME, lengthOf, type Point, stepToward, turnBetween } from '../core/geometry';
import { least } from '../core/list';
import { batMphOf, wantsLast } from './abilities';
import { BATTERS } from './content/batters';
import { parkOf } from './park';
import { relayRangeFt } from './relay';
import { bossOf, freshSpotUnder, plannedSpots, spotAt } from './spots';
import { type GameState, playerAt } from './state';
import { canBeRidden, crewOf, firstInOrder, spareTouches, yetToTouch } from './touches';
import { RELAY } from './tuning';

// Where computer players stand. They follow a plan and do not make one: they go to the spots that are pinged, link up with a
// person who stands in a spot, and otherwise form a plain chain.

const CHAIN_GAP_FT = 92;
/** How far from straight out a chain may bend, so that it heads for the signs and not back to the wall. */
const CHAIN_BEND_DEG = 70;
const RESCUE_BEND_DEG = 20;
/** A fair guess at a hit: this far past the park's mark, and more for a faster bat or a following wind. */
const CARRY = { pastMarkFt: 52, ftPerBatMph: 5.4, ftPerGustMph: 4.4 };
/** Someone who has taken their stand in a spot is left there, unless the others are this much further from the ball. */
const SETTLED_FT = 120;
/** About how long after a Set begins the first flight comes down. */
const SET_TO_LANDING_FRAMES = 420;

export interface Station {
  spot: Point;
  /** The ball comes here next. */
  next: boolean;
  /** It is part of a plan, so there is no guessing where to stand. */
  planned: boolean;
}

export function expectedLanding(state: GameState): Point {
  const { leg, aimDeg, batter, gustMph } = state.pitch;
  if (state.phase === 'flight' && leg) return leg.to;
  const extraMph = batMphOf(playerAt(state, batter)) - BATTERS.rook.batMph;
  const pastMarkFt = CARRY.pastMarkFt + extraMph * CARRY.ftPerBatMph + gustMph * CARRY.ftPerGustMph;
  return along(HOME, state.phase === 'tally' ? 0 : aimDeg, parkOf(state.terms.park).markFt + pastMarkFt);
}

/** When the ball is likely to come down next. */
export function expectedArrival({ phase, pitch, frame }: GameState): number {
  if (phase === 'flight' && pitch.leg) return pitch.leg.arrival;
  return frame + (phase === 'pitch' || phase === 'windup' ? SET_TO_LANDING_FRAMES * 0.7 : SET_TO_LANDING_FRAMES);
}

/** The people among these who are standing still in a fresh spot. */
export function settledIn(state: GameState, places: readonly number[]): number[] {
  if (!state.routes) return [];
  return places.filter((place) => {
    const player = playerAt(state, place);
    return (
      !player.bot && player.velocity.x === 0 && player.velocity.y === 0 && freshSpotUnder(state, player, state.frame)
    );
  });
}

/** Whom the batter has pinged to go last, or else whoever has a perk for it. */
function anchorOf(state: GameState, crew: readonly number[]): number | undefined {
  return state.pitch.ping ?? crew.find((place) => wantsLast(playerAt(state, place)));
}

/** Beyond the crew's first touches, a plan goes on with whoever may touch the ball again. */
function stationPastCircuit(state: GameState, place: number, order: number[], stations: Point[]): Point | undefined {
  const spent = [...order];
  for (const station of stations) {
    const mayGo = (other: number): boolean =>
      other !== spent.at(-1) && (canBeRidden(state) || spareTouches(state, other) > 0);
    // Whoever touched it longest ago has had the most time to run.
    const taker = least(crewOf(state).filter(mayGo), (other) => spent.lastIndexOf(other));
    if (taker === undefined) return undefined;
    if (taker === place) return station;
    spent.push(taker);
  }
  return undefined;
}

/** The stations of a chain go, one after another, to whoever is nearest, human or bot. Returns this player's. */
export function stationOf(state: GameState, place: number): Station | null {
  const { leg, over, touches } = state.pitch;
  const live = state.phase === 'flight';
  let waiting = live ? yetToTouch(state) : crewOf(state);
  const arrival = expectedArrival(state);
  const plan = plannedSpots(state).map((index, ahead) => spotAt(state, index, arrival + (ahead + 1) * RELAY.frames));
  const called = live ? (leg?.hitter ?? null) : null;
  if (!waiting.includes(place) && plan.length === 0 && called !== place) return null;
  // In the lesson, a plan's first spot is left to the player.
  const learner = state.inning.lesson ? waiting.filter((other) => other === 0) : [];
  const [anchor, settled] = [anchorOf(state, waiting), plan.length > 0 ? learner : settledIn(state, waiting)];
  const nearestTo = ({ x, y }: Point): number | undefined => {
    if (bossOf(state).fixedOrder) return firstInOrder(state, waiting);
    return least(waiting, (other) => {
      const player = playerAt(state, other);
      const extraFt = settled.includes(other) ? SETTLED_FT : 0;
      return other === anchor ? Infinity : lengthOf(x - player.x, y - player.y) + extraFt;
    });
  };
  const order = live ? touches.map((touch) => touch.place) : [];
  let spot = expectedLanding(state);
  let planned = false;
  let taker = called ?? nearestTo(spot) ?? waiting[0];
  const next = taker === place;
  for (let bendDeg = live && !over ? RESCUE_BEND_DEG : CHAIN_BEND_DEG; taker !== place; bendDeg = CHAIN_BEND_DEG) {
    const hitter = taker;
    if (hitter !== undefined) order.push(hitter);
    waiting = waiting.filter((other) => other !== hitter);
    if (hitter === undefined || waiting.length === 0) {
      const stations = [...(hitter === undefined ? [spot] : []), ...plan].slice(0, -1);
      const station = stationPastCircuit(state, place, order, stations);
      return station ? { spot: station, next: station === spot, planned: true } : null;
    }
    const from = spot;
    const host = least(waiting, (other) =>
      settled.includes(other) ? distance(from, playerAt(state, other)) : Infinity,
    );
    const waypoint = plan[0] ?? (host === undefined ? undefined : playerAt(state, host));
    planned = waypoint !== undefined;
    if (waypoint) {
      const rangeFt = relayRangeFt(state, hitter, 'perfect');
      const reached = distance(from, waypoint) <= rangeFt + RELAY.lockBeyondFt / 2;
      spot = stepToward(from, waypoint, reached ? rangeFt : rangeFt * 0.85);
      if (reached) plan.shift();
      taker = (reached && !bossOf(state).fixedOrder ? host : undefined) ?? nearestTo(spot) ?? waiting[0];
    } else {
      const outward = bearing(HOME, spot);
      taker = nearestTo(along(spot, outward, CHAIN_GAP_FT / 2)) ?? place;
      const turn = turnBetween(outward, bearing(spot, playerAt(state, taker)));
      spot = along(spot, outward + clamp(turn, -bendDeg, bendDeg), CHAIN_GAP_FT);
    }
  }
  return { spot, next, planned };
}
