import { sum } from '../core/list';
import { BATTERS } from './content/batters';
import { PLACES } from './input';
import { type GameState, type Player, playerAt, type Tally } from './state';

/** Half of a pitch's points are credited by Feet, and half by Mult raised. The rounding goes to the batter. */
function creditPlayers(state: GameState, tally: Tally): void {
  const raised = state.players.map(() => 0);
  const feet = state.players.map((_, place) => state.pitch.touches.find((touch) => touch.place === place)?.feet ?? 0);
  let mult = 1;
  for (const { place, feet: extraFt, add, times } of tally.bonuses) {
    const before = mult;
    mult = (mult + add) * times;
    if (place === null) continue;
    raised[place] = (raised[place] ?? 0) + mult - before;
    feet[place] = (feet[place] ?? 0) + extraFt;
  }
  let remainder = tally.points;
  state.players.forEach((player, place) => {
    const shares = (feet[place] ?? 0) / tally.feet + (raised[place] ?? 0) / sum(raised);
    const points = Math.floor((tally.points * shares) / 2);
    player.points += points;
    remainder -= points;
  });
  playerAt(state, state.pitch.batter).points += remainder;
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

function chargeOut(state: GameState, batter: Player): void {
  state.pitch.out = batter.freeOutsUsed < BATTERS[batter.batter].freeOuts ? 'free' : 'counted';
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
  state.streak = tally.points > 0 ? state.streak + 1 : 0;
  if (tally.points === 0) return;
  inning.score += tally.points;
  state.score += tally.points;
  state.bestPitch = Math.max(state.bestPitch, tally.points);
  if (pitch.touches.length === PLACES) state.circuits++;
  creditPlayers(state, tally);
}
