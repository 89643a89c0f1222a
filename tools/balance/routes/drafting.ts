import { HOME, lerp } from '@shared/core/geometry';
import { at, least, sum } from '@shared/core/list';
import { teamBoost, windowsOf } from '@shared/game/abilities';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { hasToPick, mayReceive } from '@shared/game/draft';
import { regularPitchesOf } from '@shared/game/innings';
import { IDLE, type Input, packInput, PLACES } from '@shared/game/input';
import { familyCount } from '@shared/game/perk-sets';
import { tallyPitch } from '@shared/game/scoring';
import { dealSpots } from '@shared/game/spot-deal';
import { cloneState, type GameState, type Player, playerAt } from '@shared/game/state';
import { DRAFT, OUTS_PER_INNING, PERK_SET } from '@shared/game/tuning';
import { USUAL_GAIN } from './cards';
import { chanceWithin } from './odds';
import { likelyAims, type Planner, routeFromAim } from './planner';

/** Each place picks this long after the one before, and sees what they took. */
const THINKING_FRAMES = 75;
/** By the innings that matter most, each player has about this many more Perfects, and spots. */
const GROWTH_PER_INNING = { perfects: 6, spots: 6 };
/** A few imagined deals are a noisy guide, so what they say is blended with what the card usually adds. */
const TRUST_IN_TRIAL = 0.4;
const PAIR_WORTH = 0.45;
const GIVING_MARGIN = 0.05;
/** The deals that cards are tried on come from this seed, so that a drafter knows nothing of the run's own. */
const IMAGINED_SEED = 1;
const IMAGINED_DEALS = { regular: [0, 1, 2, 3], gold: [4, 6], each: 8 };

/** Which card of the hand to take, and for whom. */
interface Choice {
  card: number;
  taker: number;
}
export type Drafter = (state: GameState, place: number) => Choice;

/** A route is scored with Perfects, which land on the first fielder's flag, and with Greats. The odds blend the two. */
function blendedValue(timingMs: readonly number[]): (trial: GameState) => number {
  return (trial) => {
    const { touches } = trial.pitch;
    const chances = touches.map(({ place }, index) =>
      chanceWithin(windowsOf(trial, place, index === 0 ? 'pitch' : 'relay').perfect, at(timingMs, place)),
    );
    const share = sum(chances) / chances.length;
    const plain = cloneState(trial);
    plain.pitch.touches = touches.map((touch) => ({ ...touch, grade: 'great' }));
    const exact = cloneState(trial);
    if (touches[1]) playerAt(exact, touches[1].place).flag = trial.pitch.landing;
    return tallyPitch(exact).points ** share * tallyPitch(plain).points ** (1 - share);
  };
}

/** The logarithm of what one ball pays on an imagined deal. */
function logPoints(state: GameState, deal: number, gold: boolean, planner: Planner): number {
  const inningsLeft = Math.max(0, state.terms.innings - state.inning.number) + 0.5;
  const trial = cloneState(state);
  const { routes, pitch } = trial;
  if (!routes) return 0;
  [trial.terms, trial.streak] = [{ ...state.terms, seed: IMAGINED_SEED }, 4];
  [pitch.batter, pitch.gold] = [deal % PLACES, gold];
  [routes.spots, routes.boss] = [dealSpots(trial, deal + IMAGINED_DEALS.each * state.inning.number), null];
  routes.players = routes.players.map((each) => ({
    ...each,
    spots: each.spots + GROWTH_PER_INNING.spots * inningsLeft,
  }));
  for (const player of trial.players) player.perfects += GROWTH_PER_INNING.perfects * inningsLeft;
  return Math.log(1 + routeFromAim(trial, likelyAims(trial, 1)[0] ?? 0, planner).points);
}

/** About what an inning would score with these perks. */
function inningWorth(state: GameState, planner: Planner): number {
  const typical = (deals: number[], gold: boolean): number =>
    Math.exp(sum(deals.map((deal) => logPoints(state, deal, gold, planner))) / deals.length);
  const goldBalls = OUTS_PER_INNING / 2 + teamBoost(state, 'goldBalls');
  return (
    regularPitchesOf(state.terms) * typical(IMAGINED_DEALS.regular, false) +
    goldBalls * typical(IMAGINED_DEALS.gold, true)
  );
}

/** What this card adds by completing a set, or by leaving one a card short, which is worth `pairShare` of that. */
function setGainOf(player: Player, id: PerkId, pairShare: number): number {
  const lacking = PERK_SET.cards - (familyCount(player, PERKS[id].family) % PERK_SET.cards);
  return Math.log(PERK_SET.times) * (lacking === 1 ? 1 : lacking === 2 ? pairShare : 0);
}

/** Tries each card on imagined deals, and hands it to a friend who collects its family. A `sign` of −1 takes the worst. */
export function adaptiveDrafter(timingMs: readonly number[], sign: 1 | -1): Drafter {
  const planner: Planner = { timingMs, rides: 'judged', value: blendedValue(timingMs) };
  return (state, place) => {
    const cards = playerAt(state, place).hand?.cards ?? [];
    const before = inningWorth(state, planner);
    const picksLeft = state.terms.innings - state.inning.number + 1;
    const choices = cards.flatMap((id, card) => {
      const trial = cloneState(state);
      const player = playerAt(trial, place);
      player.perks = [...player.perks, { id, perfectsBefore: player.perfects }];
      const setGain = setGainOf(playerAt(state, place), id, 0);
      const gain = lerp(USUAL_GAIN[id], Math.log(inningWorth(trial, planner) / before) - setGain, TRUST_IN_TRIAL);
      return state.players.flatMap((friend, taker) => {
        const hasRoom = friend.perks.length + picksLeft - Number(!hasToPick(friend)) < DRAFT.slots;
        if (taker !== place && (sign < 0 || !hasRoom || !mayReceive(friend, id))) return [];
        const margin = taker === place ? 0 : GIVING_MARGIN;
        return [
          { card, taker, gain: sign * (gain + setGainOf(friend, id, PAIR_WORTH * Number(picksLeft > 1))) - margin },
        ];
      });
    });
    return least(choices, ({ gain }) => -gain) ?? { card: 0, taker: place };
  };
}

/** Always takes the card that comes first in one list. */
export function rankingDrafter(ranking: readonly PerkId[]): Drafter {
  return (state, taker) => {
    const cards = [...(playerAt(state, taker).hand?.cards ?? []).entries()];
    return { card: least(cards, ([, id]) => ranking.indexOf(id))?.[0] ?? 0, taker };
  };
}

export function draftInput(state: GameState, place: number, drafter: Drafter): Input {
  const due = state.frame - state.phaseFrame >= (place + 1) * THINKING_FRAMES;
  if (!due || !hasToPick(playerAt(state, place))) return IDLE;
  const { card, taker } = drafter(state, place);
  return taker === place ? packInput(HOME, 'pick', card) : packInput(HOME, 'give', card + PLACES * taker);
}
