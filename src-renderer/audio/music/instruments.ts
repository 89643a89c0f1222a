// What each instrument sounds like, as settings for Tone's synthesizers. `sampling.ts` records them.

/** Attack and decay in seconds, and the level that is sustained. */
export type Shape = readonly [attack: number, decay: number, sustain: number];

type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | readonly number[];

/** A wave, or the strengths of its harmonics, through a low-pass filter that `sweep` opens by `octaves` from `hz`. */
interface Filtered {
  kind: 'wave';
  wave: Wave;
  hz: number;
  octaves?: number;
  sweep?: Shape;
  q?: number;
  semitones?: number;
}

/** An FM voice's `depth` dies away over `fade` seconds. A drum's pitch falls to `hz` from `drop` times as high. */
export type Voice = { shape: Shape; db?: number } & (
  | Filtered
  | { kind: 'fm'; ratio: number; depth: number; fade: number }
  | { kind: 'drum'; hz: number; drop: number }
  | { kind: 'noise'; filter: 'highpass' | 'bandpass'; hz: number; q?: number }
);

export interface Instrument {
  voices: Voice[];
  /** How long a note takes to fade once it is let go. A drum has none, and rings to its end. */
  releaseSeconds?: number;
  vibrato?: { hz: number; depth: number };
}

/** With a sharp copy and a flat one. They are softer, since at equal strength they would beat down to silence. */
function ensemble(voice: Voice & Filtered): Voice[] {
  return [voice, { ...voice, semitones: 0.11, db: -9 }, { ...voice, semitones: -0.07, db: -10 }];
}

