import type { Score } from '../notation';

/** Over the Fence: backyard funk. */
// prettier-ignore
export const SANDLOT: Score = {
  key: 'G mixolydian',
  bpm: 102, beatsPerBar: 4, stepsPerBeat: 4, swing: 0.14,
  reverb: { seconds: 1, wet: 0.16 }, trimDb: -10.3,
  form: 'A a B (A) C c b A (C) B',
  sections: {
    A: {
      chords: 'G7 | G7 | Dm7 | C | G7 | G7 | F C | G7',
      tune: `D5:2 . D5 .:2 F5:2 G5:3 F5 D5:2 .:2 | B4:2 C5 D5:3 G4:4 .:6 |
             D5:2 . D5 .:2 F5:2 A5:3 G5 F5:2 .:2 | E5:2 D5 E5:3 C5:4 .:6 |
             D5:2 . D5 .:2 F5:2 G5:3 F5 D5:2 .:2 | B5:2 A5 G5:3 D5:4 .:2 D5:2 E5:2 |
             F5:3 C5:3 A4:2 E5:3 C5:3 A4:2 | G4:2 . G4:3 .:10`,
    },
    B: {
      chords: 'Cmaj7 | Dm7 | Em7 | Am7 | Fmaj7 | Em7 | Dm7 | F G',
      tune: `E5:6 G5:6 B5:4 | A5:6 F5:2 D5:4 .:4 | G5:6 E5:6 D5:4 | E5:3 D5:3 C5:2 A4:4 .:4 |
             A4:3 C5:3 E5:2 A5:6 G5:2 | G5:3 E5:3 D5:2 B4:6 .:2 |
             F5:2 . F5 .:2 E5:2 D5:4 C5:2 D5:2 | F5:3 A5:3 .:2 G5:3 B5:3 .:2`,
    },
    C: {
      chords: 'Am7 | Am7 | G7 | G7 | Am7 | Am7 | F | Dm7',
      tune: `.:4 A4 C5 . E5 . D5 C5:2 A4:2 .:2 | .:8 G5:2 . E5:3 .:2 |
             .:4 G4 B4 . D5 . C5 B4:2 G4:2 .:2 | .:8 F5:2 . D5:3 .:2 |
             .:4 A4 C5 . E5 . D5 C5:2 A4:2 .:2 | .:8 G5:2 . A5:3 .:2 |
             A5:3 F5:3 C5:2 A5:3 G5:3 F5:2 | D5:8 .:8`,
    },
  },
  parts: [
    { layer: 0, instrument: 'softOrgan', db: -9, from: 'G3', sustained: true, plays: { all: 'x--- ---- ---- ----' } },
    { layer: 0, instrument: 'funkBass', db: 1, from: 'A1', plays: { all: '1--1 ..8. .1.5 7-8. | 1--1 ..5. 1-.. 3-5>', B: '1--- -.1. 5--. 8.5.' } },
    { layer: 0, instrument: 'electricPiano', db: -6, pan: -0.35, from: 'F3', plays: { all: 'x-.. ..x- .... .... | ...x -... x-.. ....', B: 'x--- --x- ---. ....' } },
    { layer: 1, instrument: 'brass', db: 0, plays: 'lead' },
    { layer: 1, instrument: 'organ', db: -1, plays: 'answer' },
    { layer: 1, instrument: 'kick', db: -2, plays: { all: 'x..o ..x. ..x. .... | x..o .... x.x. ...o' } },
    { layer: 1, instrument: 'snare', db: -8, plays: { all: '.... x..o .o.. x... | .... x... .o.. x..o', last: '.... x..o .ox. xoxx' } },
    { layer: 2, instrument: 'hat', db: -19, pan: 0.3, plays: { all: 'x.xo x.x. x.xo x.xo' } },
    { layer: 2, instrument: 'clav', db: -8, pan: 0.45, from: 'E3', plays: { all: '1.87 .5.1 .8.7 5.8. | .18. 7.5. 1.8. .57.' } },
    { layer: 3, instrument: 'brass', db: -6, pan: -0.25, plays: 'harmony' },
    { layer: 3, instrument: 'clap', db: -11, pan: -0.15, plays: { all: '.... x... .... x...' } },
    { layer: 4, instrument: 'brass', db: -6, pan: 0.3, from: 'C4', plays: { all: '.... .... .... ..x. | .... .... ...x ..x.' } },
    { layer: 4, instrument: 'cowbell', db: -15, pan: -0.45, plays: { all: 'x... x..o x.o. x...' } },
    { layer: 4, instrument: 'crash', db: -15, pan: 0.3, plays: { first: 'x... .... .... ....' } },
  ],
};
