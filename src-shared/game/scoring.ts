import { distance } from '../core/geometry';
import { at, least, sum } from '../core/list';
import { flagRadiusFtOf, teamBoost } from './abilities';
import { BATTERS } from './content/batters';
import type { TouchFacts } from './content/effects';
import { PERKS } from './content/perks';
import { parkOf } from './park';
import { bonus, routeBonuses } from './route-scoring';
import { type Bonus, type GameState, playerAt, type Tally } from './state';
import { factsOf } from './touch-facts';
import { isBust, isFullCircuit } from './touches';
import { MAX_POINTS, SCORE } from './tuning';
import { signsAt } from './twists';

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
function perkBonuses(state: GameState, facts: TouchFacts): Bonus[] {
  const { touches } = state.pitch;
  const index = facts.touchesBefore;
  const touch = at(touches, index);
  const fire = (owner: number): Bonus[] => {
    const { perks, perfects } = playerAt(state, owner);
    return perks.flatMap(({ id, perfectsBefore }) => {
      const effect = PERKS[id][facts.riding ? 'onRide' : 'onTouch']?.({
        ...facts,
        perfectsSince: perfects - perfectsBefore,
      });
      return effect ? [bonus(id, touch.place, effect, owner !== touch.place)] : [];
    });
  };
  const before = touches[index - 1];
  const echoes = before && playerAt(state, touch.place).perks.some(({ id }) => PERKS[id].echoes);
  return [...(echoes ? fire(before.place) : []), ...fire(touch.place)];
}

/** In the order that the tally fires them: the pitch's own bonuses, the perks in touch order, the route's, then the doublers. */
function bonusesOf(state: GameState, signWorth: number): Bonus[] {
  const { batter, homer, gold, touches, rescuer } = state.pitch;
  const { mult, times } = SCORE;
  const rescueMult = rescuer === null ? 0 : BATTERS[playerAt(state, rescuer).batter].rescueMult;
  const facts = touches.map((_, index) => factsOf(state, index, signWorth > 0));
  const earned = (is: boolean, ...made: Parameters<typeof bonus>): Bonus[] => (is ? [bonus(...made)] : []);
  return [
    ...earned(homer, 'homer', batter, { add: mult.homer }),
    ...earned(touches[0]?.grade === 'perfect', 'perfect', batter, { add: mult.perfect }),
    ...flagBonuses(state),
    ...touches.slice(1).map(({ place }) => bonus('relay', place, { add: mult.relay })),
    ...earned(rescueMult > 0, 'rescue', rescuer, { add: rescueMult }),
    ...earned(signWorth > 0, 'sign', touches.at(-1)?.place ?? null, { add: mult.sign * signWorth }),
    ...facts.flatMap((each) => perkBonuses(state, each)),
    ...routeBonuses(state, facts),
    ...earned(isFullCircuit(state), 'circuit', null, { times: times.circuit }),
    ...earned(gold, 'gold', null, { times: times.gold }),
    ...earned(isBust(state), 'insurance', null, { times: times.insured }),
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
  const bust = isBust(state);
  if (!over || (bust && teamBoost(state, 'insured') === 0)) {
    const outcome = bust ? 'bust' : touches.length > 0 ? 'short' : 'strike';
    return { outcome, feet: flownFt, bonuses: [], mult: 0, points: 0, sign: null };
  }
  const sign = signHit(state);
  const bonuses = bonusesOf(state, sign?.worth ?? 0);
  const [feet, mult] = [flownFt + sum(bonuses.map((each) => each.feet)), multAfter(bonuses)];
  return {
    outcome: bust ? 'bust' : homer ? 'homer' : 'rescued',
    feet,
    bonuses,
    mult,
    points: Math.min(MAX_POINTS.pitch, Math.round(feet * mult)),
    sign: sign?.index ?? null,
  };
}

/** Places from the one who added most to the one who added least. */
export function rankPlaces(state: GameState): number[] {
  return [...state.players.keys()].sort((a, b) => playerAt(state, b).points - playerAt(state, a).points || a - b);
}
