import type { Score } from '../notation';

/** One-Sixth Gravity: a weightless waltz. */
// prettier-ignore
export const MOON: Score = {
  key: 'F lydian',
  bpm: 116, beatsPerBar: 3, stepsPerBeat: 2,
  reverb: { seconds: 3.2, wet: 0.38 }, trimDb: -9.4,
  form: 'A b (C) a B c (A) C B',
  sections: {
    A: {
      chords: 'Fmaj7 | G | Fmaj7 | G | Em7 | Am7 | Dm7 | G | Fmaj7 | G | Am7 | Cmaj7 | Dm7 | Em7 | Fmaj7 | Fmaj7',
      tune: `A4:2 E5:3 C5 | B4:4 D5:2 | A4:2 E5:2 A5:2 | G5:6 | G5:2 B5:3 G5 | E5:4 C5:2 | F5:2 E5:2 A4:2 | B4:4 .:2 |
             A4:2 E5:3 C5 | B4:4 G5:2 | E5:2 A5:2 C6:2 | B5:6 | A5:2 F5:3 D5 | G5:2 E5:2 B4:2 | C5:2 B4:2 C5:2 | A4:4 .:2`,
    },
    B: {
      chords: 'Am7 | Em7 | Fmaj7 | Cmaj7 | Dm7 | Am7 | G | G | Am7 | Em7 | Fmaj7 | Cmaj7 | Dm7 | G | Em7 | G',
      tune: `C6:3 B5 A5 G5 | B5:4 E5:2 | A5:3 G5 F5 E5 | G5:4 C5:2 | D5 E5 F5:2 A5:2 | G5:2 E5:2 C5:2 | D5:6 | .:2 G5:2 B5:2 |
             C6:3 B5 A5 G5 | D6:4 B5:2 | C6:3 B5 A5 F5 | E5:4 G5:2 | F5:2 A5:2 C6:2 | B5:4 D5:2 | E5:2 G5:2 D5:2 | B4:4 .:2`,
    },
    C: {
      chords: 'Dm7 | Em7 | Fmaj7 | G | Dm7 | Em7 | Fmaj7 | G',
      tune: 'D5:3 A5:3 | E5:3 B5:3 | F5:3 C6:3 | B5:6 | A5:3 D5:3 | G5:3 B4:3 | E5:3 A4:3 | D5:4 .:2',
    },
  },
  parts: [
    { layer: 0, instrument: 'strings', db: -5, from: 'G3', sustained: true, plays: { all: 'x- -- --' } },
    { layer: 0, instrument: 'upright', db: 2.5, from: 'A1', plays: { all: '1- -- -- | 1- -- 5-' } },
    { layer: 0, instrument: 'vibes', db: -5.5, pan: -0.35, from: 'A3', plays: { all: '.. x- o-', C: '.. .x --' } },
    { layer: 1, instrument: 'celesta', db: 1, plays: 'lead' },
    { layer: 1, instrument: 'theremin', db: -2, plays: 'answer' },
    { layer: 1, instrument: 'kick', db: -7, plays: { all: 'x. .. ..' } },
    { layer: 1, instrument: 'brush', db: -16, pan: 0.2, plays: { all: '.. x. o. | .. x. oo' } },
    { layer: 2, instrument: 'nylon', db: -6, pan: 0.45, from: 'C3', plays: { all: '15 83 58 | 15 78 53' } },
    { layer: 2, instrument: 'hat', db: -23, pan: -0.3, plays: { all: 'x. xo x.' } },
    { layer: 3, instrument: 'flute', db: -7, pan: -0.3, plays: 'harmony' },
    { layer: 4, instrument: 'pluck', db: -11, pan: -0.5, from: 'C5', plays: { all: '87 53 57 | 85 31 35' } },
    { layer: 4, instrument: 'fiddle', db: -7, pan: 0.3, from: 'C3', plays: { all: '3- -- -- | 5- -- 3-' } },
    { layer: 4, instrument: 'tom', db: -8, plays: { all: 'x. .. .. | x. .. oo', last: 'x. oo xx' } },
    { layer: 4, instrument: 'crash', db: -17, pan: 0.3, plays: { first: 'x. .. ..' } },
  ],
};
