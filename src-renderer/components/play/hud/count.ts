import type { Picture } from '@shared/bridge/view';
import { clamp } from '@shared/core/geometry';
import { sum } from '@shared/core/list';
import type { Grade } from '@shared/game/content/difficulties';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { multAfter } from '@shared/game/scoring';
import type { Bonus, GameState, Pitch } from '@shared/game/state';
import { type Message, message } from '@shared/text/message';
import { stepsFired } from '../../../scene/timing/tally-pace';

/** Feet × Mult as it builds: Feet while the ball flies, then Mult one bonus at a time, then the points. */
export interface Count {
  feet: number;
  /** Null until the tally. */
  mult: number | null;
  touches: { place: number; grade: Grade; feet: number }[];
  bonuses: Bonus[];
  points: number | null;
}

function isPerk(kind: Bonus['kind']): kind is PerkId {
  return kind in PERKS;
}

export function bonusName(kind: Bonus['kind']): Message {
  return message(isPerk(kind) ? `perk.${kind}` : `play.bonus.${kind}`);
}

function touchesOf({ touches, leg }: Pitch, moment: number): Count['touches'] {
  const flown = leg ? clamp((moment - leg.start) / (leg.arrival - leg.start), 0, 1) : 1;
  return touches.map(({ place, grade, feet }, index) => ({
    place,
    grade,
    feet: index === touches.length - 1 ? Math.round(feet * flown) : feet,
  }));
}

/** The count of a confirmed tally, some frames after it began. A ball that scored nothing has none. */
export function talliedCount(pitch: Pitch, frames: number): Count | null {
  const { tally } = pitch;
  if (!tally || tally.points === 0) return null;
  const fired = stepsFired(tally, frames);
  const bonuses = tally.bonuses.slice(0, fired);
  const points = fired > tally.bonuses.length ? tally.points : null;
  return { feet: tally.feet, mult: multAfter(bonuses), touches: touchesOf(pitch, Infinity), bonuses, points };
}

export function countOf({ predicted, confirmed, moment }: Picture): Count | null {
  if (confirmed.pitch.tally) return talliedCount(confirmed.pitch, confirmed.frame - confirmed.phaseFrame);
  if (predicted.pitch.touches.length === 0) return null;
  const touches = touchesOf(predicted.pitch, moment);
  return { feet: sum(touches.map(({ feet }) => feet)), mult: null, touches, bonuses: [], points: null };
}

/** The inning's score, less what a tally has yet to reveal. */
export function revealedScore({ inning, pitch, frame, phaseFrame }: GameState): number {
  const counting = talliedCount(pitch, frame - phaseFrame)?.points === null;
  return inning.score - (counting ? (pitch.tally?.points ?? 0) : 0);
}
