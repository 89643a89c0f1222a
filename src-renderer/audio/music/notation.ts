import type { InstrumentId } from './instruments';

// How a score is written. Time is counted in steps, and `|` is a bar line.

export type SectionName = 'A' | 'B' | 'C';

export interface Section {
  /** Chord symbols. Those of one bar share it equally. */
  chords: string;
  /** `G4:3` lasts three steps, `G4` lasts one, and `.` is a rest. */
  tune: string;
}

/**
 * One sign for each step, repeated through a section. Spaces are only for the eye.
 *
 * - `x` is the chord, or a drum's stroke, and `o` is the same played softly.
 * - `1 3 5 7 8` are single notes of the chord. In a triad, `7` is the octave.
 * - `>` is the note of the key that leads down to the root of the next step's chord.
 * - `-` holds the last sign, which is played again if the chord changes, and `.` is a rest.
 *
 * A section's own pattern replaces `all`. `first` and `last` replace those bars of every section.
 */
export type Patterns = Partial<Record<SectionName | 'all' | 'first' | 'last', string>>;

interface Player {
  instrument: InstrumentId;
  /** It plays at this layer and above. */
  layer: number;
  /** Instruments are all equally loud to begin with. */
  db: number;
  pan?: number;
}

/** `lead` and `answer` take turns at the tune, and `harmony` plays a note of the chord under its longer notes. */
export interface TunePart extends Player {
  plays: 'lead' | 'answer' | 'harmony';
  octaves?: number;
}

export interface PatternPart extends Player {
  plays: Patterns;
  /** Chords and roots lie in the octave from this note up. A drum has none. */
  from?: string;
  /** It has no beat, so it plays on through a swing. */
  sustained?: true;
}

export type Part = TunePart | PatternPart;

export interface Score {
  key: string;
  /** The chords that have notes outside the key. */
  borrowed?: string;
  bpm: number;
  beatsPerBar: number;
  stepsPerBeat: number;
  /** Every second step is late by this share of a step. */
  swing?: number;
  reverb: { seconds: number; wet: number };
  /** Makes the piece as loud as the others: see `npm run music`. */
  trimDb: number;
  sections: Record<SectionName, Section>;
  /** The sections in order. The lead plays `A`, the answer plays `a`, and `(A)` has no tune. */
  form: string;
  parts: Part[];
}
