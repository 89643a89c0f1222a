import * as Chord from '@tonaljs/chord';
import * as Note from '@tonaljs/note';
import * as Scale from '@tonaljs/scale';
import { at } from '@shared/core/list';
import type { Part, PatternPart, Score, Section, SectionName, TunePart } from './notation';

/** `pitches` are MIDI numbers, and `step` counts from the top of the piece. */
export interface NoteEvent {
  step: number;
  steps: number;
  pitches: number[];
  velocity: number;
}

/** A chord's pitch classes, from its root up. */
export interface Harmony {
  symbol: string;
  classes: number[];
}

export interface Arrangement {
  stepsPerBar: number;
  stepSeconds: number;
  /** One for each step of the piece. */
  chords: Harmony[];
  /** The step on which each section of the form begins. */
  sectionSteps: number[];
  tracks: { part: Part; notes: NoteEvent[] }[];
}

/** One section, at its place in the form. */
interface Passage {
  name: SectionName;
  soloist: 'lead' | 'answer' | null;
  start: number;
  bars: number;
}

/** A drum's sample is filed under this note. */
export const DRUM_PITCH = 60;
const VELOCITY = { onBeat: 1, offBeat: 0.85, soft: 0.5 };
const CHORD_DEGREES = '1357';

const barsOf = (text: string): string[] => text.split('|').map((bar) => bar.trim());
const wordsOf = (text: string): string[] => text.trim().split(/\s+/);
const upTo = (pitchClass: number, from: number): number => from + ((((pitchClass - from) % 12) + 12) % 12);

function pitchOf(name: string): number {
  const pitch = Note.midi(name);
  if (pitch === null) throw new Error(`"${name}" is not a note`);
  return pitch;
}

export function classesOfKey(key: string): number[] {
  const { notes } = Scale.get(key);
  if (notes.length === 0) throw new Error(`"${key}" is not a key`);
  return notes.map((name) => pitchOf(`${name}4`) % 12);
}

function readChords({ chords }: Section, stepsPerBar: number): Harmony[] {
  return barsOf(chords).flatMap((bar) =>
    wordsOf(bar).flatMap((symbol, _, inBar) => {
      const classes = Chord.get(symbol).notes.map((name) => pitchOf(`${name}4`) % 12);
      if (classes.length === 0) throw new Error(`"${symbol}" is not a chord`);
      return Array<Harmony>(stepsPerBar / inBar.length).fill({ symbol, classes });
    }),
  );
}

function readTune({ tune, chords }: Section, start: number, stepsPerBar: number): Omit<NoteEvent, 'velocity'>[] {
  if (barsOf(tune).length !== barsOf(chords).length) throw new Error(`The tune over "${chords}" is the wrong length`);
  return barsOf(tune).flatMap((bar, index) => {
    let filled = 0;
    const notes = wordsOf(bar).flatMap((word) => {
      const [name = '', length = '1'] = word.split(':');
      const [step, steps] = [start + index * stepsPerBar + filled, Number(length)];
      filled += steps;
      return name === '.' ? [] : [{ step, steps, pitches: [pitchOf(name)] }];
    });
    if (filled !== stepsPerBar) throw new Error(`The bar "${bar}" has ${filled} steps, not ${stepsPerBar}`);
    return notes;
  });
}

function signsOf({ plays }: PatternPart, { name, bars }: Passage, stepsPerBar: number): string {
  const cycle = barsOf(plays[name] ?? plays.all ?? '.'.repeat(stepsPerBar));
  return Array.from({ length: bars }, (_, index) => {
    const edge = index === 0 ? plays.first : index === bars - 1 ? plays.last : undefined;
    const bar = edge ?? at(cycle, index % cycle.length);
    const signs = bar.replaceAll(' ', '');
    if (signs.length !== stepsPerBar) throw new Error(`The bar "${bar}" has ${signs.length} steps, not ${stepsPerBar}`);
    return signs;
  }).join('');
}

