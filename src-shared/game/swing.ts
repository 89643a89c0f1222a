import { lerp } from '../core/geometry';
import type { Batter } from './content/batters';
import { type Difficulty, type Grade, GRADES } from './content/difficulties';
import { FT_PER_SECOND_PER_MPH, type Hit } from './flight';
import type { Leg } from './state';
import { PITCH_DISTANCE_FT, RELAY, SWING } from './tuning';

export type Windows = Record<Grade, number>;

/** The timing windows, in ms either side of the ball's arrival. */
export function windowsFor(difficulty: Difficulty, batter: Batter, leg: Leg['kind']): Windows {
  const scale = batter.windows * (leg === 'pitch' ? 1 : RELAY.windowScale);
  const { perfect, great, good, weak } = difficulty.windowsMs;
  return { perfect: perfect * scale, great: great * scale, good: good * scale, weak: weak * scale };
}

export function gradeOf(errorMs: number, windows: Windows): Grade | 'miss' {
  return GRADES.find((grade) => Math.abs(errorMs) <= windows[grade]) ?? 'miss';
}

function efficiencyOf(errorMs: number, grade: Grade, windows: Windows): number {
  const better = GRADES[GRADES.indexOf(grade) - 1];
  const innerMs = better ? windows[better] : 0;
  const [inner, outer] = SWING.efficiency[grade];
  return lerp(inner, outer, (Math.abs(errorMs) - innerMs) / (windows[grade] - innerMs));
}

export interface Contact {
  errorMs: number;
  grade: Grade;
  aimDeg: number;
}

/** What a swing at the plate does to the ball. Early lifts and pulls, late flattens and slices; nothing is random. */
export function hitFrom({ errorMs, grade, aimDeg }: Contact, batter: Batter, difficulty: Difficulty): Hit {
  const windows = windowsFor(difficulty, batter, 'pitch');
  const pitchMph = PITCH_DISTANCE_FT / (difficulty.fastballMs / 1000) / FT_PER_SECOND_PER_MPH;
  const efficiency = efficiencyOf(errorMs, grade, windows);
  const beyondPerfect = Math.max(0, Math.abs(errorMs) - windows.perfect) / (windows.weak - windows.perfect);
  const lateness = Math.sign(errorMs) * beyondPerfect;
  return {
    exitMph: efficiency * Math.max(pitchMph, SWING.minPitchMph) + (1 + efficiency) * batter.batMph,
    launchDeg: SWING.launchDeg - lateness * SWING.maxLiftDeg,
    sprayDeg: aimDeg + lateness * SWING.maxPullDeg * batter.hand,
    hand: batter.hand,
  };
}
