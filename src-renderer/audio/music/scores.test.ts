import { describe, expect, test } from 'vitest';
import { PALETTES } from '@shared/parks/blueprint';
import { arrange, classesOfKey, hasPatterns } from './arrange';
import { INSTRUMENTS } from './instruments';
import { LAYERS } from './mood';
import { SCORES } from './scores';

/** Each pitch that is out of place, in words. */
function wrongNotes(score) {
  const { tracks, chords, stepsPerBar } = arrange(score);
  const key = classesOfKey(score.key);
  const pitched = tracks.filter(({ part }) => INSTRUMENTS[part.instrument].releaseSeconds !== undefined);
  return pitched.flatMap(({ part, notes }) =>
    notes.flatMap(({ step, steps, pitches }, index) =>
      pitches.flatMap((pitch) =>
        [...new Set(chords.slice(step, step + steps))].flatMap(({ symbol, classes }) => {
          if (classes.includes(pitch % 12)) return [];
          const where = `${part.instrument}, bar ${Math.floor(step / stepsPerBar) + 1}: ${pitch} over ${symbol}`;
          if (!key.includes(pitch % 12)) return [`${where} is out of key`];
          const exposed = steps >= score.stepsPerBeat || step % stepsPerBar === 0;
          const rubs = classes.includes((pitch + 11) % 12);
          const altered = classes.some((it) => !key.includes(it) && it === (pitch + 1) % 12);
          if ((rubs || altered) && exposed) return [`${where} clashes`];
          const neighbours = [notes[index - 1], notes[index + 1]].flatMap((note) => note?.pitches ?? []);
          const passing = neighbours.some((other) => Math.abs(other - pitch) <= 2);
          return (rubs || altered) && !passing ? [`${where} is not a passing note`] : [];
        }),
      ),
    ),
  );
}

describe.each(Object.entries(SCORES))('the piece for %s', (_, score) => {
  const { tracks, chords, stepSeconds } = arrange(score);

  test('has every note in its chord, or in its key without a clash', () => {
    expect(wrongNotes(score)).toEqual([]);
  });

  test('leaves its key only for the chords that it says it borrows', () => {
    const key = classesOfKey(score.key);
    const outside = chords.filter(({ classes }) => classes.some((it) => !key.includes(it)));
    expect(new Set(outside.map(({ symbol }) => symbol))).toEqual(new Set(score.borrowed?.split(' ')));
  });

  test('lasts two minutes or more, gains a part at each layer, and has one to hold through a swing', () => {
    expect(chords.length * stepSeconds).toBeGreaterThanOrEqual(120);
    expect(new Set(score.parts.map(({ layer }) => layer)).size).toBe(LAYERS.full + 1);
    expect(score.parts.filter((part) => part.sustained).map(({ layer }) => layer)).toEqual([LAYERS.rest]);
  });

  test('gives each part notes that a speaker can play, and only a drum no pitch', () => {
    for (const { part, notes } of tracks) {
      const pitches = notes.flatMap((note) => note.pitches);
      expect(pitches.length, part.instrument).toBeGreaterThan(0);
      expect(Math.min(...pitches), part.instrument).toBeGreaterThanOrEqual(33);
      expect(Math.max(...pitches), part.instrument).toBeLessThanOrEqual(102);
      expect(hasPatterns(part) && !part.from).toBe(INSTRUMENTS[part.instrument].releaseSeconds === undefined);
    }
  });
});

test.each(PALETTES)('the piece for %s is in a mode of the scale that the cues are in', (palette) => {
  expect(new Set(classesOfKey(SCORES[palette].key))).toEqual(new Set(classesOfKey('C major')));
});

describe('the notation', () => {
  const scoreOf = (tune, plays: unknown = 'lead', chords = 'C G7', form = 'A') => ({
    ...SCORES.title,
    form,
    sections: { A: { chords, tune } },
    parts: [{ instrument: 'organ', layer: 0, db: 0, from: 'C3', plays }],
  });
  const played = (...args) => arrange(scoreOf(...args)).tracks[0].notes.map((it) => [it.step, it.steps, ...it.pitches]);

  test('a tune has lengths and rests, and the soloists take turns', () => {
    expect(played('C4:3 . D4:4', 'lead', 'C G7', 'a (A) A')).toEqual([
      [16, 3, 60],
      [20, 4, 62],
    ]);
    expect(played('C4:3 E4 D4:4', 'harmony')).toEqual([
      [0, 3, 52],
      [4, 4, 59],
    ]);
  });

  test('a pattern follows the chords, and a held chord changes with them', () => {
    expect(played('.:8', { all: 'x- -- -- -.' })).toEqual([
      [0, 4, 48, 52, 55],
      [4, 3, 59, 50, 53],
    ]);
    expect(played('.:8', { all: '13 7> 17 8.' }).map((note) => note[2])).toEqual([48, 52, 60, 57, 55, 65, 67]);
  });

  test.each([
    [['C4:7'], 'has 7 steps, not 8'],
    [['H4:8'], '"H4" is not a note'],
    [['C4:8 | C4:8'], 'wrong length'],
    [['C4:8', 'lead', 'Cwhat'], '"Cwhat" is not a chord'],
    [['C4:8', { all: 'x-' }], 'has 2 steps, not 8'],
    [['C4:8', { all: '2-------' }], '"2" is not a sign'],
    [['C4:8', 'lead', 'C', 'A Z'], '"Z" is not a section'],
  ])('a mistake is named: %j', (args, words) => {
    expect(() => played(...args)).toThrow(words);
  });

  test('the check of the notes catches a wrong one', () => {
    expect(wrongNotes(scoreOf('F4:2 C#4:2 G4:4'))).toEqual([
      expect.stringContaining('65 over C clashes'),
      expect.stringContaining('61 over C is out of key'),
    ]);
  });
});
