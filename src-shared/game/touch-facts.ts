import { bearing, distance, HOME, turnBetween } from '../core/geometry';
import { at } from '../core/list';
import type { FiredSpot, TouchFacts } from './content/effects';
import { parkOf } from './park';
import { crossesGeyser } from './spots';
import type { GameState, Shot } from './state';

export function firedBy({ routes }: GameState, shot: Shot | undefined): FiredSpot[] {
  return (shot?.spots ?? []).map((index) => {
    const { kind, featured } = at(routes?.spots ?? [], index);
    return { kind, featured, number: index + 1 };
  });
}

/** What perks, the park's rule and the boss are told of one of this pitch's touches. */
export function factsOf(state: GameState, index: number, hitSign: boolean): TouchFacts {
  const { touches, gold, homer } = state.pitch;
  const { place, grade, feet } = at(touches, index);
  const shots = state.routes?.shots ?? [];
  const [shot, from, before] = [shots[index], shots[index - 1]?.to, shots[index - 2]?.to ?? HOME];
  return {
    atBat: index === 0,
    perfect: grade === 'perfect',
    touchesBefore: index,
    touchesAfter: touches.length - 1 - index,
    pastMarkFt: index === 0 ? feet - parkOf(state.terms.park).markFt : 0,
    gold,
    streak: state.streak,
    perfectsSince: 0,
    hitSign: hitSign && index === touches.length - 1,
    short: !homer,
    feet,
    spot: firedBy(state, shot)[0],
    spotsBefore: shots.slice(0, index).flatMap((earlier) => firedBy(state, earlier)),
    spotsInRun: state.routes?.players[place]?.spots ?? 0,
    bendDeg: shot && from ? Math.abs(turnBetween(bearing(before, from), bearing(from, shot.to))) : 0,
    inward: shot && from ? distance(HOME, shot.to) < distance(HOME, from) : false,
    overGeyser: shot && from ? crossesGeyser(state, from, shot.to) : false,
    riding: shot?.kind === 'ride',
  };
}
