import { Band, FADE_OUT_SECONDS } from './band';
import type { Mood, PieceId } from './mood';
import { SCORES } from './scores';
import { Context, setContext } from './tone';

/** Notes are scheduled this far ahead, which outlasts a slow frame. */
const LOOK_AHEAD_SECONDS = 0.3;
const TICK_SECONDS = 0.06;

/** Tone on the game's own context. Its clock stands still until it is given a source. */
export function toneContextOn(native: AudioContext | OfflineAudioContext): Context {
  const context = new Context({
    context: native,
    clockSource: 'offline',
    lookAhead: LOOK_AHEAD_SECONDS,
    updateInterval: TICK_SECONDS,
  });
  // Tone looks up its global context even for a node that is given one, and would make a second.
  setContext(context);
  return context;
}

/** Keeps the right piece playing. With none, it has no timer and no node. */
export class MusicPlayer {
  private readonly context: Context;
  private mood: Mood | null = null;
  private playing: { piece: PieceId; band: Band } | null = null;
  /** Where the last piece was, so that coming back to the window does not start it again from the top. */
  private stopped: { piece: PieceId; step: number } | null = null;
  private loading = false;
  private fading = 0;

  constructor(
    native: AudioContext,
    private readonly output: AudioNode,
  ) {
    this.context = toneContextOn(native);
  }

  follow(mood: Mood | null): void {
    const before = this.mood;
    this.mood = mood;
    if (this.playing?.piece !== mood?.piece) this.stop();
    if (!mood) return;
    if (!this.playing) return void this.load(mood.piece);
    this.playing.band.layer = mood.layer;
    if (mood.level !== before?.level) this.playing.band.setLevel(mood.level);
  }

  close(): void {
    this.mood = null;
    this.playing?.band.dispose();
    this.playing = null;
    this.context.clockSource = 'offline';
  }

  /** A piece that fails to load leaves `loading` set, so that it is not tried again on every frame. */
  private async load(piece: PieceId): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    const band = await Band.load(this.context, SCORES[piece]);
    this.loading = false;
    if (this.mood?.piece !== piece) {
      band.dispose();
      this.follow(this.mood);
      return;
    }
    this.playing = { piece, band };
    this.context.clockSource = 'timeout';
    band.layer = this.mood.layer;
    band.setLevel(this.mood.level);
    band.start(this.output, this.context.now() + TICK_SECONDS, this.stopped?.piece === piece ? this.stopped.step : 0);
  }

  private stop(): void {
    if (!this.playing) return;
    const { piece, band } = this.playing;
    [this.playing, this.stopped] = [null, { piece, step: band.sectionStep }];
    this.fading++;
    band.fadeOut();
    this.context.setTimeout(() => {
      band.dispose();
      if (--this.fading === 0 && !this.playing) this.context.clockSource = 'offline';
    }, FADE_OUT_SECONDS);
  }
}
