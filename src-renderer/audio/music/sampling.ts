import { hzOf } from '../notes';
import type { Instrument, Shape, Voice } from './instruments';
import { BiquadFilter, FMSynth, Gain, MembraneSynth, MonoSynth, NoiseSynth, OfflineContext, Vibrato } from './tone';

// A synthesizer keeps a dozen audio nodes busy for each voice, and a sampler needs two for each sounding note. So each
// instrument is recorded once, off the main thread, when its piece is loaded.

type Strike = (pitch: number, seconds: number, time: number) => void;

const MIDDLE_C = 60;
const FADE_SECONDS = 0.02;
const GAP_SECONDS = 0.1;
/** A sample is played up to half an octave higher, and so this much faster. */
const FASTEST = Math.SQRT2;
/** Every sample is scaled to this level, over its loudest stretch of this length. */
const LOUDNESS = { rms: 0.1, seconds: 0.2 };

export const hzOfPitch = (pitch: number): number => hzOf(pitch - MIDDLE_C);

function envelopeOf([attack, decay, sustain]: Shape): Record<'attack' | 'decay' | 'sustain' | 'release', number> {
  return { attack, decay, sustain, release: FADE_SECONDS };
}

function synthesize(voice: Voice, output: Gain): Strike {
  const { context } = output;
  const common = { context, envelope: envelopeOf(voice.shape), volume: voice.db ?? 0 };
  switch (voice.kind) {
    case 'wave': {
      const { wave, hz, octaves = 0, sweep = [0.001, 0.001, 1], q = 1, semitones = 0 } = voice;
      const synth = new MonoSynth({
        ...common,
        oscillator: typeof wave === 'string' ? { type: wave } : { type: 'custom', partials: [...wave] },
        filter: { type: 'lowpass', Q: q },
        filterEnvelope: { ...envelopeOf(sweep), baseFrequency: hz, octaves },
      }).connect(output);
      return (pitch, seconds, time) => synth.triggerAttackRelease(hzOfPitch(pitch + semitones), seconds, time);
    }
    case 'fm': {
      const synth = new FMSynth({
        ...common,
        harmonicity: voice.ratio,
        modulationIndex: voice.depth,
        modulation: { type: 'sine' },
        modulationEnvelope: envelopeOf([0.001, voice.fade, 0.1]),
      }).connect(output);
      return (pitch, seconds, time) => synth.triggerAttackRelease(hzOfPitch(pitch), seconds, time);
    }
    case 'drum': {
      const synth = new MembraneSynth({ ...common, octaves: voice.drop, pitchDecay: 0.04 }).connect(output);
      return (_, seconds, time) => synth.triggerAttackRelease(voice.hz, seconds, time);
    }
    case 'noise': {
      const filter = new BiquadFilter({ context, type: voice.filter, frequency: voice.hz, Q: voice.q ?? 1 });
      const synth = new NoiseSynth(common).connect(filter.connect(output));
      return (_, seconds, time) => synth.triggerAttackRelease(seconds, time);
    }
  }
}

function loudestRms(samples: Float32Array, span: number): number {
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += (samples[index] ?? 0) ** 2 - (index < span ? 0 : (samples[index - span] ?? 0) ** 2);
    if (energy > most) most = energy;
  }
  return Math.sqrt(most / span);
}

function levelled(samples: Float32Array<ArrayBuffer>, sampleRate: number): AudioBuffer {
  const gain = LOUDNESS.rms / loudestRms(samples, Math.round(LOUDNESS.seconds * sampleRate));
  for (let index = 0; index < samples.length; index++) samples[index] = (samples[index] ?? 0) * gain;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** One for each octave, so that no pitch is more than half an octave from a sample. */
function rootsFor(pitches: number[]): number[] {
  const [low, high] = [Math.min(...pitches), Math.max(...pitches)];
  const count = Math.max(1, Math.ceil((high - low) / 12));
  const first = Math.round((low + high) / 2) - 6 * (count - 1);
  return Array.from({ length: count }, (_, octave) => first + 12 * octave);
}

/** Samples, by MIDI number, from which an instrument can play these pitches for this long. */
export async function record(
  { voices, releaseSeconds, vibrato }: Instrument,
  { pitches, longestSeconds }: { pitches: number[]; longestSeconds: number },
  sampleRate: number,
): Promise<Record<number, AudioBuffer>> {
  const ringSeconds = Math.max(
    ...voices.map(({ shape: [attack, decay, sustain] }) => (sustain ? Infinity : attack + decay)),
  );
  const seconds = Math.min(ringSeconds, (longestSeconds + (releaseSeconds ?? Infinity)) * FASTEST);
  const [roots, slot] = [rootsFor(pitches), Math.ceil((seconds + GAP_SECONDS) * sampleRate)];
  const native = new OfflineAudioContext(1, slot * roots.length, sampleRate);
  const context = new OfflineContext(native);
  const output = new Gain({ context });
  const last = vibrato ? new Vibrato({ context, frequency: vibrato.hz, depth: vibrato.depth }) : new Gain({ context });
  output.chain(last, native.destination);
  for (const strike of voices.map((voice) => synthesize(voice, output))) {
    roots.forEach((root, index) => strike(root, seconds, (index * slot) / sampleRate));
  }
  const tape = (await context.render()).getChannelData(0);
  return Object.fromEntries(
    roots.map((root, index) => [root, levelled(tape.slice(index * slot, (index + 1) * slot), sampleRate)]),
  );
}
