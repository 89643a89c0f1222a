import { BATTERS } from './content/batters';
import { DIFFICULTIES } from './content/difficulties';
import { type Perk, PERKS } from './content/perks';
import { type GameState, type Leg, type Player, playerAt } from './state';
import type { Windows } from './swing';
import { ASSIST_WINDOW_SCALE, CREW, RELAY, SCORE } from './tuning';

// A player's figures, with their batter, perks and assists all counted in.

function boost(player: Player, figure: keyof NonNullable<Perk['boosts']>): number {
  let total = 0;
  for (const { id } of player.perks) total += PERKS[id].boosts?.[figure] ?? 0;
  return total;
}

export function batMphOf(player: Player): number {
  return BATTERS[player.batter].batMph + boost(player, 'batMph');
}

export function runFtPerSecondOf(player: Player): number {
  return CREW.runFtPerSecond * BATTERS[player.batter].run * (1 + boost(player, 'run'));
}

export function reachFtOf(player: Player): number {
  return CREW.reachFt * BATTERS[player.batter].reach;
}

export function flagRadiusFtOf(player: Player): number {
  return SCORE.flagRadiusFt * Math.sqrt(1 + boost(player, 'flagArea'));
}

/** The timing windows for this place's next swing, in ms either side of the ball's arrival. */
export function windowsOf(state: GameState, place: number, leg: Leg['kind']): Windows {
  const player = playerAt(state, place);
  const before = leg === 'pitch' ? undefined : state.pitch.touches.findLast((touch) => touch.place !== place);
  const scale =
    BATTERS[player.batter].windows *
    (leg === 'pitch' ? 1 : RELAY.windowScale) *
    (before?.grade === 'perfect' ? BATTERS[playerAt(state, before.place).batter].assistAfterPerfect : 1) *
    (player.assists.wideWindows && !player.bot ? ASSIST_WINDOW_SCALE : 1);
  const { perfect, great, good, weak } = DIFFICULTIES[state.terms.difficulty].windowsMs;
  const widened = Math.min(perfect + boost(player, 'perfectMs'), great - 1);
  return { perfect: widened * scale, great: great * scale, good: good * scale, weak: weak * scale };
}
