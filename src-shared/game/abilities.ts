import { sum } from '../core/list';
import { BATTERS } from './content/batters';
import { DIFFICULTIES, type DifficultyId } from './content/difficulties';
import { type Boosts, BOOSTS } from './content/effects';
import { PERKS } from './content/perks';
import { setsOf } from './perk-sets';
import { type GameState, type Leg, type Player, playerAt } from './state';
import type { Windows } from './swing';
import { ASSIST_WINDOW_SCALE, CREW, RELAY, RIDE, SCORE } from './tuning';

// A player's figures, with their batter, perks and assists all counted in.

type Totals = Boosts & { wantsLast: boolean; sets: number };

/** Asked for on every predicted frame. A player's list of perks is replaced and never changed, so it can be the key. */
const totals = new WeakMap<Player['perks'], Totals>();

export function boostsOf({ perks }: Player): Totals {
  const known = totals.get(perks);
  if (known) return known;
  const sums = BOOSTS.map((figure) => [figure, sum(perks.map(({ id }) => PERKS[id].boosts?.[figure] ?? 0))]);
  const boosts = {
    ...(Object.fromEntries(sums) as Boosts),
    sets: setsOf({ perks }),
    wantsLast: perks.some(({ id }) => PERKS[id].wantsLast),
  };
  totals.set(perks, boosts);
  return boosts;
}

export function teamBoost({ players }: GameState, figure: keyof Boosts): number {
  return sum(players.map((player) => boostsOf(player)[figure]));
}

/** The difficulty of this place's timing. A bot has the table's. */
export function levelOf({ routes, terms, players }: GameState, place: number): DifficultyId {
  return (players[place]?.bot ? null : routes?.players[place]?.level) ?? terms.difficulty;
}

export function wantsLast(player: Player): boolean {
  return boostsOf(player).wantsLast;
}

export function batMphOf(player: Player): number {
  return BATTERS[player.batter].batMph + boostsOf(player).batMph;
}

export function runFtPerSecondOf(player: Player): number {
  return CREW.runFtPerSecond * BATTERS[player.batter].run * (1 + boostsOf(player).run);
}

export function reachFtOf(player: Player): number {
  return CREW.reachFt * BATTERS[player.batter].reach * (1 + boostsOf(player).reach);
}

export function flagRadiusFtOf(player: Player): number {
  return SCORE.flagRadiusFt * Math.sqrt(1 + boostsOf(player).flagArea);
}

/** The timing windows for this place's next swing, in ms either side of the ball's arrival. */
export function windowsOf(state: GameState, place: number, leg: Leg['kind']): Windows {
  const player = playerAt(state, place);
  const before = leg === 'pitch' ? undefined : state.pitch.touches.findLast((touch) => touch.place !== place);
  const scale =
    BATTERS[player.batter].windows *
    (leg === 'pitch' ? 1 : RELAY.windowScale) *
    (before?.grade === 'perfect' ? BATTERS[playerAt(state, before.place).batter].assistAfterPerfect : 1) *
    (player.assists.wideWindows && !player.bot ? ASSIST_WINDOW_SCALE : 1) *
    (state.routes?.onTheRun ? RIDE.onTheRunWindows : 1) *
    (1 + boostsOf(player).windows);
  const { perfect, great, good, weak } = DIFFICULTIES[levelOf(state, place)].windowsMs;
  const widened = Math.min(perfect + boostsOf(player).perfectMs, great - 1);
  return { perfect: widened * scale, great: great * scale, good: good * scale, weak: weak * scale };
}
