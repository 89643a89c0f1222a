import { boostsOf, levelOf } from './abilities';
import { DIFFICULTIES } from './content/difficulties';
import type { Effect, TouchFacts } from './content/effects';
import { SPOTS } from './content/spots';
import { bossOf, spotRuleOf } from './spots';
import { type Bonus, type GameState, playerAt } from './state';
import { firedBy } from './touch-facts';
import { PERK_SET, SCORE } from './tuning';

export function bonus(kind: Bonus['kind'], place: number | null, effect: Effect, echo = false): Bonus {
  return { kind, place, feet: effect.feet ?? 0, add: effect.add ?? 0, times: effect.times ?? 1, echo };
}

/** Whoever hit the ball on after a friend's bobble. */
export function saverOf({ routes, pitch }: GameState): number | undefined {
  const bobble = routes?.shots.findIndex(({ kind }) => kind === 'bobble') ?? -1;
  return bobble < 0 ? undefined : pitch.touches[bobble + 1]?.place;
}

function shotBonuses(state: GameState, place: number, facts: TouchFacts): Bonus[] {
  const { rule, boss, shots = [] } = state.routes ?? {};
  const { encores, sets } = boostsOf(playerAt(state, place));
  const [ruled, bossed] = [spotRuleOf(state).onTouch?.(facts), bossOf(state).onTouch?.(facts)];
  return [
    ...firedBy(state, shots[facts.touchesBefore]).flatMap(({ kind }) =>
      Array.from({ length: 1 + encores }, (_, repeat) => bonus(kind, place, SPOTS[kind].effect, repeat > 0)),
    ),
    ...(rule && ruled ? [bonus(rule, place, ruled)] : []),
    ...(boss && bossed ? [bonus(boss, place, bossed)] : []),
    ...(facts.riding
      ? [bonus('ride', place, { times: SCORE.times.ride })]
      : Array.from({ length: sets }, () => bonus('set', place, { times: PERK_SET.times }))),
  ];
}

/** What the route itself pays, touch by touch; then the price of a save, and the reward for harder timing. */
export function routeBonuses(state: GameState, facts: readonly TouchFacts[]): Bonus[] {
  const { touches } = state.pitch;
  if (!state.routes) return [];
  const saver = saverOf(state);
  const free = saver !== undefined && boostsOf(playerAt(state, saver)).freeSaves > 0;
  const pay = touches.reduce((times, { place }) => times * DIFFICULTIES[levelOf(state, place)].touchPay, 1);
  return [
    ...facts.flatMap((each, index) => shotBonuses(state, touches[index]?.place ?? 0, each)),
    ...(saver === undefined ? [] : [bonus('save', saver, { times: free ? 1 : SCORE.times.save })]),
    ...(pay > 1 ? [bonus('level', null, { times: Math.round(pay * 100) / 100 })] : []),
  ];
}
