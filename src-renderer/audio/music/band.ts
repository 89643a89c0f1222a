import { type Arrangement, arrange, hasPatterns, type NoteEvent } from './arrange';
import { type InstrumentId, INSTRUMENTS } from './instruments';
import type { Mood } from './mood';
import type { Part, Score } from './notation';
import { hzOfPitch, record } from './sampling';
import { Clock, type Context, Gain, Panner, Reverb, Sampler } from './tone';

type Samples = Map<InstrumentId, Record<number, AudioBuffer>>;

/** The gains of the parts that have a beat and of those that are sustained, and the time constant of the glide to them. */
const LEVELS: Record<Mood['level'], { beat: number; sustained: number; seconds: number }> = {
  normal: { beat: 1, sustained: 1, seconds: 0.25 },
  quiet: { beat: 0.5, sustained: 0.6, seconds: 0.2 },
  ducked: { beat: 0, sustained: 0.6, seconds: 0.05 },
};
/** A note is let go a little early, so that the next is heard to begin. */
const LEGATO = 0.92;
export const FADE_OUT_SECONDS = 0.6;

async function recordAll({ tracks, stepSeconds }: Arrangement, sampleRate: number): Promise<Samples> {
  const samples: Samples = new Map();
  // One at a time, so that no frame pays for them all.
  for (const id of new Set(tracks.map(({ part }) => part.instrument))) {
    const notes = tracks.flatMap((track) => (track.part.instrument === id ? track.notes : []));
    const pitches = [...new Set(notes.flatMap((note) => note.pitches))];
    const longestSeconds = Math.max(...notes.map(({ steps }) => steps)) * stepSeconds;
    samples.set(id, await record(INSTRUMENTS[id], { pitches, longestSeconds }, sampleRate));
  }
  return samples;
}

/** Plays one piece round and round. It owns every node of it. */
export class Band {
  /** Takes effect at the next bar line. */
  layer = 0;
  private barLayer = 0;
  private step = 0;
  private readonly buses: Record<'beat' | 'sustained' | 'all', Gain>;
  private readonly reverb: Reverb;
  private readonly clock: Clock;
  private readonly tracks: { part: Part; sampler: Sampler; panner: Panner; notes: Map<number, NoteEvent> }[];

  static async load(context: Context, score: Score): Promise<Band> {
    const arrangement = arrange(score);
    const band = new Band(context, score, arrangement, await recordAll(arrangement, context.sampleRate));
    await band.reverb.ready;
    return band;
  }

  private constructor(
    private readonly context: Context,
    private readonly score: Score,
    private readonly arrangement: Arrangement,
    samples: Samples,
  ) {
    const bus = (gain: number): Gain => new Gain({ context, gain });
    this.buses = { beat: bus(0), sustained: bus(0), all: bus(10 ** (score.trimDb / 20)) };
    this.reverb = new Reverb({ context, decay: score.reverb.seconds, wet: score.reverb.wet }).connect(this.buses.all);
    this.buses.beat.connect(this.reverb);
    this.buses.sustained.connect(this.reverb);
    this.tracks = arrangement.tracks.map(({ part, notes }) => {
      const release = INSTRUMENTS[part.instrument].releaseSeconds ?? 0;
      const sampler = new Sampler({ context, urls: samples.get(part.instrument), release, volume: part.db });
      const panner = new Panner({ context, pan: part.pan ?? 0 });
      sampler.chain(panner, this.buses[isSustained(part) ? 'sustained' : 'beat']);
      return { part, sampler, panner, notes: new Map(notes.map((note) => [note.step, note])) };
    });
    const frequency = 1 / arrangement.stepSeconds;
    this.clock = new Clock({ context, frequency, callback: (time, step = 0) => this.playStep(time, Math.round(step)) });
  }

  /** The first step of the section that is playing. */
  get sectionStep(): number {
    return this.arrangement.sectionSteps.findLast((start) => start <= this.step) ?? 0;
  }

  start(output: AudioNode, time: number, fromStep = 0): void {
    this.step = fromStep;
    this.barLayer = this.layer;
    this.buses.all.connect(output);
    this.clock.start(time, fromStep);
  }

  /** At once, since a swing does not wait for a bar line. */
  setLevel(level: Mood['level']): void {
    for (const bus of ['beat', 'sustained'] as const) {
      this.buses[bus].gain.setTargetAtTime(LEVELS[level][bus], this.context.currentTime, LEVELS[level].seconds);
    }
  }

  fadeOut(): void {
    this.buses.all.gain.linearRampTo(0, FADE_OUT_SECONDS, this.context.currentTime);
  }

  dispose(): void {
    const parts = this.tracks.flatMap(({ sampler, panner }) => [sampler, panner]);
    for (const node of [this.clock, ...parts, ...Object.values(this.buses), this.reverb]) node.dispose();
  }

  private playStep(time: number, count: number): void {
    const { chords, stepsPerBar, stepSeconds } = this.arrangement;
    const step = (this.step = count % chords.length);
    if (step % stepsPerBar === 0) this.barLayer = this.layer;
    // After a stall, the notes that were missed would all sound together.
    if (time < this.context.currentTime) return;
    const lateness = (at: number): number => (at % 2) * (this.score.swing ?? 0);
    for (const { part, sampler, notes } of this.tracks) {
      const note = notes.get(step);
      if (!note || note.pitches.length === 0 || part.layer > this.barLayer) continue;
      const [hz, start] = [note.pitches.map(hzOfPitch), time + lateness(step) * stepSeconds];
      const velocity = note.velocity / Math.sqrt(hz.length);
      const seconds = (note.steps + lateness(step + note.steps) - lateness(step)) * stepSeconds;
      if (INSTRUMENTS[part.instrument].releaseSeconds === undefined) sampler.triggerAttack(hz, start, velocity);
      else sampler.triggerAttackRelease(hz, seconds * (isSustained(part) ? 1 : LEGATO), start, velocity);
    }
  }
}

function isSustained(part: Part): boolean {
  return hasPatterns(part) && part.sustained === true;
}
