import type { Score } from '../notation';

/** Sunflower Seeds: an easy shuffle for the dugout. */
// prettier-ignore
export const LOBBY: Score = {
  key: 'F major', borrowed: 'D7 Bbm6 G7 A7 F7',
  bpm: 100, beatsPerBar: 4, stepsPerBeat: 2, swing: 0.33,
  reverb: { seconds: 1.3, wet: 0.2 }, trimDb: -8.5,
  form: 'A a B A (C) c b A C',
  sections: {
    A: {
      chords: 'F6 | D7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F6',
      tune: `. A4 C5 D5:2 C5 A4:2 | F#4:2 A4 C5:3 .:2 | . Bb4 D5 F5:2 D5 Bb4:2 | G4:2 Bb4 E5:3 .:2 |
             . C5 E5 G5:2 E5 C5:2 | D5:2 F#5 A5:3 F#5 D5 | F5:2 D5 Bb4 E5:2 G4 A4 | F4:5 .:3`,
    },
    B: {
      chords: 'Bb6 | Bbm6 | Fmaj7 | D7 | G7 | G7 | Gm7 | C7',
      tune: `G5:3 F5 D5:2 F5:2 | G5:3 F5 Db5:4 | E5:3 C5 A4:2 C5:2 | D5:5 .:3 |
             . B4 D5 E5 F5:2 E5 D5 | B4:2 G4 A4:3 .:2 | . Bb4 D5 F5 A5:2 G5 F5 | E5:2 D5 C5:3 .:2`,
    },
    C: {
      chords: 'Dm7 | A7 | Dm7 | F7 | Bbmaj7 | Am7 | Gm7 | C7',
      tune: `D5 D5 . A4:3 .:2 | C#5 C#5 . G4:3 .:2 | F4 A4 C5 D5 F5:2 D5:2 | Eb5:5 .:3 |
             D5 D5 . A4:3 F4:2 | C5 C5 . G4:3 E4:2 | G4 A4 Bb4 D5:3 F5:2 | E5:3 C5:2 .:3`,
    },
  },
  parts: [
    { layer: 0, instrument: 'softOrgan', db: -11, from: 'F3', sustained: true, plays: { all: 'x- -- -- --' } },
    { layer: 0, instrument: 'upright', db: 0, from: 'A1', plays: { all: '1- 3- 5- 3- | 1- 5- 8- 5>', C: '1- -. 5- -. | 1- -5 8- 5-' } },
    { layer: 0, instrument: 'electricPiano', db: -5, pan: -0.35, from: 'E3', plays: { all: 'x- .x .. .. | .. x. .o -.', B: '.x -. .x -.' } },
    { layer: 1, instrument: 'vibes', db: 1, plays: 'lead' },
    { layer: 1, instrument: 'whistle', db: -3, plays: 'answer', octaves: 1 },
    { layer: 1, instrument: 'kick', db: -7, plays: { all: 'x. .. o. ..' } },
    { layer: 1, instrument: 'brush', db: -14, pan: 0.15, plays: { all: 'o. xo o. xo', last: 'o. xo xo xx' } },
    { layer: 2, instrument: 'hat', db: -22, pan: 0.35, plays: { all: 'x. xo x. xo' } },
    { layer: 3, instrument: 'nylon', db: -10, pan: 0.45, from: 'G3', plays: { all: 'o. x. o. x.', C: '13 57 .5 3.' } },
    { layer: 4, instrument: 'electricPiano', db: -8, pan: 0.2, plays: 'harmony' },
    { layer: 4, instrument: 'woodblock', db: -18, pan: -0.4, plays: { B: '.. .. .. x.', C: '.. x. .. xo' } },
  ],
};
