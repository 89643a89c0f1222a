import { lerp } from '../core/geometry';
import { type Grade, GRADES } from './content/difficulties';
import { FT_PER_SECOND_PER_MPH, type Hit } from './flight';
import { PITCH_DISTANCE_FT, SWING } from './tuning';

/** The largest timing error, in ms, that earns each grade. */
export type Windows = Record<Grade, number>;

export function gradeOf(errorMs: number, windows: Windows): Grade | 'miss' {
  return GRADES.find((grade) => Math.abs(errorMs) <= windows[grade]) ?? 'miss';
}

function efficiencyOf(errorMs: number, windows: Windows): number {
  const found = gradeOf(errorMs, windows);
  const grade = found === 'miss' ? 'weak' : found;
  const better = GRADES[GRADES.indexOf(grade) - 1];
  const innerMs = better ? windows[better] : 0;
  const [inner, outer] = SWING.efficiency[grade];
  return lerp(inner, outer, Math.min(1, (Math.abs(errorMs) - innerMs) / (windows[grade] - innerMs)));
}

export interface Contact {
  errorMs: number;
  windows: Windows;
  aimDeg: number;
  batMph: number;
  hand: number;
  pitchMs: number;
}

/** What a swing at the plate does to the ball. Early lifts and pulls, late flattens and slices; nothing is random. */
export function hitFrom({ errorMs, windows, aimDeg, batMph, hand, pitchMs }: Contact): Hit {
  const pitchMph = PITCH_DISTANCE_FT / (pitchMs / 1000) / FT_PER_SECOND_PER_MPH;
  const efficiency = efficiencyOf(errorMs, windows);
  const beyondPerfect = Math.max(0, Math.abs(errorMs) - windows.perfect) / (windows.weak - windows.perfect);
  const lateness = Math.sign(errorMs) * Math.min(1, beyondPerfect);
  return {
    exitMph: efficiency * Math.max(pitchMph, SWING.minPitchMph) + (1 + efficiency) * batMph,
    launchDeg: SWING.launchDeg - lateness * SWING.maxLiftDeg,
    sprayDeg: aimDeg + lateness * SWING.maxPullDeg * hand,
    hand,
  };
}
