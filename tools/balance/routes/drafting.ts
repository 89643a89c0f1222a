import { HOME } from '@shared/core/geometry';
import { at, least, sum } from '@shared/core/list';
import { boostsOf, windowsOf } from '@shared/game/abilities';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { hasToPick, mayReceive } from '@shared/game/draft';
import { IDLE, type Input, packInput, PLACES } from '@shared/game/input';
import { rulesetOf } from '@shared/game/rules';
import { tallyPitch } from '@shared/game/scoring';
import { dealSpots } from '@shared/game/spot-deal';
import { cloneState, type GameState, playerAt } from '@shared/game/state';
import { OUTS_PER_INNING } from '@shared/game/tuning';
import { chanceWithin } from './odds';
import { likelyAims, type Planner, routeFromAim } from './planner';

/** Each place picks this long after the one before, and sees what they took. */
const THINKING_FRAMES = 75;
/** By the innings that matter most, each player has about this many more Perfects, and spots. */
const GROWTH_PER_INNING = { perfects: 6, spots: 6 };
/** The deals that cards are tried on come from this seed, so that a drafter knows nothing of the run's own. */
const IMAGINED_SEED = 1;

/** Which card of the hand to take, and for whom. */
export type Drafter = (state: GameState, place: number) => { card: number; taker: number };

/** A route is tried with Perfects, so it is scored again with Greats, and the two are blended by the odds. */
function blendedValue(timingMs: readonly number[]): (trial: GameState) => number {
  return (trial) => {
    const { touches } = trial.pitch;
    const chances = touches.map(({ place }, index) =>
      chanceWithin(windowsOf(trial, place, index === 0 ? 'pitch' : 'relay').perfect, at(timingMs, place)),
    );
    const share = sum(chances) / chances.length;
    const plain = cloneState(trial);
    plain.pitch.touches = touches.map((touch) => ({ ...touch, grade: 'great' }));
    return tallyPitch(trial).points ** share * tallyPitch(plain).points ** (1 - share);
  };
}

/** What an inning would score with these perks: one imagined turn for each batter, and the Gold Balls. */
function inningWorth(state: GameState, planner: Planner): number {
  const inningsLeft = Math.max(0, state.terms.innings - state.inning.number) + 0.5;
  const goldBalls = OUTS_PER_INNING - 1 + sum(state.players.map((player) => boostsOf(player).goldBalls));
  const turns = [0, 1, 2, 3, PLACES].map((turn) => {
    const trial = cloneState(state);
    const { routes, pitch } = trial;
    if (!routes) return 0;
    [trial.terms, trial.streak] = [{ ...state.terms, seed: IMAGINED_SEED }, 4];
    [pitch.batter, pitch.gold] = [(turn + state.inning.number) % PLACES, turn === PLACES];
    [routes.spots, routes.boss] = [dealSpots(trial, turn + state.inning.number * (PLACES + 1)), null];
    routes.players = routes.players.map((each) => ({
      ...each,
      spots: each.spots + GROWTH_PER_INNING.spots * inningsLeft,
    }));
    for (const player of trial.players) player.perfects += GROWTH_PER_INNING.perfects * inningsLeft;
    const { points } = routeFromAim(trial, likelyAims(trial, 1)[0] ?? 0, planner);
    return points * (pitch.gold ? goldBalls : rulesetOf(state.terms).pitchesPerTurn);
  });
  return sum(turns);
}

/** Tries each card on imagined deals, for itself or, if `gives`, for any friend. A `sign` of −1 takes the worst. */
export function adaptiveDrafter(timingMs: readonly number[], sign: 1 | -1, gives: boolean): Drafter {
  const planner: Planner = { timingMs, rides: 'judged', value: blendedValue(timingMs) };
  return (state, place) => {
    const cards = playerAt(state, place).hand?.cards ?? [];
    const cost = ({ card, taker }: ReturnType<Drafter>): number => {
      const trial = cloneState(state);
      const player = playerAt(trial, taker);
      if (taker !== place && !mayReceive(player, at(cards, card))) return Infinity;
      player.perks = [...player.perks, { id: at(cards, card), perfectsBefore: player.perfects }];
      return -sign * inningWorth(trial, planner);
    };
    const own = cards.map((_, card) => ({ card, taker: place }));
    const best = least(own, cost) ?? at(own, 0);
    const takers = [0, 1, 2, 3].map((ahead) => ({ card: best.card, taker: (place + ahead) % PLACES }));
    return gives ? (least(takers, cost) ?? best) : best;
  };
}

/** Always takes the card that comes first in one list. */
export function rankingDrafter(ranking: readonly PerkId[]): Drafter {
  return (state, taker) => {
    const cards = [...(playerAt(state, taker).hand?.cards ?? []).entries()];
    return { card: least(cards, ([, id]) => ranking.indexOf(id))?.[0] ?? 0, taker };
  };
}

/** What bots go by, and so what a crew that takes the obvious card does. */
export const BY_APPEAL = (Object.keys(PERKS) as PerkId[]).sort((a, b) => PERKS[b].appeal - PERKS[a].appeal);

export function draftInput(state: GameState, place: number, drafter: Drafter): Input {
  const due = state.frame - state.phaseFrame >= (place + 1) * THINKING_FRAMES;
  if (!due || !hasToPick(playerAt(state, place))) return IDLE;
  const { card, taker } = drafter(state, place);
  return taker === place ? packInput(HOME, 'pick', card) : packInput(HOME, 'give', card + PLACES * taker);
}
