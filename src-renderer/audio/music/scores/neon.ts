import type { Score } from '../notation';

/** Fortieth Floor: rooftop synthwave. */
// prettier-ignore
export const NEON: Score = {
  key: 'A minor',
  bpm: 114, beatsPerBar: 4, stepsPerBeat: 4,
  reverb: { seconds: 2.6, wet: 0.3 }, trimDb: -10.3,
  form: 'a A B (A) c A b B (C) C',
  sections: {
    A: {
      chords: 'Am7 | Fmaj7 | Dm7 | Em7 | Am7 | Fmaj7 | Dm7 | G',
      tune: `E5:3 A5:3 E5:2 G5:6 E5:2 | E5:3 A5:3 E5:2 C5:6 .:2 | D5:3 F5:3 A5:2 C6:4 A5:4 | B5:6 G5:2 E5:6 .:2 |
             E5:3 A5:3 E5:2 G5:6 E5:2 | E5:3 A5:3 B5:2 C6:6 A5:2 | F5:3 E5:3 D5:2 A4:4 C5:4 | D5:12 .:4`,
    },
    B: {
      chords: 'F | G | C | Am | F | G | Em7 | Em',
      tune: `.:2 C5:2 F5:2 G5:2 A5:8 | B5:6 A5:2 G5:4 D5:4 | .:2 C5:2 E5:2 F5:2 G5:8 | A5:6 G5:2 E5:4 C5:4 |
             .:2 C5:2 F5:2 A5:2 C6:8 | D6:6 B5:2 G5:4 A5:4 | B5:8 G5:4 D5:4 | E5:12 .:4`,
    },
    C: {
      chords: 'Dm7 | Dm7 | Am7 | Am7 | Fmaj7 | Fmaj7 | Gsus4 | G',
      tune: 'A4:12 C5:4 | D5:8 F5:8 | E5:12 C5:4 | G4:12 .:4 | A4:12 C5:4 | E5:8 A5:8 | G5:8 C5:8 | B4:6 D5:6 G5:4',
    },
  },
  parts: [
    { layer: 0, instrument: 'strings', db: -5, from: 'G3', sustained: true, plays: { all: 'x--- ---- ---- ----' } },
    { layer: 0, instrument: 'synthBass', db: 0, from: 'A1', plays: { all: '1-1- 1-1- 1-1- 1-8-', B: '1-8- 1-8- 1-8- 1-85', C: '1--- --1- ---- 1-5-' } },
    { layer: 1, instrument: 'sawLead', db: -1, plays: 'lead' },
    { layer: 1, instrument: 'electricPiano', db: 1, plays: 'answer' },
    { layer: 1, instrument: 'kick', db: -2, plays: { all: 'x... x... x... x...', C: 'x... .... ..x. ....' } },
    { layer: 1, instrument: 'bigSnare', db: -8, plays: { all: '.... x... .... x...' } },
    { layer: 2, instrument: 'hat', db: -19, pan: 0.3, plays: { all: 'o.x. o.x. o.x. o.xo' } },
    { layer: 2, instrument: 'pluck', db: -9, pan: -0.45, from: 'E4', plays: { all: '1585 3585 1585 7535' } },
    { layer: 3, instrument: 'sawLead', db: -8, pan: 0.35, plays: 'harmony' },
    { layer: 3, instrument: 'clap', db: -11, pan: -0.15, plays: { all: '.... x... .... x... | .... x... .... x..o' } },
    { layer: 4, instrument: 'brass', db: -6, pan: 0.4, from: 'C4', plays: { all: 'x-.x -.x- .... .... | x-.x -.x- .... x-..' } },
    { layer: 4, instrument: 'tom', db: -7, pan: -0.25, plays: { all: '.... .... .... .... | .... .... .... ..ox', last: '.... .... x.xo x.xx' } },
    { layer: 4, instrument: 'crash', db: -15, pan: 0.3, plays: { first: 'x... .... .... ....' } },
  ],
};
