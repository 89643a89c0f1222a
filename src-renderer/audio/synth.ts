const MASTER_GAIN = 0.6;
const NOISE_SECONDS = 2;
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
  private readonly out: AudioNode;
  private readonly noiseBuffer: AudioBuffer;
  private readonly organWave: PeriodicWave;
  private readonly crowd: { filter: BiquadFilterNode; level: GainNode };

  constructor(private readonly context: BaseAudioContext) {
    this.out = new GainNode(context, { gain: MASTER_GAIN });
    this.out.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    const { sampleRate } = context;
    this.noiseBuffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
    this.noiseBuffer.copyToChannel(
      Float32Array.from({ length: this.noiseBuffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    this.organWave = new PeriodicWave(context, { imag: ORGAN_HARMONICS });
    this.crowd = {
      filter: new BiquadFilterNode(context, { type: 'bandpass', frequency: 500, Q: 0.9 }),
      level: new GainNode(context, { gain: 0 }),
    };
    const voices = new AudioBufferSourceNode(context, { buffer: this.noiseBuffer, loop: true, playbackRate: 0.3 });
    voices.connect(this.crowd.filter).connect(this.crowd.level).connect(this.out);
    voices.start();
  }

  tone(voice: 'sine' | 'triangle' | 'organ', sweep: Sweep): void {
    const options = voice === 'organ' ? { periodicWave: this.organWave } : { type: voice };
    const source = new OscillatorNode(this.context, options);
    this.sound(source, source, source.frequency, sweep);
  }

  /** Noise in a band about the sweep's pitch. */
  noise(sweep: Sweep): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noiseBuffer, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass', Q: 1.1 });
    source.connect(filter);
    this.sound(source, filter, filter.frequency, sweep);
  }

  /** A louder crowd is also a higher one. Null empties the stands. */
  setCrowd(excitement: number | null): void {
    const now = this.context.currentTime;
    this.crowd.level.gain.setTargetAtTime(excitement === null ? 0 : 0.04 + excitement * excitement * 0.4, now, 0.35);
    this.crowd.filter.frequency.setTargetAtTime(450 + (excitement ?? 0) * 650, now, 0.35);
  }

  private sound(source: AudioScheduledSourceNode, last: AudioNode, pitch: AudioParam, sweep: Sweep): void {
    const { hz, toHz = hz, gain, seconds, delaySeconds = 0, attackSeconds = 0.003, hold = 0 } = sweep;
    const start = this.context.currentTime + delaySeconds;
    const level = new GainNode(this.context, { gain: 0 });
    pitch.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attackSeconds)
      .setValueAtTime(gain, start + Math.max(attackSeconds, seconds * hold))
      .exponentialRampToValueAtTime(SILENT, start + seconds);
    last.connect(level).connect(this.out);
    source.onended = () => level.disconnect();
    source.start(start);
    source.stop(start + seconds);
  }
}