/** A fixed octave keeps the voices close from chord to chord. The root of a seventh chord is left to the bass. */
function pitchesOf(sign: string, from: number, { classes }: Harmony, next: Harmony, key: number[]): number[] {
  if (sign === 'x' || sign === 'o') return classes.slice(classes.length > 3 ? 1 : 0).map((it) => upTo(it, from));
  if (sign === '>') return [Math.min(...key.map((it) => upTo(it, upTo(at(next.classes, 0), from) + 1)))];
  const root = upTo(at(classes, 0), from);
  if (sign === '8') return [root + 12];
  if (!CHORD_DEGREES.includes(sign)) throw new Error(`"${sign}" is not a sign of a pattern`);
  const tone = classes[CHORD_DEGREES.indexOf(sign)];
  return [tone === undefined ? root + 12 : upTo(tone, root)];
}

function playPattern(score: Score, part: PatternPart, signs: string, chords: Harmony[]): NoteEvent[] {
  const [key, from] = [classesOfKey(score.key), part.from === undefined ? null : pitchOf(part.from)];
  const notes: NoteEvent[] = [];
  let held = '.';
  chords.forEach((chord, step) => {
    const [sign, last] = [signs.charAt(step), notes.at(-1)];
    if (sign !== '-') held = sign;
    if (held === '.') return;
    if (sign === '-' && last && chord === chords[step - 1]) {
      last.steps++;
      return;
    }
    const next = at(chords, (step + 1) % chords.length);
    const pitches = from === null ? [DRUM_PITCH] : pitchesOf(held, from, chord, next, key);
    notes.push({ step, steps: 1, pitches, velocity: held === 'o' ? VELOCITY.soft : accentAt(score, step) });
  });
  return notes;
}

function accentAt({ stepsPerBeat }: Score, step: number): number {
  return step % stepsPerBeat === 0 ? VELOCITY.onBeat : VELOCITY.offBeat;
}

/** The nearest note of the chord that is a third, a fourth, a fifth or a sixth below. */
function harmonyUnder(pitch: number, { classes }: Harmony): number[] {
  const below = [3, 4, 8, 9, 5, 7].find((semitones) => classes.includes((pitch - semitones) % 12));
  return below === undefined ? [] : [pitch - below];
}

function playTune(score: Score, part: TunePart, passages: Passage[], chords: Harmony[]): NoteEvent[] {
  const { plays, octaves = 0 } = part;
  return passages
    .filter(({ soloist }) => (plays === 'harmony' ? soloist !== null : soloist === plays))
    .flatMap(({ name, start }) => readTune(score.sections[name], start, score.beatsPerBar * score.stepsPerBeat))
    .filter(({ steps }) => plays !== 'harmony' || steps > 1)
    .map(({ step, steps, pitches }) => {
      const played = plays === 'harmony' ? harmonyUnder(at(pitches, 0), at(chords, step)) : pitches;
      return { step, steps, pitches: played.map((pitch) => pitch + 12 * octaves), velocity: accentAt(score, step) };
    });
}

/** Writes out every note of every part. A mistake in the score throws. */
export function arrange(score: Score): Arrangement {
  const stepsPerBar = score.beatsPerBar * score.stepsPerBeat;
  const chords: Harmony[] = [];
  const passages = wordsOf(score.form).map((word): Passage => {
    if (!/^([A-Ca-c]|\([A-C]\))$/.test(word)) throw new Error(`"${word}" is not a section`);
    const name = word.replace(/[()]/g, '').toUpperCase() as SectionName;
    const start = chords.length;
    chords.push(...readChords(score.sections[name], stepsPerBar));
    const soloist = word.startsWith('(') ? null : word === name ? 'lead' : 'answer';
    return { name, soloist, start, bars: (chords.length - start) / stepsPerBar };
  });
  const notesOf = (part: Part): NoteEvent[] => {
    if (!hasPatterns(part)) return playTune(score, part, passages, chords);
    return playPattern(score, part, passages.map((passage) => signsOf(part, passage, stepsPerBar)).join(''), chords);
  };
  return {
    stepsPerBar,
    stepSeconds: 60 / score.bpm / score.stepsPerBeat,
    chords,
    sectionSteps: passages.map(({ start }) => start),
    tracks: score.parts.map((part) => ({ part, notes: notesOf(part) })),
  };
}

export function hasPatterns(part: Part): part is PatternPart {
  return typeof part.plays !== 'string';
}
