import type { RenderState } from '@shared/bridge/view';
import { along, distance, HOME, type Point } from '@shared/core/geometry';
import { least } from '@shared/core/list';
import { sendRelay } from '@shared/game/contact';
import type { Grade } from '@shared/game/content/difficulties';
import { NOTICE_FRAMES } from '@shared/game/input';
import { isLiningUp, relayFrames } from '@shared/game/relay';
import { aimRelay, gradeNeeded } from '@shared/game/relay-aim';
import { tallyPitch } from '@shared/game/scoring';
import { freshSpotUnder } from '@shared/game/spots';
import { cloneState, type GameState, type Leg, playerAt } from '@shared/game/state';
import { crewOf, dueToTouch, isBust, mayTouchAgain, wouldRide } from '@shared/game/touches';
import { RELAY, RIDE } from '@shared/game/tuning';
import { type Message, message } from '@shared/text/message';

/** A lock this near to a friend is on that friend, who may have run on a step since. */
const ON_FRIEND_FT = 6;

/** The relay that is about to be hit. Its hitter is shown it, and everyone is if it is a ride. */
export interface NextRelay {
  place: number;
  own: boolean;
  /** What it has locked on to. */
  target: Message | null;
  /** Null if no grade gets there. */
  needs: Grade | null;
  /** `points` is what a Perfect would make of the `stake`, and null if that would bust it. */
  ride: { stake: number; points: number | null; onTheRun: boolean } | null;
}

/** Who has been given the ball in the air, or else is best placed to be. */
export function takerOf(state: GameState): number | undefined {
  const { leg } = state.pitch;
  if (state.phase !== 'flight' || !leg) return undefined;
  if (leg.hitter !== null) return leg.hitter;
  const feetAway = (place: number): number => distance(playerAt(state, place), leg.to);
  const open = state.frame < leg.arrival - RELAY.callFrames - NOTICE_FRAMES;
  const [due, again] = [dueToTouch(state), open ? mayTouchAgain(state) : []];
  const near = again.filter((place) => feetAway(place) <= RELAY.volunteerFt);
  return least([...due, ...near], feetAway) ?? least(again, feetAway);
}

function targetName(state: GameState, place: number, leg: Leg, aim: Point): Message {
  const spot = freshSpotUnder(state, aim, leg.arrival + relayFrames(state));
  if (spot)
    return message('play.lock.spot', { name: message(`spot.${spot.kind}`), pays: message(`spot.${spot.kind}.pays`) });
  const friend = crewOf(state).find((other) => other !== place && distance(playerAt(state, other), aim) < ON_FRIEND_FT);
  return friend === undefined ? message('play.lock.sign') : message('play.seat', { number: friend + 1 });
}

export function nextRelayOf({ predicted: state, place: own }: RenderState): NextRelay | null {
  const [{ leg }, place] = [state.pitch, takerOf(state)];
  if (!state.routes?.spots.length || !leg || leg.attempt || place === undefined) return null;
  const riding = wouldRide(state, place);
  if (place !== own && !riding) return null;
  const trial = cloneState(state);
  // The rules aim only once the hitter's feet are set. Until then, this is where a stick at rest would send it.
  if (!isLiningUp(state, place)) aimRelay(trial, place, leg.to, HOME);
  const aimFt = trial.routes?.aimFt ?? null;
  const target = aimFt === null ? null : targetName(trial, place, leg, along(leg.to, trial.pitch.aimDeg, aimFt));
  const relay = { place, own: place === own, target, needs: gradeNeeded(trial, place, leg.to) };
  if (!riding) return { ...relay, ride: null };
  const onTheRun = leg.hitter === null ? distance(playerAt(state, place), leg.to) > RIDE.setFt : state.routes.onTheRun;
  sendRelay(trial, { place, grade: 'perfect', errorMs: 0, moment: leg.arrival }, leg);
  const points = isBust(trial) ? null : tallyPitch(trial).points;
  return { ...relay, ride: { stake: tallyPitch(state).points, points, onTheRun } };
}
