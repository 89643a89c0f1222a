import type { BridgeEvent } from '@shared/bridge/contract';
import type { AppState, Picture } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';

const PICTURE_MS = 15;
/** A finished run no longer changes, but a page that reloads on the results still needs its picture. */
const STILL_PICTURE_MS = 250;

/** Sends front ends the state when it has changed, and pictures at the screen's pace. */
export class Broadcaster {
  private readonly listeners = new Set<(event: BridgeEvent) => void>();
  private readonly pictures = new Cadence();
  private lastState = '';
  private still = false;
  private held = false;

  subscribe(listener: (event: BridgeEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends nothing while `work` runs. */
  holding<Value>(work: () => Value): Value {
    this.held = true;
    try {
      return work();
    } finally {
      this.held = false;
    }
  }

  sendState(build: () => AppState): void {
    if (this.held) return;
    if (this.listeners.size === 0) {
      this.lastState = '';
      return;
    }
    const state = build();
    if (this.lastState !== (this.lastState = JSON.stringify(state))) this.emit({ type: 'state', state });
  }

  /** The next picture is sent however lately the last one was. */
  hurryPicture(): void {
    this.pictures.hurry();
  }

  sendPicture(nowMs: number, over: boolean, build: () => Picture | null): void {
    if (over !== this.still) this.pictures.hurry();
    this.still = over;
    if (this.held || this.listeners.size === 0 || !this.pictures.due(nowMs, over ? STILL_PICTURE_MS : PICTURE_MS))
      return;
    const picture = build();
    if (picture) this.emit({ type: 'picture', picture });
  }

  emit(event: BridgeEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
