import { sum } from '../core/list';
import { boostsOf } from './abilities';
import { BATTERS } from './content/batters';
import { saverOf } from './route-scoring';
import { type GameState, type Player, playerAt, type Tally } from './state';
import { isFullCircuit } from './touches';
import { MAX_POINTS } from './tuning';

function plus(total: number, points: number): number {
  return Math.min(MAX_POINTS.total, total + points);
}

/** Half of a pitch's points are credited by Feet, and half by Mult raised. The rounding goes to the batter. */
function creditPlayers(state: GameState, tally: Tally): void {
  const raised = state.players.map(() => 0);
  const feet = state.players.map((_, place) =>
    sum(state.pitch.touches.map((touch) => (touch.place === place ? touch.feet : 0))),
  );
  let mult = 1;
  for (const { place, feet: extraFt, add, times } of tally.bonuses) {
    const before = mult;
    mult = (mult + add) * times;
    if (place === null) continue;
    if (mult > before) raised[place] = (raised[place] ?? 0) + mult - before;
    feet[place] = (feet[place] ?? 0) + extraFt;
  }
  let remainder = tally.points;
  state.players.forEach((player, place) => {
    const shares = (feet[place] ?? 0) / tally.feet + (raised[place] ?? 0) / sum(raised);
    const points = Math.floor((tally.points * shares) / 2);
    player.points = plus(player.points, points);
    remainder -= points;
  });
  const batter = playerAt(state, state.pitch.batter);
  batter.points = Math.max(0, plus(batter.points, remainder));
}

function countTouches(state: GameState, tally: Tally): void {
  const { batter, homer, rescuer, touches } = state.pitch;
  for (const { place, grade, feet } of touches) {
    const player = playerAt(state, place);
    if (place !== batter) player.relays++;
    if (grade === 'perfect') player.perfects++;
    if (place !== batter || !homer) continue;
    player.homers++;
    player.longestFt = Math.max(player.longestFt, feet);
  }
  if (rescuer !== null) playerAt(state, rescuer).rescues++;
  for (const { kind, place } of tally.bonuses) {
    if (place !== null && (kind === 'flag' || kind === 'sign')) playerAt(state, place)[`${kind}s`]++;
  }
}

function countRoute(state: GameState, { outcome }: Tally): void {
  const { routes, pitch } = state;
  if (!routes) return;
  const [saver, missed] = [saverOf(state), pitch.leg?.attempt?.grade === 'miss' ? pitch.leg.attempt.place : null];
  routes.players = routes.players.map((player, place) => {
    const own = routes.shots.filter((_, index) => pitch.touches[index]?.place === place);
    const weak = pitch.touches.filter((touch) => touch.place === place && touch.grade === 'weak');
    return {
      level: player.level,
      swings: player.swings + own.length + Number(missed === place),
      poorSwings: player.poorSwings + weak.length + Number(missed === place),
      spots: player.spots + sum(own.map(({ spots }) => spots.length)),
      saves: player.saves + Number(saver === place),
      rides: player.rides + (outcome === 'bust' ? 0 : own.filter(({ kind }) => kind === 'ride').length),
    };
  });
}

function chargeOut(state: GameState, batter: Player): void {
  const freeOuts = BATTERS[batter.batter].freeOuts + boostsOf(batter).freeOuts;
  state.pitch.out = batter.freeOutsUsed < freeOuts ? 'free' : 'counted';
  if (state.pitch.out === 'free') batter.freeOutsUsed++;
  else state.inning.outs++;
}

/** Adds a finished pitch to the inning's, the run's and the players' figures. */
export function recordTally(state: GameState, tally: Tally): void {
  const { pitch, inning } = state;
  const swing = pitch.touches[0] ?? pitch.leg?.attempt;
  pitch.tally = tally;
  if (state.terms.drill && swing?.place === 0) state.drillErrorsMs = [...state.drillErrorsMs, swing.errorMs];
  if (!pitch.homer && inning.stage === 'regular') chargeOut(state, playerAt(state, pitch.batter));
  countTouches(state, tally);
  countRoute(state, tally);
  state.streak = tally.points > 0 ? state.streak + 1 : 0;
  if (tally.points === 0) return;
  inning.score = plus(inning.score, tally.points);
  state.score = plus(state.score, tally.points);
  state.bestPitch = Math.max(state.bestPitch, tally.points);
  if (isFullCircuit(state)) state.circuits++;
  creditPlayers(state, tally);
}
