import { along, distance, type Point } from '../core/geometry';
import { at, least } from '../core/list';
import { boostsOf, reachFtOf } from './abilities';
import { BATTERS } from './content/batters';
import type { Grade } from './content/difficulties';
import { SPOTS } from './content/spots';
import { NOTICE_FRAMES, PLACES } from './input';
import { rulesetOf } from './rules';
import { bossOf, crossesGeyser, spotRuleOf } from './spots';
import { type GameState, playerAt } from './state';
import { canBeRidden, crewOf, dueToTouch, mayTouchAgain, spareTouches, wouldRide } from './touches';
import { RELAY, RIDE } from './tuning';

/**
 * Gives the coming ball to the nearest player who may hit it. This happens well before the ring shows the name, so every
 * screen knows by then, and two people never both think the ball theirs.
 */
export function chooseHitter(state: GameState): void {
  const { leg } = state.pitch;
  if (!leg || leg.hitter !== null) return;
  const lateFrames = state.frame - (leg.arrival - RELAY.callFrames - NOTICE_FRAMES);
  if (lateFrames < 0) return;
  const feetAway = (place: number): number => distance(playerAt(state, place), leg.to);
  // Someone whom the ball does not need has this one chance to be called, and only from near enough.
  const willing = lateFrames < 1 ? mayTouchAgain(state).filter((place) => feetAway(place) <= RELAY.volunteerFt) : [];
  leg.hitter = least([...dueToTouch(state), ...willing], feetAway) ?? null;
  if (state.routes && leg.hitter !== null)
    state.routes.onTheRun = wouldRide(state, leg.hitter) && feetAway(leg.hitter) > RIDE.setFt;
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
  if (state.pitch.touches.length !== PLACES - 1 || canBeRidden(state)) return RELAY.frames;
  return crewOf(state).some((place) => spareTouches(state, place) > 0) ? RELAY.frames : RELAY.lastFrames;
}

/** What the last touch, and the spot that it came down in, do for the next relay's range. */
function momentum(state: GameState): number {
  const { routes, pitch } = state;
  const [touch, spot] = [pitch.touches.at(-1), routes?.shots.at(-1)?.spots[0]];
  const spring = routes && spot !== undefined ? (SPOTS[at(routes.spots, spot).kind].nextRange ?? 1) : 1;
  return spring * (touch?.grade === 'perfect' ? 1 + boostsOf(playerAt(state, touch.place)).nextRange : 1);
}

/** The farthest that this player's next relay can fly. */
export function relayRangeFt(state: GameState, place: number, grade: Grade): number {
  const player = playerAt(state, place);
  const { relayFt, relayBonusFt } = rulesetOf(state.terms);
  const feet = relayFt[grade] + (relayBonusFt[player.batter] ?? BATTERS[player.batter].relayBonusFt);
  const own = Math.max(RELAY.leastRange, 1 + boostsOf(player).range);
  const ride = wouldRide(state, place) ? RIDE.range[grade] : 1;
  return feet * own * ride * momentum(state) * (spotRuleOf(state).range ?? 1) * (bossOf(state).range ?? 1);
}

/** How far a relay flies on the bearing that is being aimed: its whole range, or only as far as what it has locked on to. */
export function relayFt(state: GameState, place: number, grade: Grade, from: Point): number {
  const [rangeFt, { geyserRange }] = [relayRangeFt(state, place, grade), spotRuleOf(state)];
  const carried = geyserRange && crossesGeyser(state, from, along(from, state.pitch.aimDeg, rangeFt));
  return Math.round(Math.min(carried ? rangeFt * geyserRange : rangeFt, state.routes?.aimFt ?? Infinity));
}
