import type { Synth } from './synth';

export type Voices = Pick<Synth, 'tone' | 'noise'>;

const MIDDLE_C_HZ = 261.63;

export function hzOf(semitones: number): number {
  return MIDDLE_C_HZ * 2 ** (semitones / 12);
}

export function chime(voices: Voices, notes: readonly number[]): void {
  notes.forEach((note, index) => {
    voices.tone('triangle', { hz: hzOf(note), gain: 0.28, seconds: 0.45, delaySeconds: index * 0.06 });
  });
}
