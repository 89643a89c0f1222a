import type { Score } from '../notation';

/** Under the Lights: a ballpark organ's anthem. */
// prettier-ignore
export const TITLE: Score = {
  key: 'C major', borrowed: 'E7 D7 A7 Fm Bb',
  bpm: 112, beatsPerBar: 4, stepsPerBeat: 2, swing: 0.12,
  reverb: { seconds: 2.4, wet: 0.3 }, trimDb: -10.3,
  form: 'A a B A c C b A',
  sections: {
    A: {
      chords: 'C | E7 | F | C | Am | D7 | F G | C',
      tune: `G4 C5 D5 E5:3 G5:2 | G#5:3 E5 D5:2 B4:2 | A4 C5 F5 A5:3 G5 F5 | E5:6 .:2 |
             A4 C5 D5 E5:3 A5:2 | F#5:3 E5 D5:2 A4:2 | C5:2 F5:2 D5:3 B4 | C5:6 .:2`,
    },
    B: {
      chords: 'F | G | Em | Am | Dm7 | Fm | C A7 | D7 G7',
      tune: `A5:3 A5 G5:2 F5:2 | G5:3 D5 D5:4 | G5:3 G5 E5:2 D5:2 | E5:3 C5 C5:4 |
             F5:2 E5 D5 A5:4 | Ab5:3 G5 F5:2 C5:2 | E5:2 G5:2 E5:2 C#5:2 | D5:2 F#5:2 G5:3 .`,
    },
    C: {
      chords: 'Am | Em | F | C | Dm | Am | Bb | G7',
      tune: `.:2 E5 D5 C5:2 A4:2 | B4:6 G4:2 | .:2 C5 B4 A4:2 F4:2 | G4:6 .:2 |
             .:2 D5 E5 F5:2 A5:2 | E5:4 C5:2 A4:2 | D5:3 F5 Bb5:4 | B5:2 G5:2 F5:2 D5:2`,
    },
  },
  parts: [
    { layer: 0, instrument: 'softOrgan', db: -7, from: 'G3', sustained: true, plays: { all: 'x- -- -- --' } },
    { layer: 0, instrument: 'upright', db: 1, from: 'A1', plays: { all: '1- .. 5- .. | 1- .1 5- 3-', B: '1- 3- 5- 3-', C: '1- -- -- 5-' } },
    { layer: 0, instrument: 'organ', db: -8, pan: -0.35, from: 'E3', plays: { all: '.. x. .. x.', B: '.. x. .o x.', C: '.. .. x- ..' } },
    { layer: 1, instrument: 'organ', db: 0, plays: 'lead' },
    { layer: 1, instrument: 'brass', db: 0, plays: 'answer' },
    { layer: 1, instrument: 'kick', db: -3, plays: { all: 'x. .. x. .. | x. .o x. ..', C: 'x. .. .. .o' } },
    { layer: 1, instrument: 'snare', db: -9, plays: { all: '.. x. .. x. | .. x. .. xo', C: '.. .. x. ..', last: '.. x. xo xx' } },
    { layer: 2, instrument: 'hat', db: -20, pan: 0.3, plays: { all: 'xo xo xo xo' } },
    { layer: 3, instrument: 'softOrgan', db: -7, pan: 0.3, plays: 'harmony' },
    { layer: 4, instrument: 'celesta', db: -12, pan: 0.45, from: 'G5', plays: { A: '.. .. .. .. | .. .. .5 31', B: '1. 5. 8. 5.' } },
    { layer: 4, instrument: 'clap', db: -12, pan: -0.2, plays: { B: '.. x. .. x.' } },
    { layer: 4, instrument: 'crash', db: -15, pan: -0.3, plays: { first: 'x. .. .. ..' } },
  ],
};
