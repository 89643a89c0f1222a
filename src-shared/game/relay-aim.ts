import { along, bearing, distance, HOME, type Point, turnBetween } from '../core/geometry';
import { least } from '../core/list';
import { boostsOf } from './abilities';
import { type Grade, GRADES } from './content/difficulties';
import { SPOTS } from './content/spots';
import type { Stick } from './input';
import { parkOf } from './park';
import { relayFrames, relayFt, relayRangeFt } from './relay';
import { freshSpotsAt, freshSpotUnder, plannedSpots, spotAt, type SpotNow } from './spots';
import { type GameState, playerAt } from './state';
import { dueToTouch, firstInOrder, mayTouchAgain, yetToTouch } from './touches';
import { RELAY } from './tuning';
import { signsAt } from './twists';

const STICK_DEAD_ZONE = 0.3;
/** A ball scores about this many Feet, which makes a spot that adds Feet comparable with one that multiplies. */
const USUAL_FEET = 750;

function landingMoment(state: GameState): number {
  return (state.pitch.leg?.arrival ?? state.frame) + relayFrames(state);
}

function litSigns(state: GameState): Point[] {
  const signs = signsAt(parkOf(state.terms.park), landingMoment(state), state.pitch.serial);
  return signs.filter((sign) => sign.worth > 0);
}

/** Friends in range who should take the ball next. One who has been pinged to go last is left for last. */
function friendsDue(state: GameState, place: number, inRange: (target: Point) => boolean): Point[] {
  const waiting = yetToTouch(state).filter((other) => other !== place);
  const ordered = dueToTouch(state).length < yetToTouch(state).length;
  const next = ordered ? waiting.filter((other) => other === firstInOrder(state, waiting)) : waiting;
  const friends = next.filter((other) => inRange(playerAt(state, other)));
  const due = friends.length > 1 ? friends.filter((other) => other !== state.pitch.ping) : friends;
  return due.map((other) => playerAt(state, other));
}

/** The target closest to a bearing, if it is close enough to lock on to. That makes eight-way keys enough. */
function lockOn(from: Point, wantedDeg: number, targets: readonly Point[]): Point | undefined {
  const offBy = (target: Point): number => Math.abs(turnBetween(wantedDeg, bearing(from, target)));
  const closest = least(targets, offBy);
  return closest && offBy(closest) <= RELAY.assistDeg ? closest : undefined;
}

/** Classic: a relay flies a set distance, so with the stick at rest it goes for the target that is best placed for that. */
function bestPlaced(state: GameState, place: number, from: Point, wantedDeg: number | null): Point | undefined {
  const inRange = (target: Point): boolean => distance(from, target) <= RELAY.assistRangeFt;
  const friends = friendsDue(state, place, inRange);
  const targets = friends.length > 0 ? friends : litSigns(state).filter(inRange);
  if (wantedDeg !== null || !state.pitch.over) return lockOn(from, wantedDeg ?? bearing(HOME, from), targets);
  return least(targets, (target) => Math.abs(distance(from, target) - RELAY.feet.perfect));
}

/** The spot that pays most among those that a Good relay reaches, or else the nearest that a Perfect does. */
function bestSpot(state: GameState, place: number, from: Point): SpotNow | undefined {
  const spots = freshSpotsAt(state, landingMoment(state));
  const gapFt = (spot: SpotNow): number => distance(from, spot) - spot.radiusFt;
  const worth = ({ kind }: SpotNow): number =>
    SPOTS[kind].effect.times ?? 1 + (SPOTS[kind].effect.feet ?? 0) / USUAL_FEET;
  const [goodFt, perfectFt] = [relayRangeFt(state, place, 'good'), relayRangeFt(state, place, 'perfect')];
  return (
    least(spots, (spot) => (gapFt(spot) < goodFt ? -worth(spot) : Infinity)) ??
    least(spots, (spot) => (gapFt(spot) < perfectFt ? gapFt(spot) : Infinity))
  );
}

/** Routes: with the stick at rest, the next pinged spot, or else the nearest friend, or else a spot or a sign. */
function nextOnRoute(state: GameState, place: number, from: Point, wantedDeg: number | null): Point | undefined {
  const rangeFt = relayRangeFt(state, place, 'perfect');
  const within = (feet: number) => (target: Point) => distance(from, target) <= feet;
  const inRange = within(rangeFt + RELAY.lockBeyondFt);
  const moment = landingMoment(state);
  if (wantedDeg !== null) {
    const targets = [...friendsDue(state, place, inRange), ...freshSpotsAt(state, moment), ...litSigns(state)];
    return lockOn(from, wantedDeg, targets.filter(inRange));
  }
  const [planned] = plannedSpots(state);
  if (planned !== undefined) return spotAt(state, planned, moment);
  const volunteers = mayTouchAgain(state)
    .filter((other) => other !== place)
    .map((other) => playerAt(state, other))
    .filter((friend) => inRange(friend) && freshSpotUnder(state, friend, moment));
  const nearest = (targets: Point[]): Point | undefined => least(targets, (target) => distance(from, target));
  return (
    nearest(friendsDue(state, place, () => true)) ??
    nearest(volunteers) ??
    bestSpot(state, place, from) ??
    nearest(litSigns(state).filter(within(rangeFt)))
  );
}

/** Aims the relay that this player is lining up. With nothing to go for, it goes where the stick points, or else outward. */
export function aimRelay(state: GameState, place: number, from: Point, stick: Stick): void {
  const { routes, pitch } = state;
  const wantedDeg = distance(HOME, stick) < STICK_DEAD_ZONE ? null : bearing(HOME, stick);
  const target = (routes ? nextOnRoute : bestPlaced)(state, place, from, wantedDeg);
  pitch.aimDeg = target ? bearing(from, target) : (wantedDeg ?? bearing(HOME, from));
  if (routes) routes.aimFt = target ? Math.max(RELAY.shortestFt, distance(from, target)) : null;
}

/** The lowest grade that carries the relay being lined up to what it has locked on to. Null if none does, or with no lock. */
export function gradeNeeded(state: GameState, place: number, from: Point): Grade | null {
  const aimFt = state.routes?.aimFt ?? null;
  if (aimFt === null) return null;
  const spot = freshSpotUnder(state, along(from, state.pitch.aimDeg, aimFt), landingMoment(state));
  const slackFt = spot ? spot.radiusFt * (1 + boostsOf(playerAt(state, place)).spotRadius) : RELAY.nearEnoughFt;
  return GRADES.findLast((grade) => relayFt(state, place, grade, from) + slackFt >= aimFt) ?? null;
}
