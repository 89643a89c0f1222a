import type { RenderState } from '@shared/bridge/view';
import { clamp } from '@shared/core/geometry';
import { sum } from '@shared/core/list';
import { BOSSES } from '@shared/game/content/bosses';
import type { Grade } from '@shared/game/content/difficulties';
import { PERKS } from '@shared/game/content/perks';
import { SPOT_RULES } from '@shared/game/content/spot-rules';
import { type SpotKind, SPOTS } from '@shared/game/content/spots';
import { multAfter } from '@shared/game/scoring';
import type { Bonus, GameState } from '@shared/game/state';
import { firedBy } from '@shared/game/touch-facts';
import { type Message, message } from '@shared/text/message';
import { isScored, stepsFired } from '../../../scene/timing/tally-pace';

/** More lines than these would run off the window, and off a small one with large text. */
export const MAX_LINES = 14;
const MAX_CRAMPED_LINES = 8;
const MAX_TOUCHES = 5;

/** A bonus, with any repeats of it for the same player folded in. */
export interface Line extends Bonus {
  copies: number;
  /** It is left out where there is little room. */
  minor?: boolean;
}

/** Feet × Mult as it builds: Feet while the ball flies, then Mult one bonus at a time, then the points. */
export interface Count {
  feet: number;
  /** Null until the tally. */
  mult: number | null;
  /** The newest, each with its place among them all and the spots that it fires. */
  touches: { index: number; place: number; grade: Grade | 'bobble'; feet: number; spots: SpotKind[] }[];
  /** The lines that matter most, in the order that they fired, and how many others there are. */
  lines: Line[];
  smaller: number;
  points: number | null;
}

function isIn<Id extends string>(content: Record<Id, unknown>, kind: string): kind is Id {
  return kind in content;
}

export function bonusName(kind: Bonus['kind']): Message {
  if (isIn(PERKS, kind)) return message(`perk.${kind}`);
  if (isIn(SPOTS, kind)) return message(`spot.${kind}`);
  if (isIn(SPOT_RULES, kind)) return message(`spotRule.${kind}`);
  return message(isIn(BOSSES, kind) ? `boss.${kind}` : `play.bonus.${kind}`);
}

function touchesOf(state: GameState, moment: number): Count['touches'] {
  const [{ touches, leg }, shots] = [state.pitch, state.routes?.shots ?? []];
  const flown = leg ? clamp((moment - leg.start) / (leg.arrival - leg.start), 0, 1) : 1;
  return touches.map(({ place, grade, feet }, index) => ({
    index,
    place,
    grade: shots[index]?.kind === 'bobble' ? 'bobble' : grade,
    spots: firedBy(state, shots[index]).map(({ kind }) => kind),
    feet: index === touches.length - 1 ? Math.round(feet * flown) : feet,
  }));
}

export function lineKey({ kind, place, echo }: Bonus): string {
  return [kind, place, echo].join();
}

export function linesOf(bonuses: readonly Bonus[]): Line[] {
  const lines = new Map<string, Line>();
  for (const bonus of bonuses) {
    const key = lineKey(bonus);
    const { feet, add, times, copies } = lines.get(key) ?? { feet: 0, add: 0, times: 1, copies: 0 };
    lines.set(key, {
      ...bonus,
      feet: feet + bonus.feet,
      add: add + bonus.add,
      times: times * bonus.times,
      copies: copies + 1,
    });
  }
  return [...lines.values()];
}

/** The lines without which the score would differ most. A boss's or a save's penalty always stays, since it needs explaining. */
function weightiest(lines: Line[], bonuses: readonly Bonus[], feet: number): Line[] {
  if (lines.length <= MAX_CRAMPED_LINES) return lines;
  const points = feet * multAfter(bonuses);
  const weightOf = (line: Line): number => {
    if (line.times < 1 && !isIn(PERKS, line.kind)) return Number.MAX_VALUE;
    const others = bonuses.filter((bonus) => lineKey(bonus) !== lineKey(line));
    return Math.abs(Math.log(points / ((feet - line.feet) * multAfter(others))));
  };
  const ranked = lines.map((line) => ({ line, weight: weightOf(line) })).sort((a, b) => b.weight - a.weight);
  return lines.flatMap((line) => {
    const rank = ranked.findIndex((each) => each.line === line);
    return rank < MAX_LINES ? [{ ...line, minor: rank >= MAX_CRAMPED_LINES }] : [];
  });
}

export function lineWorth({ feet, add, times }: Line): Message {
  if (feet > 0) return message('play.bonus.feet', { feet });
  return add === 0 ? message('play.bonus.times', { times }) : message('play.bonus.add', { add });
}

/** The count of a confirmed tally, as far as it has got. A ball that scored nothing has none. */
function talliedCount(state: GameState): Count | null {
  const { tally } = state.pitch;
  if (!tally || tally.points === 0) return null;
  const fired = stepsFired(state);
  const bonuses = tally.bonuses.slice(0, fired);
  const lines = linesOf(bonuses);
  const feet = tally.feet - sum(tally.bonuses.slice(fired).map((bonus) => bonus.feet));
  return {
    feet,
    mult: multAfter(bonuses),
    touches: [],
    lines: weightiest(lines, bonuses, feet),
    smaller: Math.max(0, lines.length - MAX_LINES),
    points: fired > tally.bonuses.length ? tally.points : null,
  };
}

export function countOf({ predicted, confirmed, moment }: RenderState): Count | null {
  if (!isScored(confirmed)) return null;
  if (confirmed.pitch.tally) return talliedCount(confirmed);
  if (predicted.pitch.touches.length === 0) return null;
  const touches = touchesOf(predicted, moment);
  const feet = sum(touches.map((touch) => touch.feet));
  return { feet, mult: null, touches: touches.slice(-MAX_TOUCHES), lines: [], smaller: 0, points: null };
}

/** The inning's score, less what a tally has yet to reveal. */
export function revealedScore(state: GameState): number {
  const { inning, pitch } = state;
  const counting = talliedCount(state)?.points === null;
  return inning.score - (counting ? (pitch.tally?.points ?? 0) : 0);
}
