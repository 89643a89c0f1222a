import { at } from '../core/list';
import { boostsOf } from './abilities';
import { DRILLS } from './content/drills';
import { SPOTS } from './content/spots';
import { PLACES } from './input';
import { bossOf } from './spots';
import { type GameState, playerAt } from './state';

// Who may touch the ball next.

const EVERYONE = Array.from({ length: PLACES }, (_, place) => place);
/** By who is batting. */
const CREWS = EVERYONE.map((batter) => EVERYONE.filter((place) => place !== batter));

/** The places that are in the field. */
export function crewOf({ terms, pitch }: GameState): readonly number[] {
  if (terms.drill && !DRILLS[terms.drill].crew) return [];
  return at(CREWS, pitch.batter);
}

/** The crew who have not touched this ball yet. */
export function yetToTouch(state: GameState): number[] {
  return crewOf(state).filter((place) => !state.pitch.touches.some((touch) => touch.place === place));
}

/** Of these places, the one who bats soonest after the current batter. */
export function firstInOrder({ pitch }: GameState, places: readonly number[]): number | undefined {
  return EVERYONE.map((ahead) => (pitch.batter + ahead) % PLACES).find((place) => places.includes(place));
}

/** Those who may have their first touch now: all who have not had it, unless a boss fixes the order. */
export function dueToTouch(state: GameState): number[] {
  const waiting = yetToTouch(state);
  return bossOf(state).fixedOrder ? waiting.filter((place) => place === firstInOrder(state, waiting)) : waiting;
}

export function isFullCircuit(state: GameState): boolean {
  return state.pitch.touches.length >= PLACES && yetToTouch(state).length === 0;
}

/** The touches that perks and spots have given this player beyond their first, less those used. */
export function spareTouches(state: GameState, place: number): number {
  const { routes, pitch } = state;
  if (!routes) return 0;
  const own = routes.shots.filter(({ kind }, index) => kind !== 'ride' && pitch.touches[index]?.place === place);
  const earned = own.flatMap(({ spots }) => spots).filter((index) => SPOTS[at(routes.spots, index).kind].secondTouch);
  return boostsOf(playerAt(state, place)).touches + earned.length - Math.max(0, own.length - 1);
}

export function canBeRidden(state: GameState): boolean {
  const { routes, pitch } = state;
  return routes !== undefined && (pitch.gold || boostsOf(playerAt(state, pitch.batter)).ridesAnyBall > 0);
}

/** Whether this player's next touch would stake the whole ball. */
export function wouldRide(state: GameState, place: number): boolean {
  return canBeRidden(state) && isFullCircuit(state) && spareTouches(state, place) <= 0;
}

/** A ride that was swung at and missed, or that came down in no fresh spot. */
export function isBust(state: GameState): boolean {
  const [last, attempt] = [state.routes?.shots.at(-1), state.pitch.leg?.attempt];
  return (
    (last?.kind === 'ride' && last.spots.length === 0) || (attempt?.grade === 'miss' && wouldRide(state, attempt.place))
  );
}

/** Those who have touched the ball and may again, though nobody needs them to. Nobody touches it twice running. */
export function mayTouchAgain(state: GameState): number[] {
  const { routes, pitch } = state;
  if (!routes || pitch.touches.length < 3 || isBust(state)) return [];
  const [waiting, last] = [yetToTouch(state), pitch.touches.at(-1)?.place];
  const mayRide = waiting.length === 0 && canBeRidden(state);
  return crewOf(state).filter(
    (place) => place !== last && !waiting.includes(place) && (mayRide || spareTouches(state, place) > 0),
  );
}

export function mayStillHit(state: GameState): number[] {
  return [...dueToTouch(state), ...mayTouchAgain(state)];
}
