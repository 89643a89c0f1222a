import type { Cue } from '../scene/timing/cues';
import { playCue } from './score';
import { Synth, type Volumes } from './synth';

// Renders the game's sound without a speaker, and measures it. It needs a browser's Web Audio.

const RATE = 44_100;
const SECONDS = 4.5;
/** The compressor starts out squeezing hard, and has let go by this time, as it long since has in a game. */
const LEAD_SECONDS = 0.512;
const AUDIBLE = 0.005;
/** Semitones about middle C among which a pitch is looked for. */
const NOTES = Array.from({ length: 25 }, (_, index) => index - 6);

interface Take {
  cues: Cue[];
  crowd?: number;
  volumes?: Partial<Volumes>;
}

function strengthAt(samples: Float32Array, semitones: number): number {
  const turn = (2 * Math.PI * 261.63 * 2 ** (semitones / 12)) / RATE;
  let [across, up] = [0, 0];
  samples.forEach((sample, index) => {
    across += sample * Math.cos(turn * index);
    up += sample * Math.sin(turn * index);
  });
  return Math.hypot(across, up);
}

export async function render({ cues, crowd, volumes }: Take): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, RATE * SECONDS, RATE);
  const synth = new Synth(context, { master: 1, effects: 1, crowd: 1, organ: 1, music: 1, ...volumes });
  synth.setCrowd(crowd ?? null);
  let startSeconds = 0;
  void context.suspend(LEAD_SECONDS).then(() => {
    startSeconds = context.currentTime;
    for (const cue of cues) playCue(synth, cue);
    return context.resume();
  });
  return (await context.startRendering()).getChannelData(0).subarray(Math.round(startSeconds * RATE));
}

export async function measure(take: Take): Promise<Record<'peak' | 'attackMs' | 'lengthMs' | 'note', number>> {
  const samples = await render(take);
  const levels = samples.map(Math.abs);
  const peak = levels.reduce((most, level) => Math.max(most, level), 0);
  // By this time the crack has died away, and the organ's note is left.
  const strengths = NOTES.map((note) => strengthAt(samples.subarray(RATE * 0.25, RATE * 0.45), note));
  return {
    peak,
    attackMs: (levels.findIndex((level) => level >= peak / 2) * 1000) / RATE,
    lengthMs: (levels.findLastIndex((level) => level > AUDIBLE) * 1000) / RATE,
    note: NOTES[strengths.indexOf(Math.max(...strengths))] ?? NaN,
  };
}
