import type { Score } from '../notation';

/** Long Shadow: desert twang, at a canter. */
// prettier-ignore
export const MESA: Score = {
  key: 'A minor', borrowed: 'E',
  bpm: 108, beatsPerBar: 4, stepsPerBeat: 4,
  reverb: { seconds: 2.2, wet: 0.3 }, trimDb: -9.7,
  form: 'A a B (A) C b A (B) c B',
  sections: {
    A: {
      chords: 'Am | Am | G | Am | F | C | E | E',
      tune: `A3:6 E4:2 E4:6 D4 C4 | E4:4 A3:8 .:4 | G3:6 D4:2 D4:6 C4 B3 | C4:4 A3:8 .:4 |
             A3:6 F4:2 A4:6 G4 F4 | G4:6 E4:2 C4:4 E4:4 | B3:6 E4:2 G#4:4 B3:4 | E4:12 .:4`,
    },
    B: {
      chords: 'Dm | Am | Dm | Am | F | G | Am G | F E',
      tune: `A4:8 F4:3 G4 A4:4 | C5:6 B4:2 A4:4 E4:4 | F4:8 D4:3 E4 F4:4 | E4:12 .:4 |
             F4:4 A4:4 C5:6 A4:2 | D5:6 B4:2 G4:8 | C5:6 A4:2 B4:6 G4:2 | A4:6 F4:2 E4:6 .:2`,
    },
    C: {
      chords: 'C | G | Dm | Am | C | G | F | E',
      tune: `.:4 G3:2 C4:2 E4:2 G4:6 | .:4 G4:2 D4:2 B3:2 D4:6 | .:4 A3:2 D4:2 F4:2 A4:6 | .:4 A4:2 E4:2 C4:2 E4:6 |
             G4:6 E4:2 C5:8 | B4:6 G4:2 D4:8 | C4:4 F4:4 A4:4 F4:4 | G#4:4 E4:4 B3:4 .:4`,
    },
  },
  parts: [
    { layer: 0, instrument: 'strings', db: -9, from: 'E4', sustained: true, plays: { all: 'x--- ---- ---- ----' } },
    { layer: 0, instrument: 'upright', db: 1, from: 'A1', plays: { all: '1--- .... 5--- .... | 1--- ..1. 5--- 3-..', B: '1--- ..5. 1--- ..5.' } },
    { layer: 0, instrument: 'nylon', db: -5, pan: -0.4, from: 'E3', plays: { all: '..oo x-.. ..oo x-o.', C: '1-5- 8-5- 3-5- 8-5-' } },
    { layer: 1, instrument: 'twang', db: 3, plays: 'lead' },
    { layer: 1, instrument: 'whistle', db: -3, plays: 'answer', octaves: 1 },
    { layer: 1, instrument: 'kick', db: -4, plays: { all: 'x... .... x... .... | x... ..o. x... ....' } },
    { layer: 1, instrument: 'brush', db: -12, pan: 0.15, plays: { all: 'o.oo x.oo o.oo x.oo' } },
    { layer: 2, instrument: 'woodblock', db: -14, pan: 0.45, plays: { all: 'x.oo x... x.oo x.o.' } },
    { layer: 2, instrument: 'snare', db: -10, plays: { all: '.... x... .... x...', last: '.... x... x.oo xoxx' } },
    { layer: 3, instrument: 'brass', db: -6, pan: 0.3, plays: 'harmony', octaves: 1 },
    { layer: 3, instrument: 'tambourine', db: -19, pan: -0.35, plays: { all: '..o. x.o. ..o. x.oo' } },
    { layer: 4, instrument: 'twang', db: -9, pan: 0.4, from: 'E2', plays: { all: '1.11 1.11 5.55 8.55' } },
    { layer: 4, instrument: 'tom', db: -8, pan: -0.2, plays: { all: 'x... .... .... ..oo | x... .... ..o. x.x.' } },
    { layer: 4, instrument: 'celesta', db: -9, pan: -0.4, from: 'E4', plays: { first: '1--- ---- ---- ----' } },
  ],
};
