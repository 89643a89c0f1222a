import type { RenderState } from '@shared/bridge/view';
import { clamp } from '@shared/core/geometry';
import { sum } from '@shared/core/list';
import { BOSSES } from '@shared/game/content/bosses';
import type { Grade } from '@shared/game/content/difficulties';
import { PERKS } from '@shared/game/content/perks';
import { SPOT_RULES } from '@shared/game/content/spot-rules';
import { SPOTS } from '@shared/game/content/spots';
import { multAfter } from '@shared/game/scoring';
import type { Bonus, GameState, Pitch } from '@shared/game/state';
import { type Message, message } from '@shared/text/message';
import { isScored, stepsFired } from '../../../scene/timing/tally-pace';

/** More lines than this would run off a small window with large text. */
export const MAX_LINES = 8;

/** A bonus, with any repeats of it for the same player folded in. */
export interface Line extends Bonus {
  copies: number;
}

/** Feet × Mult as it builds: Feet while the ball flies, then Mult one bonus at a time, then the points. */
export interface Count {
  feet: number;
  /** Null until the tally. */
  mult: number | null;
  touches: { place: number; grade: Grade; feet: number }[];
  /** The newest lines, and how many older ones have scrolled away. */
  lines: Line[];
  earlier: number;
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

function touchesOf({ touches, leg }: Pitch, moment: number): Count['touches'] {
  const flown = leg ? clamp((moment - leg.start) / (leg.arrival - leg.start), 0, 1) : 1;
  return touches.map(({ place, grade, feet }, index) => ({
    place,
    grade,
    feet: index === touches.length - 1 ? Math.round(feet * flown) : feet,
  }));
}

export function linesOf(bonuses: readonly Bonus[]): Line[] {
  const lines = new Map<string, Line>();
  for (const bonus of bonuses) {
    const key = [bonus.kind, bonus.place, bonus.echo].join();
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
  return {
    feet: tally.feet - sum(tally.bonuses.slice(fired).map(({ feet }) => feet)),
    mult: multAfter(bonuses),
    touches: touchesOf(state.pitch, Infinity),
    lines: lines.slice(-MAX_LINES),
    earlier: Math.max(0, lines.length - MAX_LINES),
    points: fired > tally.bonuses.length ? tally.points : null,
  };
}

export function countOf({ predicted, confirmed, moment }: RenderState): Count | null {
  if (!isScored(confirmed)) return null;
  if (confirmed.pitch.tally) return talliedCount(confirmed);
  if (predicted.pitch.touches.length === 0) return null;
  const touches = touchesOf(predicted.pitch, moment);
  return { feet: sum(touches.map(({ feet }) => feet)), mult: null, touches, lines: [], earlier: 0, points: null };
}

/** The inning's score, less what a tally has yet to reveal. */
export function revealedScore(state: GameState): number {
  const { inning, pitch } = state;
  const counting = talliedCount(state)?.points === null;
  return inning.score - (counting ? (pitch.tally?.points ?? 0) : 0);
}
