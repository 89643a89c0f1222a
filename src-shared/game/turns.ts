import { distance, stepToward } from '../core/geometry';
import { least } from '../core/list';
import { randomAt } from '../core/random';
import { boostsOf } from './abilities';
import { BOSS_IDS, type BossId } from './content/bosses';
import { spotRuleIdOf } from './content/spot-rules';
import { PLACES } from './input';
import { lessonStepOf } from './lesson';
import { parkOf } from './park';
import { rulesetOf } from './rules';
import { dealSpots } from './spot-deal';
import { bossOf } from './spots';
import { type GameState, playerAt, type Routes, type Spot } from './state';
import type { Terms } from './terms';
import { BOSS_INNINGS, MAX_PINGS, READY_FRAMES, STREAMS } from './tuning';

// What Routes adds between pitches: each turn's spots, the boss, the crew's plan, and waiting for them to be ready.

/** Each place's turn, and then one for all the Gold Balls. */
const TURNS_PER_INNING = PLACES + 1;

export function newRoutes({ batters, endless }: Terms): Routes {
  const players = batters.map((_, place) => {
    return { level: null, swings: 0, poorSwings: 0, spots: endless?.players[place]?.spots ?? 0, saves: 0, rides: 0 };
  });
  return {
    turn: -1,
    rule: null,
    boss: null,
    spots: [],
    pings: [],
    shots: [],
    aimFt: null,
    onTheRun: false,
    ready: null,
    towed: [],
    players,
  };
}

/** The third inning has one, and every second inning after it. None comes back until all have been met. */
export function bossFor(terms: Terms, inning: number): BossId | null {
  const { seed, bosses = [] } = terms;
  const nth = (inning - BOSS_INNINGS.first) / BOSS_INNINGS.every;
  if (nth < 0 || !Number.isInteger(nth) || rulesetOf(terms).id === 'classic') return null;
  const draw = (id: BossId): number => randomAt(seed, STREAMS.bosses, BOSS_IDS.indexOf(id));
  return bosses.toSorted((a, b) => draw(a) - draw(b))[nth % bosses.length] ?? null;
}

function turnOf({ inning, terms }: GameState): number {
  const turn = inning.stage === 'regular' ? Math.floor(inning.thrown / rulesetOf(terms).pitchesPerTurn) : PLACES;
  return (inning.number - 1) * TURNS_PER_INNING + turn;
}

/** In the cage, only the lesson's last step has spots. */
function hasSpots(state: GameState): boolean {
  return !state.terms.drill || (state.terms.drill === 'lesson' && lessonStepOf(state) === 'route');
}

/** Which spots the boss has put out for this pitch. `justFired` is from the pitch before, in this turn. */
function lighted(state: GameState, spots: Spot[], justFired: readonly number[]): Spot[] {
  const { darkens, perchesOn = [] } = bossOf(state);
  // The line runs through the spots themselves, so that half of them are always left.
  const middleX = spots.map(({ x }) => x).sort((a, b) => a - b)[spots.length >> 1] ?? 0;
  const isDark = (spot: Spot, index: number): boolean =>
    darkens === 'oneSide'
      ? spot.x < middleX === (turnOf(state) % 2 === 0)
      : darkens === 'justFired' && justFired.includes(index);
  return spots.map((spot, index) => ({ ...spot, lit: !isDark(spot, index) && !perchesOn.includes(spot.kind) }));
}

/** Deals this turn's spots, or deals them again once a draft may have changed what they should be. */
export function beginTurn(state: GameState): void {
  const { routes, terms, inning } = state;
  if (!routes) return;
  const plain = terms.drill !== null || (terms.firstRun === true && inning.number === 1);
  [routes.turn, routes.pings, routes.towed] = [turnOf(state), [], []];
  [routes.rule, routes.boss] = [plain ? null : spotRuleIdOf(parkOf(terms.park)), bossFor(terms, inning.number)];
  routes.spots = hasSpots(state) ? lighted(state, dealSpots(state, routes.turn), []) : [];
  routes.ready = routes.spots.length > 0 ? [] : null;
}

export function beginRoutedPitch(state: GameState): void {
  const { routes } = state;
  if (!routes) return;
  const justFired = routes.shots.flatMap(({ spots }) => spots);
  [routes.shots, routes.aimFt, routes.onTheRun, routes.ready] = [[], null, false, null];
  if (routes.turn !== turnOf(state) || state.terms.drill) beginTurn(state);
  else routes.spots = lighted(state, routes.spots, justFired);
}

/** Adds a spot to the end of the plan, or takes it out. A number that is no spot's clears the plan. */
export function pingSpot({ routes }: GameState, index: number): void {
  if (!routes) return;
  const others = routes.pings.filter((pinged) => pinged !== index);
  if (index >= routes.spots.length) routes.pings = [];
  else routes.pings = routes.pings.includes(index) ? others : [...others, index].slice(0, MAX_PINGS);
}

/** The places whose players this Set is still waiting for. */
export function notReady({ routes, players, phase, frame, phaseFrame }: GameState): number[] {
  const ready = routes?.ready;
  if (!ready || phase !== 'set' || frame - phaseFrame >= READY_FRAMES) return [];
  return players.flatMap(({ bot }, place) => (bot || ready.includes(place) ? [] : [place]));
}

export function markReady(state: GameState, place: number): void {
  if (state.routes?.ready && notReady(state).includes(place)) state.routes.ready = [...state.routes.ready, place];
}

/** For a player who has just planted a flag. */
export function towSpot(state: GameState, place: number): void {
  const { routes } = state;
  const player = playerAt(state, place);
  const { towFt } = boostsOf(player);
  if (!routes || towFt === 0 || routes.towed.includes(place)) return;
  const nearest = least(routes.spots, (spot) => distance(spot, player));
  routes.spots = routes.spots.map((spot) =>
    spot === nearest ? { ...spot, ...stepToward(spot, player, towFt) } : spot,
  );
  routes.towed = [...routes.towed, place];
}
