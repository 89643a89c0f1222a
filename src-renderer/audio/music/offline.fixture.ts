import { at } from '@shared/core/list';
import { seededRandom } from '@shared/core/random';
import { render as renderCues } from '../offline.fixture';
import { Synth } from '../synth';
import type { Cue } from '../../scene/timing/cues';
import { arrange, DRUM_PITCH } from './arrange';
import { Band } from './band';
import { INSTRUMENTS } from './instruments';
import type { Mood, PieceId } from './mood';
import { toneContextOn } from './player';
import { record } from './sampling';
import { SCORES } from './scores';

// Renders a piece without a speaker, through the game's own faders at full. It needs a browser's Web Audio.

export interface Take {
  piece: PieceId;
  layer: number;
  sampleRate: number;
  /** A negative bar counts back from the end of the piece. Without these, it is the whole piece and two bars more. */
  fromBar?: number;
  bars?: number;
  /** What the game asks for part of the way through. */
  change?: { atBar: number; layer?: number; level?: Mood['level'] };
}

export interface Rendered {
  channels: Float32Array[];
  sampleRate: number;
  barSeconds: number;
  /** When the piece comes round to its top. */
  joinSeconds: number;
}

/** The faders have glided up by the time of the first note. */
const LEAD_SECONDS = 1;
const TICK_SECONDS = 0.2;

/** Tone's drums and reverb come from random noise, which it makes on first use. Each take should get the same. */
async function seedNoise(sampleRate: number): Promise<void> {
  Math.random = seededRandom(1);
  await record(INSTRUMENTS.hat, { pitches: [DRUM_PITCH], longestSeconds: 0 }, sampleRate);
  Math.random = seededRandom(2);
}

async function render({ piece, layer, sampleRate, fromBar = 0, bars, change }: Take): Promise<Rendered> {
  const score = SCORES[piece];
  const { chords, stepsPerBar, stepSeconds } = arrange(score);
  const [barSeconds, allBars] = [stepsPerBar * stepSeconds, chords.length / stepsPerBar];
  const firstBar = (fromBar + allBars) % allBars;
  const seconds = LEAD_SECONDS + (bars ?? allBars + 2) * barSeconds;
  const native = new OfflineAudioContext(2, Math.round(seconds * sampleRate), sampleRate);
  const context = toneContextOn(native);
  await seedNoise(sampleRate);
  const band = await Band.load(context, score);
  band.layer = layer;
  band.setLevel('normal');
  band.start(
    new Synth(native, { master: 1, effects: 1, crowd: 1, organ: 1, music: 1 }).music,
    LEAD_SECONDS,
    firstBar * stepsPerBar,
  );
  const pauseAt = (time: number, act: () => void): void =>
    void native
      .suspend(time)
      .then(act)
      .then(() => native.resume());
  let pending = change;
  // The clock is ticked as the render goes, as it is in the game.
  for (let time = 0; time < seconds - TICK_SECONDS; time += TICK_SECONDS) {
    pauseAt(time, () => {
      if (pending && time >= LEAD_SECONDS + pending.atBar * barSeconds) {
        band.layer = pending.layer ?? layer;
        band.setLevel(pending.level ?? 'normal');
        pending = undefined;
      }
      context.emit('tick');
    });
  }
  const buffer = await native.startRendering();
  band.dispose();
  const channels = [0, 1].map((side) => buffer.getChannelData(side).subarray(LEAD_SECONDS * sampleRate));
  return { channels, sampleRate, barSeconds, joinSeconds: (allBars - firstBar) * barSeconds };
}

const dbOf = (amplitude: number): number => 20 * Math.log10(amplitude);

function between({ channels, sampleRate }: Rendered, fromSeconds: number, toSeconds: number): Float32Array {
  return at(channels, 0).subarray(Math.round(fromSeconds * sampleRate), Math.round(toSeconds * sampleRate));
}

function rmsDb(samples: Float32Array): number {
  return dbOf(Math.sqrt(samples.reduce((energy, sample) => energy + sample * sample, 0) / samples.length));
}

/** A click is a sudden bend in the wave. */
function sharpestDb(samples: Float32Array): number {
  const bends = samples.subarray(2).map((next, index) => next - 2 * (samples[index + 1] ?? 0) + (samples[index] ?? 0));
  return dbOf(bends.reduce((most, bend) => Math.max(most, Math.abs(bend)), 0));
}

/** The loop's join beside the other bar lines: how much sharper it is than the sharpest, and its dip than the deepest. */
function joinOf(sound: Rendered): { clickDb: number; gapDb: number } {
  const { barSeconds, joinSeconds } = sound;
  const bars = Math.round(at(sound.channels, 0).length / sound.sampleRate / barSeconds);
  const lines = Array.from({ length: bars - 1 }, (_, bar) => (bar + 1) * barSeconds);
  const others = lines.filter((line) => Math.abs(line - joinSeconds) > barSeconds / 2);
  const click = (line: number): number => sharpestDb(between(sound, line - 0.02, line + 0.02));
  const quietest = (line: number): number =>
    Math.min(
      ...[-0.2, -0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15].map((from) =>
        rmsDb(between(sound, line + from, line + from + 0.05)),
      ),
    );
  return {
    clickDb: click(joinSeconds) - Math.max(...others.map(click)),
    gapDb: Math.min(...others.map(quietest)) - quietest(joinSeconds),
  };
}

/** The level of each half bar, and the sharpest attack in it. */
export async function halfBars(take: Take): Promise<{ rmsDb: number; attackDb: number }[]> {
  const sound = await render(take);
  return Array.from({ length: (take.bars ?? 0) * 2 }, (_, half) => {
    const samples = between(sound, (half * sound.barSeconds) / 2, ((half + 1) * sound.barSeconds) / 2);
    return { rmsDb: rmsDb(samples), attackDb: sharpestDb(samples) };
  });
}

/** Hands raw samples to whoever drives the browser, as a download: one channel after another. */
function download(channels: Float32Array[]): void {
  const href = URL.createObjectURL(new Blob(channels.map((channel) => channel.slice())));
  Object.assign(document.createElement('a'), { href, download: 'samples' }).click();
  URL.revokeObjectURL(href);
}

export async function downloadPiece(take: Take): Promise<ReturnType<typeof joinOf>> {
  const sound = await render(take);
  download(sound.channels);
  return joinOf(sound);
}

/** They are mono, and reach both speakers. */
export async function downloadCues(cues: Cue[], crowd?: number): Promise<void> {
  const samples = await renderCues({ cues, crowd });
  download([samples, samples]);
}
