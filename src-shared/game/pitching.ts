import { lerp } from '../core/geometry';
import { at } from '../core/list';
import { randomAt } from '../core/random';
import { levelOf } from './abilities';
import { DIFFICULTIES } from './content/difficulties';
import { DELIVERIES, type DeliveryId, type Pitcher, type PitcherId, PITCHERS } from './content/pitchers';
import { NEWEST_RULES, rosterOf, type RulesTerm } from './rules';
import type { GameState } from './state';
import { STREAMS } from './tuning';

const MIDDLE_INNINGS = 3;

/** The pitcher of each of a Full run's five innings. */
export function rotationFor(seed: number, rules: RulesTerm = NEWEST_RULES): PitcherId[] {
  const { pitchers } = rosterOf(rules);
  const draw = (id: PitcherId): number => randomAt(seed, STREAMS.pitchers, pitchers.indexOf(id));
  const drawn = (innings: Pitcher['innings']): PitcherId[] =>
    pitchers.filter((id) => PITCHERS[id].innings === innings).sort((a, b) => draw(a) - draw(b));
  return [at(drawn('opening'), 0), ...drawn('middle').slice(0, MIDDLE_INNINGS), at(drawn('closing'), 0)];
}

export function deliveryFor(pitcher: PitcherId, seed: number, serial: number, rules = NEWEST_RULES): DeliveryId {
  const own: readonly DeliveryId[] = PITCHERS[pitcher].deliveries;
  const met = (): DeliveryId[] =>
    rotationFor(seed, rules)
      .slice(1, 1 + MIDDLE_INNINGS)
      .map((id) => at<DeliveryId>(PITCHERS[id].deliveries, 0));
  const choices = own.length > 0 ? own : met();
  return at(choices, Math.floor(randomAt(seed, STREAMS.delivery, serial) * choices.length));
}

/** How long the current pitch takes to reach the plate. */
export function pitchMs(state: GameState): number {
  const { batter, delivery } = state.pitch;
  return DIFFICULTIES[levelOf(state, batter)].fastballMs * DELIVERIES[delivery].time;
}

/** How long the current wind-up stops at its top. */
export function windupPauseFrames({ terms, pitch }: GameState): number {
  const [fewest, most] = DELIVERIES[pitch.delivery].pauseFrames;
  return Math.round(lerp(fewest, most, randomAt(terms.seed, STREAMS.windup, pitch.serial)));
}
