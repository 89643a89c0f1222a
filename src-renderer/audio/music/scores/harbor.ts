import type { Score } from '../notation';

/** Haul It Foul: a shanty in twelve-eight. */
// prettier-ignore
export const HARBOR: Score = {
  key: 'D dorian',
  bpm: 98, beatsPerBar: 4, stepsPerBeat: 3,
  reverb: { seconds: 1.7, wet: 0.22 }, trimDb: -9.9,
  form: 'A a B (A) c C b A (C) B',
  sections: {
    A: {
      chords: 'Dm | F C | Dm | G Am | Dm | F C | G Am | Dm',
      tune: `D5:2 A4 D5:2 E5 F5:3 E5 D5 E5 | F5:2 A5 F5:2 C5 E5:3 G4:3 |
             D5:2 A4 D5:2 E5 F5:3 G5 A5 F5 | G5:2 D5 B4:2 D5 E5:5 . |
             A5:3 A5:2 G5 F5:2 E5 D5:3 | C5:2 F5 A5:2 F5 G5:2 E5 C5:3 |
             B4:2 D5 G5:2 D5 E5:2 D5 C5:2 E5 | D5:3 A4:3 D5:4 .:2`,
    },
    B: {
      chords: 'F | C | G | Dm | F | C Am | G C | Am Dm',
      tune: `A5:6 F5:3 A5:3 | G5:5 E5 C5:3 .:2 C5 | B4:2 D5 G5:3 B5:3 A5:2 G5 | A5:9 .:3 |
             A5:6 C6:3 A5:3 | G5:3 E5:2 G5 A5:3 E5:3 | D5:2 G5 D5:2 B4 C5:2 D5 E5:3 | E5:2 C5 A4:3 D5:4 .:2`,
    },
    C: {
      chords: 'Am | G | Am | Em | F | G | Am | Am C',
      tune: `A4 C5 E5 A5:2 E5 C5 D5 E5 A4:3 | G4 B4 D5 G5:2 D5 B4 C5 D5 G4:3 |
             A4 C5 E5 A5:2 E5 C5 D5 E5 A5:3 | G5:2 E5 B4:2 E5 G5:5 . |
             F5 G5 A5 F5:2 C5 A4 C5 F5 A5:3 | G5 A5 B5 G5:2 D5 B4 D5 G5 B5:3 |
             A5:3 E5:3 C5:2 D5 E5:3 | A4:6 G4:3 C5:3`,
    },
  },
  parts: [
    { layer: 0, instrument: 'strings', db: -8, from: 'F3', sustained: true, plays: { all: 'x-- --- --- ---' } },
    { layer: 0, instrument: 'upright', db: 1, from: 'A1', plays: { all: '1-. 5-. 1-. 5-.', B: '1-- --5 1-- 5-3' } },
    { layer: 0, instrument: 'accordion', db: -6, pan: -0.35, from: 'F3', plays: { all: '..x ..x ..x ..x', B: '... x-. ... x-o' } },
    { layer: 1, instrument: 'accordion', db: -1, plays: 'lead' },
    { layer: 1, instrument: 'flute', db: -2, plays: 'answer' },
    { layer: 1, instrument: 'kick', db: -3, plays: { all: 'x.. ... x.. ... | x.. ... x.. ..o' } },
    { layer: 1, instrument: 'tom', db: -8, pan: 0.15, plays: { all: '..o x.o ..o x..', last: '..o x.o xoo xox' } },
    { layer: 2, instrument: 'tambourine', db: -18, pan: 0.35, plays: { all: 'o.o x.o o.o xoo' } },
    { layer: 2, instrument: 'nylon', db: -8, pan: 0.45, from: 'C3', plays: { all: '158 358 158 853' } },
    { layer: 3, instrument: 'fiddle', db: -6, pan: -0.3, plays: 'harmony' },
    { layer: 3, instrument: 'clap', db: -11, plays: { all: '... x.. ... x..' } },
    { layer: 4, instrument: 'brass', db: -6, pan: 0.2, from: 'C3', plays: { all: 'x-- ... ... ... | x-. x-. x-- ...' } },
    { layer: 4, instrument: 'snare', db: -11, pan: -0.15, plays: { all: 'o.o xoo o.o x.o' } },
    { layer: 4, instrument: 'celesta', db: -9, pan: 0.4, from: 'C5', plays: { first: '1-- 1-- --- ---' } },
  ],
};