// prettier-ignore
const TABLE = {
  organ: { releaseSeconds: 0.08, vibrato: { hz: 6.4, depth: 0.05 }, voices: [
    { kind: 'wave', wave: [1, 0.7, 0.55, 0.35, 0, 0.18, 0, 0.12], hz: 5000, shape: [0.008, 0.1, 0.9] },
    { kind: 'wave', wave: 'sine', semitones: -12, hz: 2000, shape: [0.008, 0.1, 1], db: -9 },
    { kind: 'wave', wave: 'sine', semitones: 19, hz: 6000, shape: [0.002, 0.25, 0], db: -8 },
  ] },
  softOrgan: { releaseSeconds: 0.3, vibrato: { hz: 5.6, depth: 0.04 }, voices: [
    { kind: 'wave', wave: [1, 0.5, 0.12, 0.15], hz: 2500, shape: [0.12, 0.1, 1] },
  ] },
  strings: { releaseSeconds: 0.7, voices: [
    ...ensemble({ kind: 'wave', wave: 'sawtooth', hz: 700, octaves: 1.2, sweep: [0.9, 1, 0.7], shape: [0.35, 0.1, 1] }),
  ] },
  fiddle: { releaseSeconds: 0.15, vibrato: { hz: 5.5, depth: 0.09 }, voices: [
    { kind: 'wave', wave: 'sawtooth', hz: 2400, q: 2, shape: [0.06, 0.2, 0.85] },
  ] },
  accordion: { releaseSeconds: 0.07, voices: [
    ...ensemble({ kind: 'wave', wave: 'square', hz: 2600, shape: [0.025, 0.15, 0.8] }),
    { kind: 'wave', wave: 'sawtooth', semitones: -12, hz: 2400, shape: [0.03, 0.15, 0.8], db: -8 },
  ] },
  brass: { releaseSeconds: 0.09, vibrato: { hz: 5.2, depth: 0.03 }, voices: [
    ...ensemble({ kind: 'wave', wave: 'sawtooth', hz: 650, octaves: 2.5, sweep: [0.045, 0.3, 0.7], shape: [0.02, 0.25, 0.7] }),
  ] },
  flute: { releaseSeconds: 0.1, vibrato: { hz: 5.3, depth: 0.06 }, voices: [
    { kind: 'wave', wave: [1, 0.3, 0.14, 0.04], hz: 5000, shape: [0.035, 0.1, 0.85] },
    { kind: 'noise', filter: 'bandpass', hz: 2800, shape: [0.01, 0.1, 0.1], db: -16 },
  ] },
  whistle: { releaseSeconds: 0.12, vibrato: { hz: 5.8, depth: 0.12 }, voices: [
    { kind: 'wave', wave: [1, 0.04], hz: 6000, shape: [0.04, 0.3, 0.75] },
  ] },
  theremin: { releaseSeconds: 0.35, vibrato: { hz: 5.6, depth: 0.16 }, voices: [
    { kind: 'wave', wave: [1, 0.25, 0.08], hz: 4000, shape: [0.11, 0.2, 0.9] },
  ] },
  sawLead: { releaseSeconds: 0.25, vibrato: { hz: 5, depth: 0.05 }, voices: [
    ...ensemble({ kind: 'wave', wave: 'sawtooth', hz: 1400, octaves: 1.7, sweep: [0.01, 0.5, 0.55], shape: [0.012, 0.4, 0.7] }),
    { kind: 'wave', wave: 'square', semitones: -12, hz: 1400, shape: [0.012, 0.4, 0.7], db: -11 },
  ] },

  electricPiano: { releaseSeconds: 0.18, voices: [
    { kind: 'fm', ratio: 1, depth: 6, fade: 1.6, shape: [0.004, 4, 0] },
    { kind: 'fm', ratio: 7, depth: 5, fade: 0.15, shape: [0.002, 0.5, 0], db: -14 },
  ] },
  vibes: { releaseSeconds: 0.45, vibrato: { hz: 4.5, depth: 0.03 }, voices: [
    { kind: 'wave', wave: 'sine', hz: 5000, shape: [0.004, 4, 0] },
    { kind: 'wave', wave: 'sine', semitones: 24, hz: 6000, shape: [0.002, 0.8, 0], db: -9 },
  ] },
  celesta: { releaseSeconds: 0.9, voices: [
    { kind: 'fm', ratio: 4, depth: 4, fade: 0.7, shape: [0.003, 4, 0] },
  ] },
  clav: { releaseSeconds: 0.04, voices: [
    { kind: 'wave', wave: 'square', hz: 600, octaves: 2.7, q: 5, sweep: [0.012, 0.25, 0.2], shape: [0.003, 0.7, 0] },
  ] },
  pluck: { releaseSeconds: 0.2, voices: [
    { kind: 'wave', wave: 'square', hz: 700, octaves: 2.6, sweep: [0.002, 0.3, 0], shape: [0.003, 0.7, 0] },
  ] },
  nylon: { releaseSeconds: 0.25, voices: [
    { kind: 'wave', wave: [1, 0.6, 0.4, 0.18, 0.05, 0.1, 0.09, 0.05], hz: 700, octaves: 2.4, sweep: [0.002, 0.7, 0], shape: [0.004, 2.2, 0] },
  ] },
  twang: { releaseSeconds: 0.3, vibrato: { hz: 5.5, depth: 0.08 }, voices: [
    { kind: 'wave', wave: [0.7, 0.8, 0.75, 0.6, 0.5, 0.35, 0.2, 0.06, 0.1, 0.16, 0.18, 0.14, 0.1], hz: 1100, octaves: 2, q: 4, sweep: [0.002, 1.3, 0.15], shape: [0.003, 5, 0] },
  ] },

  upright: { releaseSeconds: 0.1, voices: [
    { kind: 'wave', wave: [1, 0.7, 0.35, 0.18, 0.1, 0.05], hz: 260, octaves: 2, sweep: [0.003, 0.5, 0.2], shape: [0.008, 3.5, 0] },
  ] },
  funkBass: { releaseSeconds: 0.05, voices: [
    { kind: 'wave', wave: 'sawtooth', hz: 220, octaves: 3, q: 4, sweep: [0.004, 0.28, 0.15], shape: [0.004, 0.5, 0.55] },
    { kind: 'wave', wave: 'sine', hz: 500, shape: [0.004, 0.5, 0.6], db: -4 },
  ] },
  synthBass: { releaseSeconds: 0.04, voices: [
    { kind: 'wave', wave: 'sawtooth', hz: 190, octaves: 2.8, q: 2, sweep: [0.003, 0.35, 0.2], shape: [0.004, 0.4, 0.45] },
  ] },

  kick: { voices: [{ kind: 'drum', hz: 54, drop: 4, shape: [0.002, 0.38, 0] }] },
  tom: { voices: [
    { kind: 'drum', hz: 110, drop: 1.8, shape: [0.002, 0.5, 0] },
    { kind: 'noise', filter: 'bandpass', hz: 900, shape: [0.001, 0.06, 0], db: -6 },
  ] },
  snare: { voices: [
    { kind: 'noise', filter: 'bandpass', hz: 3000, q: 0.5, shape: [0.001, 0.26, 0] },
    { kind: 'drum', hz: 196, drop: 1.5, shape: [0.001, 0.16, 0], db: -5 },
  ] },
  bigSnare: { voices: [
    { kind: 'noise', filter: 'bandpass', hz: 2000, q: 0.4, shape: [0.001, 0.7, 0] },
    { kind: 'drum', hz: 165, drop: 1.7, shape: [0.001, 0.28, 0], db: -4 },
  ] },
  brush: { voices: [{ kind: 'noise', filter: 'bandpass', hz: 3800, q: 0.6, shape: [0.008, 0.28, 0] }] },
  clap: { voices: [{ kind: 'noise', filter: 'bandpass', hz: 1300, q: 1.4, shape: [0.006, 0.24, 0] }] },
  hat: { voices: [{ kind: 'noise', filter: 'highpass', hz: 7000, shape: [0.001, 0.09, 0] }] },
  tambourine: { voices: [{ kind: 'noise', filter: 'bandpass', hz: 7200, q: 3, shape: [0.005, 0.22, 0] }] },
  crash: { voices: [{ kind: 'noise', filter: 'highpass', hz: 4500, shape: [0.004, 2.4, 0] }] },
  woodblock: { voices: [{ kind: 'drum', hz: 880, drop: 1.1, shape: [0.001, 0.08, 0] }] },
  cowbell: { voices: [
    { kind: 'wave', wave: 'square', semitones: 14, hz: 2200, shape: [0.001, 0.2, 0] },
    { kind: 'wave', wave: 'square', semitones: 19.4, hz: 2200, shape: [0.001, 0.14, 0] },
  ] },
} satisfies Record<string, Instrument>;

export type InstrumentId = keyof typeof TABLE;
export const INSTRUMENTS: Record<InstrumentId, Instrument> = TABLE;
