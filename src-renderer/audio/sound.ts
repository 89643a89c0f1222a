import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import type { Cue } from '../scene/timing/cues';
import { playCue } from './score';
import { Synth, type Volumes } from './synth';

/** The crowd's level moves in this many steps, so that it is not rescheduled on every frame. */
const CROWD_STEPS = 20;

/** The game's sound. It is silent until `wake`, since a browser allows audio only after a key or a click. */
export class Sound {
  private output: { context: AudioContext; synth: Synth } | null = null;
  private crowd: number | null = null;
  private volumes = DEFAULT_PREFERENCES.volumes;

  wake(): void {
    if (!this.output) {
      const context = new AudioContext({ latencyHint: 'interactive' });
      this.output = { context, synth: new Synth(context, this.volumes) };
      this.output.synth.setCrowd(this.crowd);
    }
    if (this.output.context.state === 'suspended') void this.output.context.resume();
  }

  play(cue: Cue): void {
    // A suspended context would save the sounds up, and play them all at once on waking.
    if (this.output?.context.state === 'running') playCue(this.output.synth, cue);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.synth.setVolumes(volumes);
  }

  setCrowd(excitement: number | null): void {
    const level = excitement === null ? null : Math.round(excitement * CROWD_STEPS) / CROWD_STEPS;
    if (level !== this.crowd) this.output?.synth.setCrowd(level);
    this.crowd = level;
  }

  close(): void {
    void this.output?.context.close();
    this.output = null;
  }
}
