import { bearing, distance, HOME, type Point, turnBetween } from '../core/geometry';
import { at, least } from '../core/list';
import { reachFtOf } from './abilities';
import { DRILLS } from './content/drills';
import { NOTICE_FRAMES, PLACES, type Stick } from './input';
import { parkOf } from './park';
import { type GameState, playerAt } from './state';
import { RELAY } from './tuning';
import { signsAt } from './twists';

const STICK_DEAD_ZONE = 0.3;
const EVERYONE = Array.from({ length: PLACES }, (_, place) => place);
/** By who is batting. */
const CREWS = EVERYONE.map((batter) => EVERYONE.filter((place) => place !== batter));

/** The places that are in the field. */
export function crewOf({ terms, pitch }: GameState): readonly number[] {
  if (terms.drill && !DRILLS[terms.drill].crew) return [];
  return at(CREWS, pitch.batter);
}

/** The crew who have not touched this ball yet. */
export function mayStillHit(state: GameState): number[] {
  return crewOf(state).filter((place) => !state.pitch.touches.some((touch) => touch.place === place));
}

/**
 * Gives the coming ball to the nearest player who may hit it. This happens a full lead before the ring shows the
 * name, so it is confirmed by then on every screen, and two people never both think the ball theirs.
 */
export function chooseHitter(state: GameState): void {
  const { leg } = state.pitch;
  if (!leg || leg.hitter !== null || state.frame < leg.arrival - RELAY.callFrames - NOTICE_FRAMES) return;
  leg.hitter = least(mayStillHit(state), (place) => distance(playerAt(state, place), leg.to)) ?? null;
}

/** The crew member whom the ring names now, if any. */
export function calledHitter(state: GameState): number | null {
  const { leg } = state.pitch;
  return state.phase === 'flight' && leg && state.frame >= leg.arrival - RELAY.callFrames ? leg.hitter : null;
}

/** A called hitter within reach has set their feet: from here on their stick aims the relay. */
export function isLiningUp(state: GameState, place: number): boolean {
  const { leg } = state.pitch;
  const player = playerAt(state, place);
  return leg !== null && calledHitter(state) === place && distance(player, leg.to) <= reachFtOf(player);
}

/** How long the relay that is about to be hit will fly. */
export function relayFrames(state: GameState): number {
  return state.pitch.touches.length === PLACES - 1 ? RELAY.lastFrames : RELAY.frames;
}

/** Friends who should take the ball next. The last hitter has none, and goes for where the signs will be. */
function relayTargets(state: GameState, place: number, from: Point): Point[] {
  const inRange = (target: Point): boolean => distance(from, target) <= RELAY.assistRangeFt;
  const { ping, leg, serial } = state.pitch;
  const friends = mayStillHit(state).filter((other) => other !== place && inRange(playerAt(state, other)));
  const due = friends.length > 1 ? friends.filter((other) => other !== ping) : friends;
  if (due.length > 0) return due.map((other) => playerAt(state, other));
  const signs = signsAt(parkOf(state.terms.park), (leg?.arrival ?? 0) + relayFrames(state), serial);
  return signs.filter((sign) => sign.worth > 0 && inRange(sign));
}

/** Where a relay goes. With the stick at rest: over the wall if the ball is short, else to the best-placed target. */
export function relayBearing(state: GameState, place: number, from: Point, stick: Stick): number {
  const outward = bearing(HOME, from);
  const targets = relayTargets(state, place, from);
  const atRest = distance(HOME, stick) < STICK_DEAD_ZONE;
  if (atRest && state.pitch.over) {
    const best = least(targets, (target) => Math.abs(distance(from, target) - RELAY.feet.perfect));
    return best ? bearing(from, best) : outward;
  }
  const wanted = atRest ? outward : bearing(HOME, stick);
  const offBy = (targetDeg: number): number => Math.abs(turnBetween(wanted, targetDeg));
  const closest = least(
    targets.map((target) => bearing(from, target)),
    offBy,
  );
  return closest !== undefined && offBy(closest) <= RELAY.assistDeg ? closest : wanted;
}
