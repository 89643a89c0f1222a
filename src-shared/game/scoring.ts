import { distance } from '../core/geometry';
import { least, sum } from '../core/list';
import { flagRadiusFtOf } from './abilities';
import { BATTERS } from './content/batters';
import { type Effect, PERKS, type TouchFacts } from './content/perks';
import { PLACES } from './input';
import { parkOf } from './park';
import { type Bonus, type GameState, playerAt, type Tally, type Touch } from './state';
import { SCORE } from './tuning';
import { signsAt } from './twists';

function bonus(kind: Bonus['kind'], place: number | null, effect: Effect, echo = false): Bonus {
  return { kind, place, feet: effect.feet ?? 0, add: effect.add ?? 0, times: effect.times ?? 1, echo };
}

/** Whose flag is closest to where the first flight came down, if any is close enough. */
function flagWinner({ players, pitch: { landing } }: GameState): number | undefined {
  return least([...players.entries()], ([, player]) => {
    const feet = player.flag && landing ? distance(player.flag, landing) : Infinity;
    return feet <= flagRadiusFtOf(player) ? feet : Infinity;
  })?.[0];
}

function signHit({ terms, pitch: { leg, serial } }: GameState): { index: number; worth: number } | null {
  const signs = leg?.kind === 'relay' ? signsAt(parkOf(terms.park), leg.arrival, serial) : [];
  const index = signs.findIndex((sign) => leg && sign.worth > 0 && distance(sign, leg.to) <= sign.radiusFt);
  const sign = signs[index];
  return sign ? { index, worth: sign.worth } : null;
}

function flagBonuses(state: GameState): Bonus[] {
  const place = flagWinner(state);
  if (place === undefined) return [];
  const perks = playerAt(state, place).perks.flatMap(({ id }) => {
    const effect = PERKS[id].onFlag;
    return effect ? [bonus(id, place, effect)] : [];
  });
  return [bonus('flag', place, { add: SCORE.mult.flag }), ...perks];
}

/** What one touch's perks fire. An echo fires the previous toucher's perks as if this touch had been theirs. */
function perkBonuses(state: GameState, touch: Touch, index: number, hitSign: boolean): Bonus[] {
  const { touches, gold } = state.pitch;
  const facts: Omit<TouchFacts, 'perfectsSince'> = {
    atBat: index === 0,
    perfect: touch.grade === 'perfect',
    touchesBefore: index,
    touchesAfter: touches.length - 1 - index,
    pastMarkFt: index === 0 ? touch.feet - parkOf(state.terms.park).markFt : 0,
    gold,
    streak: state.streak,
    hitSign: hitSign && index === touches.length - 1,
  };
  const fire = (owner: number): Bonus[] => {
    const { perks, perfects } = playerAt(state, owner);
    return perks.flatMap(({ id, perfectsBefore }) => {
      const effect = PERKS[id].onTouch?.({ ...facts, perfectsSince: perfects - perfectsBefore });
      return effect ? [bonus(id, touch.place, effect, owner !== touch.place)] : [];
    });
  };
  const before = touches[index - 1];
  const echoes = before && playerAt(state, touch.place).perks.some(({ id }) => PERKS[id].echoes);
  return [...(echoes ? fire(before.place) : []), ...fire(touch.place)];
}

/** In the order that the tally fires them: the pitch's own bonuses, the perks in touch order, then the doublers. */
function bonusesOf(state: GameState, signWorth: number): Bonus[] {
  const { batter, homer, gold, touches, rescuer } = state.pitch;
  const { mult, times } = SCORE;
  const rescueMult = rescuer === null ? 0 : BATTERS[playerAt(state, rescuer).batter].rescueMult;
  const earned = (is: boolean, ...made: Parameters<typeof bonus>): Bonus[] => (is ? [bonus(...made)] : []);
  return [
    ...earned(homer, 'homer', batter, { add: mult.homer }),
    ...earned(touches[0]?.grade === 'perfect', 'perfect', batter, { add: mult.perfect }),
    ...flagBonuses(state),
    ...touches.slice(1).map(({ place }) => bonus('relay', place, { add: mult.relay })),
    ...earned(rescueMult > 0, 'rescue', rescuer, { add: rescueMult }),
    ...earned(signWorth > 0, 'sign', touches.at(-1)?.place ?? null, { add: mult.sign * signWorth }),
    ...touches.flatMap((touch, index) => perkBonuses(state, touch, index, signWorth > 0)),
    ...earned(touches.length === PLACES, 'circuit', null, { times: times.circuit }),
    ...earned(gold, 'gold', null, { times: times.gold }),
  ];
}

/** Mult after these bonuses have fired. */
export function multAfter(bonuses: readonly Bonus[]): number {
  return bonuses.reduce((mult, { add, times }) => (mult + add) * times, 1);
}

/** Score = Feet × Mult, for a ball that got over the wall. */
export function tallyPitch(state: GameState): Tally {
  const { touches, homer, over } = state.pitch;
  const flownFt = sum(touches.map((touch) => touch.feet));
  if (!over) {
    const outcome = touches.length > 0 ? 'short' : 'strike';
    return { outcome, feet: flownFt, bonuses: [], mult: 0, points: 0, sign: null };
  }
  const sign = signHit(state);
  const bonuses = bonusesOf(state, sign?.worth ?? 0);
  const [feet, mult] = [flownFt + sum(bonuses.map((each) => each.feet)), multAfter(bonuses)];
  return {
    outcome: homer ? 'homer' : 'rescued',
    feet,
    bonuses,
    mult,
    points: Math.round(feet * mult),
    sign: sign?.index ?? null,
  };
}

/** Places from the one who added most to the one who added least. */
export function rankPlaces(state: GameState): number[] {
  return [...state.players.keys()].sort((a, b) => playerAt(state, b).points - playerAt(state, a).points || a - b);
}
