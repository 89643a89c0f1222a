import { HOME } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { botInput, crewInput, type Skill, swingIfDue } from '@shared/game/bots';
import { stationOf } from '@shared/game/chain';
import { actionOf, IDLE, type Input, packInput } from '@shared/game/input';
import { isLiningUp } from '@shared/game/relay';
import { plannedSpots } from '@shared/game/spots';
import type { GameState } from '@shared/game/state';
import { canBeRidden, wouldRide } from '@shared/game/touches';
import { MAX_AIM_DEG } from '@shared/game/tuning';
import type { Policy } from '../play';
import { type Planner, planPitch, routeFromHere } from './planner';

/** How long it takes to read a new deal or a new ball, and then to ping each spot. */
const READING_FRAMES = 30;
const PING_FRAMES = 10;

/** The game as a crew believes it to be. One that overlooks a rule plans on a state without it. */
export type Belief = (state: GameState) => GameState;

/** The ping that brings the plan on the field one step nearer to this one. */
function nextPing(state: GameState, wanted: readonly number[]): number | undefined {
  const shown = plannedSpots(state);
  const fresh = wanted.filter((spot) => !state.routes?.shots.some(({ spots }) => spots.includes(spot)));
  return shown.find((spot, index) => spot !== fresh[index]) ?? fresh[shown.length];
}

/** Four people with one plan. The batter pings it, and again when the ball goes astray; the rest go where it puts them. */
export function routingCrew(skills: readonly Skill[], rides: Planner['rides'], believed: Belief): Policy {
  const planner = { timingMs: skills.map(({ timingMs }) => timingMs), rides };
  let [aimDeg, route, pitchPlan] = [0, [] as number[], [] as number[]];
  let ride = { key: '', taken: false };
  const seen = { deal: '', serial: -1, touches: 0, atFrame: 0, pingedAt: 0 };

  function think(state: GameState): void {
    const { pitch, routes, phase, frame } = state;
    if (!routes || phase === 'tally') return;
    if (pitch.serial !== seen.serial) {
      const belief = believed(state);
      const spots = belief.routes?.spots.map(({ lit }) => Number(lit)).join('');
      const deal = [routes.turn, pitch.batter, spots, belief.routes?.rule === 'barges' && pitch.serial].join();
      if (deal !== seen.deal) ({ aimDeg, spots: pitchPlan } = planPitch(belief, planner));
      route = pitchPlan;
      Object.assign(seen, { deal, serial: pitch.serial, touches: 0, atFrame: frame });
    }
    if (pitch.touches.length === seen.touches || !pitch.leg || frame - pitch.leg.start < READING_FRAMES) return;
    seen.touches = pitch.touches.length;
    const onCourse = routes.shots.at(-1)?.spots.some((spot) => route.includes(spot));
    if (!onCourse || canBeRidden(state)) route = routeFromHere(believed(state), planner).spots;
  }

  function batterInput(state: GameState, place: number): Input {
    const { leg } = state.pitch;
    think(state);
    const stick = state.phase === 'flight' ? HOME : { x: aimDeg / MAX_AIM_DEG, y: 0 };
    if (state.phase === 'pitch' && leg) return swingIfDue(state, leg, stick, at(skills, place));
    const ping = state.phase === 'tally' ? undefined : nextPing(state, route);
    if (ping === undefined) return packInput(stick, actionOf(botInput(state, place, at(skills, place))));
    if (state.frame - seen.atFrame < READING_FRAMES || state.frame - seen.pingedAt < PING_FRAMES)
      return packInput(stick);
    seen.pingedAt = state.frame;
    return packInput(stick, 'pingSpot', ping);
  }

  /** A rider has the last word, once the ring shows what the ride needs. */
  function banks(state: GameState, place: number): boolean {
    if (!isLiningUp(state, place) || !wouldRide(state, place)) return false;
    const key = [state.pitch.serial, state.pitch.touches.length].join();
    if (key !== ride.key)
      ride = { key, taken: routeFromHere(believed(state), planner, plannedSpots(state)[0]).spots.length > 0 };
    return !ride.taken;
  }

  return (state, place) => {
    if (place === state.pitch.batter) return batterInput(state, place);
    if (banks(state, place)) return IDLE;
    return crewInput(state, place, at(skills, place), (each) => stationOf(believed(each), place));
  };
}
