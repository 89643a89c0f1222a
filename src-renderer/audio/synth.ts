import type { Preferences } from '@shared/bridge/preferences';
import { seededRandom } from '@shared/core/random';

export type Volumes = Preferences['volumes'];

/** Headroom, so that a crack, a chord and a roar together do not clip. */
const MIX_GAIN = 0.55;
/** The compressor adds gain of its own, and lets the first instant of a crack through. */
const TRIM_GAIN = 0.8;
/** A change of volume glides for about this long, since a step would click. */
const GLIDE_SECONDS = 0.03;
const NOISE_SECONDS = 2;
/** A crack is only the first few samples of the noise, and should be as loud on one launch as on the next. */
const NOISE_SEED = 1;
const SILENT = 0.0001;
/** The strength of each harmonic, as drawbars would set it. */
const ORGAN_HARMONICS = [0, 1, 0.7, 0.45, 0.4, 0, 0.2, 0, 0.15];

interface Envelope {
  gain: number;
  seconds: number;
  delaySeconds?: number;
  attackSeconds?: number;
  /** The share of its length for which it stays at full strength before dying away. */
  hold?: number;
}

export interface Sweep extends Envelope {
  hz: number;
  toHz?: number;
}

/** The few voices that every sound in the game is made of. */
export class Synth {
  /** The effects, the crowd and the organ, before the master volume. */
  readonly withoutMusic: AudioNode;
  private readonly faders: Record<keyof Volumes, GainNode>;
  private readonly noiseBuffer: AudioBuffer;
  private readonly organWave: PeriodicWave;
  private readonly crowd: { filter: BiquadFilterNode; level: GainNode };

  constructor(
    private readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    const fader = (name: keyof Volumes): GainNode => new GainNode(context, { gain: volumes[name] });
    this.faders = {
      master: fader('master'),
      effects: fader('effects'),
      crowd: fader('crowd'),
      organ: fader('organ'),
      music: fader('music'),
    };
    const mix = new GainNode(context, { gain: MIX_GAIN });
    for (const name of ['effects', 'crowd', 'organ'] as const) this.faders[name].connect(mix);
    this.withoutMusic = mix
      .connect(new DynamicsCompressorNode(context))
      .connect(new GainNode(context, { gain: TRIM_GAIN }));
    this.withoutMusic.connect(this.faders.master).connect(context.destination);
    // Through the compressor, the music would squeeze the cues, and be pumped by them.
    this.faders.music.connect(this.faders.master);
    const { sampleRate } = context;
    const random = seededRandom(NOISE_SEED);
    this.noiseBuffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
    this.noiseBuffer.copyToChannel(
      Float32Array.from({ length: this.noiseBuffer.length }, () => random() * 2 - 1),
      0,
    );
    this.organWave = new PeriodicWave(context, { imag: ORGAN_HARMONICS });
    this.crowd = {
      filter: new BiquadFilterNode(context, { type: 'bandpass', frequency: 500, Q: 0.9 }),
      level: new GainNode(context, { gain: 0 }),
    };
    const voices = new AudioBufferSourceNode(context, { buffer: this.noiseBuffer, loop: true, playbackRate: 0.3 });
    voices.connect(this.crowd.filter).connect(this.crowd.level).connect(this.faders.crowd);
    voices.start();
  }

  /** Where the music plugs in. */
  get music(): AudioNode {
    return this.faders.music;
  }

  setVolumes(volumes: Volumes): void {
    for (const name of Object.keys(this.faders) as (keyof Volumes)[]) {
      this.faders[name].gain.setTargetAtTime(volumes[name], this.context.currentTime, GLIDE_SECONDS);
    }
  }

  tone(voice: 'sine' | 'triangle' | 'sawtooth' | 'organ', sweep: Sweep): void {
    const options = voice === 'organ' ? { periodicWave: this.organWave } : { type: voice };
    const source = new OscillatorNode(this.context, options);
    this.sound(source, source, source.frequency, sweep).connect(this.faders[voice === 'organ' ? 'organ' : 'effects']);
  }

  /** Noise in a band about the sweep's pitch. */
  noise(sweep: Sweep): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noiseBuffer, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass', Q: 1.1 });
    source.connect(filter);
    this.sound(source, filter, filter.frequency, sweep).connect(this.faders.effects);
  }

  /** A louder crowd is also a higher one. Null empties the stands. */
  setCrowd(excitement: number | null): void {
    const now = this.context.currentTime;
    this.crowd.level.gain.setTargetAtTime(excitement === null ? 0 : 0.04 + excitement * excitement * 0.4, now, 0.35);
    this.crowd.filter.frequency.setTargetAtTime(450 + (excitement ?? 0) * 650, now, 0.35);
  }

  private sound(source: AudioScheduledSourceNode, last: AudioNode, pitch: AudioParam, sweep: Sweep): AudioNode {
    const { hz, toHz = hz, gain, seconds, delaySeconds = 0, attackSeconds = 0.003, hold = 0 } = sweep;
    const start = this.context.currentTime + delaySeconds;
    const level = new GainNode(this.context, { gain: 0 });
    pitch.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attackSeconds)
      .setValueAtTime(gain, start + Math.max(attackSeconds, seconds * hold))
      .exponentialRampToValueAtTime(SILENT, start + seconds);
    source.onended = () => level.disconnect();
    source.start(start);
    source.stop(start + seconds);
    return last.connect(level);
  }
}
