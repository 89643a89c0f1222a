import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import type { Cue } from '../scene/timing/cues';
import type { Mood } from './music/mood';
import type { MusicPlayer } from './music/player';
import { playCue } from './score';
import { Synth, type Volumes } from './synth';

/** The crowd's level moves in this many steps, so that it is not rescheduled on every frame. */
const CROWD_STEPS = 20;

/** The game's sound. It is silent until `wake`, since a browser allows audio only after a key or a click. */
export class Sound {
  private output: { context: AudioContext; synth: Synth } | null = null;
  private crowd: number | null = null;
  private mood: Mood | null = null;
  private music: MusicPlayer | 'loading' | null = null;
  private volumes = DEFAULT_PREFERENCES.volumes;

  wake(): void {
    if (!this.output) {
      const context = new AudioContext({ latencyHint: 'interactive' });
      this.output = { context, synth: new Synth(context, this.volumes) };
      this.output.synth.setCrowd(this.crowd);
      context.addEventListener('statechange', () => this.updateMusic());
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
    this.updateMusic();
  }

  setMood(mood: Mood): void {
    this.mood = mood;
    this.updateMusic();
  }

  setCrowd(excitement: number | null): void {
    const level = excitement === null ? null : Math.round(excitement * CROWD_STEPS) / CROWD_STEPS;
    if (level !== this.crowd) this.output?.synth.setCrowd(level);
    this.crowd = level;
  }

  /** All but the music, which a clip would cut off in mid-bar. While sound is not allowed there are no tracks. */
  tracksUntil(done: Promise<unknown>): MediaStreamTrack[] {
    if (this.output?.context.state !== 'running') return [];
    const { context, synth } = this.output;
    const tap = new MediaStreamAudioDestinationNode(context);
    synth.withoutMusic.connect(tap);
    void done.then(() => synth.withoutMusic.disconnect(tap));
    return tap.stream.getAudioTracks();
  }

  close(): void {
    if (this.music !== 'loading') this.music?.close();
    void this.output?.context.close();
    this.output = this.music = null;
  }

  /** Music that nobody could hear is not played, nor even loaded. */
  private updateMusic(): void {
    const audible = this.output?.context.state === 'running' && this.volumes.master > 0 && this.volumes.music > 0;
    const mood = audible ? this.mood : null;
    if (this.music === null && mood) void this.loadMusic();
    else if (this.music !== 'loading') this.music?.follow(mood);
  }

  private async loadMusic(): Promise<void> {
    const { output } = this;
    this.music = 'loading';
    const { MusicPlayer } = await import('./music/player');
    if (!output || output !== this.output) return;
    this.music = new MusicPlayer(output.context, output.synth.music);
    this.updateMusic();
  }
}
