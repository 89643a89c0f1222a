import type { Cue } from './cues';

type Rumble = readonly [strength: number, durationMs: number];

const RUMBLES = {
  perfect: [1, 220],
  great: [0.75, 150],
  good: [0.55, 110],
  weak: [0.35, 80],
  spot: [0.6, 160],
  ride: [1, 320],
  save: [0.8, 240],
  bobble: [0.3, 300],
  bust: [0.9, 500],
} as const satisfies Record<string, Rumble>;

/** A player feels their own touches and the spots that those fire. The whole team feels a bust. */
export function rumbleFor(cue: Cue, place: number | null): Rumble | null {
  if (cue.kind === 'bust') return place === null ? null : RUMBLES.bust;
  if (!('at' in cue && 'place' in cue) || cue.place !== place) return null;
  return RUMBLES[cue.kind === 'contact' ? cue.grade : cue.kind];
}
