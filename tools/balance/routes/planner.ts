import { bearing, clamp, distance, HOME, type Point, stepToward } from '@shared/core/geometry';
import { at, least } from '@shared/core/list';
import { reachFtOf, wantsLast, windowsOf } from '@shared/game/abilities';
import { expectedLanding } from '@shared/game/chain';
import { strideFt } from '@shared/game/crew';
import { NOTICE_FRAMES } from '@shared/game/input';
import { isLiningUp, relayRangeFt } from '@shared/game/relay';
import { tryRelay, withFlightTo } from '@shared/game/route-preview';
import { tallyPitch } from '@shared/game/scoring';
import { freshSpotsAt, spotRuleOf } from '@shared/game/spots';
import { cloneState, type GameState, playerAt } from '@shared/game/state';
import { dueToTouch, mayTouchAgain, wouldRide } from '@shared/game/touches';
import { CREW, MAX_AIM_DEG, MAX_PINGS, RELAY, RIDE } from '@shared/game/tuning';
import { chanceWithin } from './odds';

// Finds the route that pays most on average, by trying each one under the real rules. It reads what the screen shows:
// the spots, the crew, their perks and the ball.

/** What is left of a route's worth when one of its relays falls short. */
const SHORT_RELAY_SHARE = 0.45;
/** Most hits are not Perfect, so a plan made before the pitch allows for a shorter one. */
const USUAL_SHORTFALL_FT = 14;
const REACTION_FRAMES = 24;
/** People stop to watch each new leg, so over several they run only this share of the time. */
const RUNNING_SHARE = 0.7;
/** Rides come off less often than their timing alone says: a runner may be late, and a plan may go astray before then. */
const SURENESS = { onTheRun: 0.7, ahead: 0.8 };
const AIMS_TRIED = 3;

export interface Planner {
  /** The spread of each place's timing, which a crew soon learns of itself. */
  timingMs: readonly number[];
  /** Ride while it pays on average, or else this many times, if the spots allow it. */
  rides: 'judged' | number;
  /** What a finished route is worth. */
  value?: (trial: GameState) => number;
}

export interface Route {
  /** In the order that they are pinged. */
  spots: number[];
  points: number;
  rides: number;
}

/** A crew with a fixed stopping point takes the best of the routes that come nearest to it. */
function bestOf<Each extends Route>(routes: Each[], planner: Planner): Each | undefined {
  const fewestRides = planner.rides === 'judged' ? 0 : Math.max(...routes.map(({ rides }) => rides));
  return least(routes, ({ points, rides }) => (rides < fewestRides ? Infinity : -points));
}

/** As the crew share the stations out among themselves: see `stationOf`. */
function nextHitter(trial: GameState, landing: Point): number | undefined {
  const { leg, touches } = trial.pitch;
  const due = dueToTouch(trial);
  const nearest = least(due, (place) => {
    const player = playerAt(trial, place);
    return distance(player, landing) + (wantsLast(player) ? CREW.plazaDepthFt : 0);
  });
  const lastTouchOf = (place: number): number => touches.findLastIndex((touch) => touch.place === place);
  return leg?.hitter ?? nearest ?? least(mayTouchAgain(trial), lastTouchOf);
}

/** How far from the ring this player will still be, that many frames before the ball comes down. */
function feetShort(trial: GameState, place: number, framesBefore: number): number {
  const { leg, touches } = trial.pitch;
  const player = playerAt(trial, place);
  const fromMoment = Math.max(trial.frame, touches.findLast((touch) => touch.place === place)?.moment ?? 0);
  const frames = Math.max(0, (leg?.arrival ?? 0) - framesBefore - fromMoment - REACTION_FRAMES);
  return (
    distance(player, leg?.to ?? player) -
    frames * strideFt(trial, player) * (fromMoment > trial.frame ? RUNNING_SHARE : 1)
  );
}

/** Before the pitch there is time to get to any first station. */
function arrivesInTime(trial: GameState, place: number, beforePitch: boolean): boolean {
  const player = playerAt(trial, place);
  if (isLiningUp(trial, place) || (beforePitch && dueToTouch(trial).includes(place))) return true;
  return feetShort(trial, place, 0) <= reachFtOf(player) + player.dashesLeft * CREW.dashFt;
}

