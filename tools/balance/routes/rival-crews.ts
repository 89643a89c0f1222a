import { bearing, distance, HOME, lengthOf, type Point } from '@shared/core/geometry';
import { at, least } from '@shared/core/list';
import { botInput, crewInput, type Skill, type StationFinder, swingIfDue } from '@shared/game/bots';
import { expectedArrival, expectedLanding, stationOf } from '@shared/game/chain';
import { actionOf, IDLE, type Input, packInput, type Stick, valueOf } from '@shared/game/input';
import { isLiningUp, relayRangeFt } from '@shared/game/relay';
import { freshSpotsAt, type SpotNow } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';
import { crewOf, dueToTouch, wouldRide, yetToTouch } from '@shared/game/touches';
import { MAX_AIM_DEG, RELAY } from '@shared/game/tuning';
import { notReady } from '@shared/game/turns';
import type { Policy } from '../play';
import { planPitch, routeFromHere } from './planner';

// The crews that a routing crew is measured against. None of them pings.

function steered(input: Input, stick: Stick): Input {
  return packInput(stick, actionOf(input), valueOf(input));
}

function toward(from: Point, to: Point): Stick {
  const feet = lengthOf(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / feet, y: (to.y - from.y) / feet };
}

/** They only swing, and the auto-run assist takes them to the ball. They never stake a Gold Ball. */
export function oneButtonCrew(skills: readonly Skill[]): Policy {
  return (state, place) => {
    const { leg, batter } = state.pitch;
    if (notReady(state).includes(place)) return packInput(HOME, 'swing');
    const mine = place === batter ? state.phase === 'pitch' : isLiningUp(state, place) && !wouldRide(state, place);
    return leg && mine ? swingIfDue(state, leg, HOME, at(skills, place)) : IDLE;
  };
}

/** They form a chain from where the ball will land, and plant flags. The last relay still finds a spot by itself. */
export function chainCrew(skills: readonly Skill[]): Policy {
  const chainOnly: StationFinder = (state, place) =>
    stationOf({ ...state, routes: state.routes && { ...state.routes, spots: [], shots: [] } }, place);
  return (state, place) =>
    place === state.pitch.batter
      ? steered(botInput(state, place, at(skills, place)), HOME)
      : crewInput(state, place, at(skills, place), chainOnly);
}

function spotsNow(state: GameState): SpotNow[] {
  return freshSpotsAt(state, expectedArrival(state) + RELAY.frames);
}

/** Whoever is nearest goes for the ball. The rest go where `otherwise` sends them. */
function ballOr(otherwise: (state: GameState, place: number) => Point | undefined): StationFinder {
  return (state, place) => {
    const leg = state.phase === 'flight' ? state.pitch.leg : null;
    const chaser = leg && (leg.hitter ?? least(dueToTouch(state), (other) => distance(playerAt(state, other), leg.to)));
    if (leg && chaser === place) return { spot: leg.to, next: true, planned: false };
    const spot = !leg || yetToTouch(state).includes(place) ? otherwise(state, place) : undefined;
    return spot ? { spot, next: false, planned: true } : null;
  };
}

/** A spot that is near both to this player and to where the ball will land, and that no friend is nearer to. */
function ownSpot(state: GameState, place: number): Point | undefined {
  const [me, landing] = [playerAt(state, place), expectedLanding(state)];
  const taken = (spot: SpotNow): boolean =>
    crewOf(state).some((other) => {
      const feet = distance(playerAt(state, other), spot);
      return feet < spot.radiusFt && feet < distance(me, spot);
    });
  return least(spotsNow(state), (spot) => (taken(spot) ? Infinity : distance(me, spot) + distance(landing, spot)));
}

/** The spot that pays this relay most, whoever is or is not near it. */
function greedyTarget(state: GameState, place: number, from: Point): Point | undefined {
  const rangeFt = relayRangeFt(state, place, 'great');
  const inRange = spotsNow(state).filter((spot) => distance(from, spot) - spot.radiusFt <= rangeFt);
  return least(inRange, (spot) => spot.radiusFt + distance(from, spot) / rangeFt);
}

type Aim = (state: GameState, place: number, from: Point) => Point | undefined;

function selfishCrew(skills: readonly Skill[], findStation: StationFinder, aim: Aim): Policy {
  return (state, place) => {
    const { leg, batter } = state.pitch;
    if (place === batter) {
      const nearest = least(spotsNow(state), (spot) => distance(HOME, spot));
      const input = botInput(state, place, at(skills, place));
      return steered(input, { x: nearest ? bearing(HOME, nearest) / MAX_AIM_DEG : 0, y: 0 });
    }
    const input = crewInput(state, place, at(skills, place), findStation);
    const target = leg && isLiningUp(state, place) ? aim(state, place, leg.to) : undefined;
    return leg && target ? steered(input, toward(leg.to, target)) : input;
  };
}

/** Every player for themselves. */
export const SELFISH_CREWS = {
  /** Each takes a spot of their own, and passes to the nearest friend. */
  campers: (skills) => selfishCrew(skills, ballOr(ownSpot), () => undefined),
  /** Each takes a spot of their own, and hits to the best spot in range. */
  greedy: (skills) => selfishCrew(skills, ballOr(ownSpot), greedyTarget),
  /** All follow the ball, and hit it to the best spot in range. */
  chasers: (skills) => selfishCrew(skills, ballOr(expectedLanding), greedyTarget),
} satisfies Record<string, (skills: readonly Skill[]) => Policy>;

/** One person, in place 0, who plans as well as a routing crew but only shows it by where they stand and aim. */
export function plannerAmongBots(skills: readonly Skill[]): Policy {
  const planner = { timingMs: skills.map(({ timingMs }) => timingMs), rides: 0 };
  let plan = { key: '', aimDeg: 0, spots: [] as number[] };
  let relay = { key: '', spots: [] as number[] };
  const first = (state: GameState, spots: number[]): Point | undefined =>
    spots.map((spot) => spotsNow(state).find(({ index }) => index === spot)).find(Boolean);
  return (state, place) => {
    const { leg, batter, serial, touches } = state.pitch;
    if (place !== 0) return null;
    const key = [state.routes?.turn, batter].join();
    if (key !== plan.key && touches.length === 0) plan = { key, ...planPitch(state, planner) };
    if (place === batter)
      return steered(botInput(state, place, at(skills, place)), { x: plan.aimDeg / MAX_AIM_DEG, y: 0 });
    const findStation = ballOr((each) => first(each, plan.spots));
    const input = crewInput(state, place, at(skills, place), findStation);
    if (!leg || !isLiningUp(state, place)) return input;
    const relayKey = [serial, touches.length].join();
    if (relayKey !== relay.key) relay = { key: relayKey, spots: routeFromHere(state, planner).spots };
    const target = first(state, relay.spots);
    return target ? steered(input, toward(leg.to, target)) : input;
  };
}
