import { distance } from '../core/geometry';
import { least, sum } from '../core/list';
import { PARKS } from './content/parks';
import { signAt } from './field';
import { PLACES } from './input';
import { type Bonus, type GameState, playerAt, type Tally } from './state';
import { SCORE } from './tuning';

function adding(kind: keyof typeof SCORE.mult, place: number): Bonus {
  return { kind, place, add: SCORE.mult[kind], times: 1 };
}

function multiplying(kind: keyof typeof SCORE.times): Bonus {
  return { kind, place: null, add: 0, times: SCORE.times[kind] };
}

/** Whose flag is closest to where the first flight came down, if any is close enough. */
function flagWinner({ players, pitch: { landing } }: GameState): number | undefined {
  return least([...players.keys()], (place) => {
    const flag = players[place]?.flag;
    const feet = flag && landing ? distance(flag, landing) : Infinity;
    return feet <= SCORE.flagRadiusFt ? feet : Infinity;
  });
}

/** In the order that the tally fires them. */
function bonusesOf(state: GameState, sign: number | null): Bonus[] {
  const { batter, homer, gold, touches } = state.pitch;
  const [flag, last] = [flagWinner(state), touches.at(-1)];
  const bonuses: Bonus[] = [];
  if (homer) bonuses.push(adding('homer', batter));
  if (touches[0]?.grade === 'perfect') bonuses.push(adding('perfect', batter));
  if (flag !== undefined) bonuses.push(adding('flag', flag));
  for (const touch of touches.slice(1)) bonuses.push(adding('relay', touch.place));
  if (sign !== null && last) bonuses.push(adding('sign', last.place));
  if (touches.length === PLACES) bonuses.push(multiplying('circuit'));
  if (gold) bonuses.push(multiplying('gold'));
  return bonuses;
}

/** Mult after these bonuses have fired. */
export function multAfter(bonuses: readonly Bonus[]): number {
  return bonuses.reduce((mult, bonus) => (mult + bonus.add) * bonus.times, 1);
}

/** Score = Feet × Mult, for a ball that got over the wall. */
export function tallyPitch(state: GameState): Tally {
  const { touches, homer, over, leg } = state.pitch;
  const feet = sum(touches.map((touch) => touch.feet));
  if (!over) {
    return { outcome: touches.length > 0 ? 'short' : 'strike', feet, bonuses: [], mult: 0, points: 0, sign: null };
  }
  const sign = leg?.kind === 'relay' ? signAt(PARKS[state.terms.park], leg.to) : null;
  const bonuses = bonusesOf(state, sign);
  const mult = multAfter(bonuses);
  return { outcome: homer ? 'homer' : 'rescued', feet, bonuses, mult, points: Math.round(feet * mult), sign };
}

/** Half of a pitch's points are credited by Feet hit, and half by Mult added. The rounding goes to the batter. */
function creditPlayers(state: GameState, tally: Tally): void {
  const added = sum(tally.bonuses.map((bonus) => bonus.add));
  let remainder = tally.points;
  state.players.forEach((player, place) => {
    const feet = state.pitch.touches.find((touch) => touch.place === place)?.feet ?? 0;
    const add = sum(tally.bonuses.filter((bonus) => bonus.place === place).map((bonus) => bonus.add));
    const share = Math.floor((tally.points * (feet / tally.feet + add / added)) / 2);
    player.points += share;
    remainder -= share;
  });
  playerAt(state, state.pitch.batter).points += remainder;
}

/** Adds a finished pitch to the inning's, the run's and the players' figures. */
export function recordTally(state: GameState, tally: Tally): void {
  const { pitch, inning } = state;
  pitch.tally = tally;
  if (!pitch.homer && inning.stage === 'regular') inning.outs++;
  if (pitch.homer) playerAt(state, pitch.batter).homers++;
  for (const { place, grade } of pitch.touches) {
    if (place !== pitch.batter) playerAt(state, place).relays++;
    if (grade === 'perfect') playerAt(state, place).perfects++;
  }
  if (tally.points === 0) return;
  inning.score += tally.points;
  state.score += tally.points;
  state.bestPitch = Math.max(state.bestPitch, tally.points);
  if (pitch.touches.length === PLACES) state.circuits++;
  creditPlayers(state, tally);
}

/** Places from the one who added most to the one who added least. */
export function rankPlaces(state: GameState): number[] {
  return [...state.players.keys()].sort((a, b) => playerAt(state, b).points - playerAt(state, a).points || a - b);
}