/** The spots that this relay can reach. The first relay, or one with none in range, may head for one that is two away. */
function targetsFrom(trial: GameState, place: number): number[] {
  const { leg, touches } = trial.pitch;
  if (!leg) return [];
  const rangeFt = relayRangeFt(trial, place, 'perfect') * (spotRuleOf(trial).geyserRange ?? 1);
  const spots = freshSpotsAt(trial, leg.arrival + RELAY.frames);
  const gapFt = (spot: (typeof spots)[number]): number => distance(leg.to, spot) - spot.radiusFt;
  const near = spots.filter((spot) => gapFt(spot) <= rangeFt);
  if (dueToTouch(trial).length === 0 || (near.length > 0 && touches.length > 1)) return near.map(({ index }) => index);
  const far = spots.filter((spot) => gapFt(spot) > rangeFt).sort((a, b) => gapFt(a) - gapFt(b));
  return [...near, ...far.slice(0, near.length > 1 ? 1 : 2)].map(({ index }) => index);
}

function search(trial: GameState, planner: Planner, beforePitch: boolean, headingFor?: number): Route {
  const { routes, pitch } = trial;
  const stop = (): Route => ({ spots: [], rides: 0, points: planner.value?.(trial) ?? tallyPitch(trial).points });
  const place = pitch.leg ? nextHitter(trial, pitch.leg.to) : undefined;
  if (!routes || place === undefined || pitch.touches.length > MAX_PINGS) return stop();
  if (!arrivesInTime(trial, place, beforePitch)) return stop();
  const riding = wouldRide(trial, place);
  const ridden = routes.shots.filter(({ kind }) => kind === 'ride').length;
  if (riding && planner.rides !== 'judged' && ridden >= planner.rides) return stop();

  const late = (): boolean => feetShort(trial, place, RELAY.callFrames + NOTICE_FRAMES) > RIDE.setFt;
  const onTheRun = pitch.leg?.hitter === place ? routes.onTheRun : riding && late();
  const windows = windowsOf({ ...trial, routes: { ...routes, onTheRun } }, place, 'relay');
  const options = (headingFor === undefined ? targetsFrom(trial, place) : [headingFor]).flatMap((target): Route[] => {
    const next = cloneState(trial);
    if (next.routes) next.routes.pings = [target];
    const leg = tryRelay(next, place);
    const reached = leg?.spots.includes(target) ?? false;
    if (!leg || (riding && !reached)) return [];
    const rest = search(next, planner, beforePitch, reached ? undefined : target);
    const chance = chanceWithin(windows[leg.needs ?? 'good'], at(planner.timingMs, place));
    const sureness = (onTheRun ? SURENESS.onTheRun : 1) * (pitch.leg?.hitter === place ? 1 : SURENESS.ahead);
    const points = rest.points * (riding ? chance * sureness : chance + (1 - chance) * SHORT_RELAY_SHARE);
    const spots = rest.spots[0] === target ? rest.spots : [target, ...rest.spots];
    return [{ spots, points, rides: rest.rides + Number(riding) }];
  });
  const mayStop = options.length === 0 || (riding ? planner.rides === 'judged' : dueToTouch(trial).length === 0);
  return bestOf(mayStop ? [stop(), ...options] : options, planner) ?? stop();
}

/** For a ball that is in the air. */
export function routeFromHere(state: GameState, planner: Planner, headingFor?: number): Route {
  return search(state, planner, false, headingFor);
}

/** For a hit on this bearing. */
export function routeFromAim(state: GameState, aimDeg: number, planner: Planner): Route {
  const aimed = cloneState(state);
  [aimed.pitch.aimDeg, aimed.phase] = [aimDeg, 'set'];
  const landing = stepToward(expectedLanding(aimed), HOME, USUAL_SHORTFALL_FT);
  return search(withFlightTo(aimed, landing, 'perfect'), planner, true);
}

/** The bearings of the spots that are nearest to home. */
export function likelyAims(state: GameState, count = AIMS_TRIED): number[] {
  return freshSpotsAt(state, state.frame)
    .sort((a, b) => distance(HOME, a) - distance(HOME, b))
    .slice(0, count)
    .map((spot) => clamp(bearing(HOME, spot), -MAX_AIM_DEG, MAX_AIM_DEG));
}

export function planPitch(state: GameState, planner: Planner): Route & { aimDeg: number } {
  const plans = likelyAims(state).map((aimDeg) => ({ aimDeg, ...routeFromAim(state, aimDeg, planner) }));
  return bestOf(plans, planner) ?? { aimDeg: 0, spots: [], points: 0, rides: 0 };
}
