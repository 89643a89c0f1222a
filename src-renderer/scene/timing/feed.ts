import type { RenderState } from '@shared/bridge/view';
import { type Cue, cuesBetween, cuesOfOwnSwing } from './cues';
import { MomentClock } from './moment-clock';

/** A cue that was played on the press comes back in a render state within this time, and is not played twice. */
const ECHO_MS = 400;

/** The run as it reaches this page: the newest render state, the moment to draw, and each cue once. */
export class Feed {
  readonly clock = new MomentClock();
  renderState: RenderState | null = null;
  /** The best ball is being replayed, in place of the run's own render states. */
  cinematic = false;
  /** The last swing of each of this machine's players, by place. */
  private readonly pressed = new Map<number, { cues: Cue[]; atMs: number }>();
  private readonly listeners = new Set<(cue: Cue) => void>();

  /** Returns the function that stops listening. */
  onCue(listener: (cue: Cue) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  receive(renderState: RenderState, nowMs: number): void {
    const cues = this.renderState ? cuesBetween(this.renderState, renderState) : [];
    this.renderState = renderState;
    this.clock.sync(renderState, nowMs);
    for (const cue of cues) {
      const pressed = 'place' in cue ? this.pressed.get(cue.place) : undefined;
      const isEcho = pressed && nowMs - pressed.atMs < ECHO_MS && pressed.cues.some(({ kind }) => kind === cue.kind);
      if (!isEcho) this.emit(cue);
    }
  }

  /** Shows this player's swing at once, without waiting for the render state that carries it. */
  showSwing(moment: number, nowMs: number, place = this.renderState?.place ?? null): void {
    if (!this.renderState || this.renderState.framesPerSecond === 0 || place === null) return;
    const cues = cuesOfOwnSwing({ ...this.renderState, place }, moment);
    this.pressed.set(place, { cues, atMs: nowMs });
    for (const cue of cues) this.emit(cue);
  }

  private emit(cue: Cue): void {
    for (const listener of this.listeners) listener(cue);
  }
}
