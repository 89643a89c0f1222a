import { along, distance, HOME, type Point } from '../core/geometry';
import { least } from '../core/list';
import { hitAtBat, sendRelay, sendToField } from './contact';
import type { Grade } from './content/difficulties';
import { carryFt } from './flight';
import { parkOf } from './park';
import { expectedArrival } from './chain';
import { relayFt } from './relay';
import { aimRelay, gradeNeeded } from './relay-aim';
import { tallyPitch } from './scoring';
import { plannedSpots } from './spots';
import { cloneState, type GameState, playerAt } from './state';
import { dueToTouch, mayTouchAgain, wouldRide } from './touches';
import { RELAY } from './tuning';
import { airWith } from './twists';

/** A hitter further than this from where the ball comes down is not yet in place. */
const IN_PLACE_FT = 45;

export interface PreviewLeg {
  from: Point;
  to: Point;
  /** Where it was aimed. It is beyond `to` if the leg is too long. */
  target: Point;
  place: number;
  /** That player has some way to run to `from`. */
  outOfPlace: boolean;
  /** The lowest grade that gets there, or null if none does. */
  needs: Grade | null;
  /** The spots that it fires. */
  spots: number[];
  ride: boolean;
}

/** What is still to come of this pitch if every swing is Perfect, and every stick is left at rest. */
export interface RoutePreview {
  /** Where the ball comes down next. */
  start: Point;
  legs: PreviewLeg[];
  points: number;
}

/** Flying a ball is too slow to repeat for every frame, so the last answer is kept. */
let carry = { key: '', feet: 0 };

/** Where a Perfect at bat would come down, until the ball is hit. */
export function aimSpotOf(state: GameState): Point | null {
  const { pitch, terms } = state;
  if (pitch.touches.length > 0 || state.phase === 'tally') return null;
  const hit = { ...hitAtBat(state, 0), sprayDeg: Math.round(pitch.aimDeg) };
  const key = [terms.park, pitch.gustMph, hit.exitMph, hit.hand, hit.sprayDeg].join();
  if (key !== carry.key) carry = { key, feet: carryFt(hit, airWith(parkOf(terms.park), pitch.gustMph)) };
  return along(HOME, pitch.aimDeg, carry.feet);
}

/** A copy of the state in which the ball is on its way to `landing`, hit with this grade. */
export function withFlightTo(state: GameState, landing: Point, grade: Grade): GameState {
  const trial = cloneState(state);
  sendToField(trial, landing, grade, expectedArrival(state));
  return trial;
}

/** Who would hit the ball that is in the air. Nobody takes a further touch unless they are in place, or it is planned. */
export function likelyHitter(state: GameState, landing: Point): number | undefined {
  const feetAway = (place: number): number => distance(playerAt(state, place), landing);
  const planned = plannedSpots(state).length > 0;
  const willing = mayTouchAgain(state).filter(
    (place) => planned || (feetAway(place) <= RELAY.volunteerFt && !wouldRide(state, place)),
  );
  const due = dueToTouch(state);
  return state.pitch.leg?.hitter ?? least(due.length > 0 ? due : willing, feetAway);
}

/** Plays one Perfect relay on a trial state, by the real rules. */
export function tryRelay(trial: GameState, place: number): PreviewLeg | null {
  const { pitch, routes } = trial;
  const { leg } = pitch;
  if (!leg || !routes) return null;
  const from = leg.to;
  const outOfPlace = distance(playerAt(trial, place), from) > IN_PLACE_FT;
  aimRelay(trial, place, from, HOME);
  const target = along(from, pitch.aimDeg, routes.aimFt ?? relayFt(trial, place, 'perfect', from));
  const needs = routes.aimFt === null ? 'weak' : gradeNeeded(trial, place, from);
  sendRelay(trial, { place, grade: 'perfect', errorMs: 0, moment: leg.arrival }, leg);
  Object.assign(playerAt(trial, place), { x: from.x, y: from.y });
  const { to = from, spots = [], kind } = routes.shots.at(-1) ?? {};
  return { from, to, target, place, outOfPlace, needs, spots, ride: kind === 'ride' };
}

/** Null where there are no spots to route through, and once the pitch is over. */
export function previewRoute(state: GameState): RoutePreview | null {
  if (!state.routes?.spots.length || state.phase === 'tally' || state.phase === 'over') return null;
  const aimSpot = aimSpotOf(state);
  const trial = aimSpot ? withFlightTo(state, aimSpot, 'perfect') : cloneState(state);
  const start = trial.pitch.leg?.to ?? HOME;
  const legs: PreviewLeg[] = [];
  for (let landing: Point = start; ;) {
    const place = likelyHitter(trial, landing);
    const leg = place === undefined ? null : tryRelay(trial, place);
    if (!leg) return { start, legs, points: tallyPitch(trial).points };
    legs.push(leg);
    landing = leg.to;
  }
}
