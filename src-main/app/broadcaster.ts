import type { BridgeEvent } from '@shared/bridge/contract';
import type { AppState, RenderState } from '@shared/bridge/view';
import { Throttle } from '@shared/core/throttle';

const RENDER_STATE_MS = 15;
/** A finished run no longer changes, but a page that reloads on the results still needs its render state. */
const STILL_RENDER_STATE_MS = 250;

/** Sends front ends the state when it has changed, and render states at the screen's pace. */
export class Broadcaster {
  private readonly listeners = new Set<(event: BridgeEvent) => void>();
  private readonly renderStates = new Throttle();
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

  /** The next render state is sent however lately the last one was. */
  hurryRenderState(): void {
    this.renderStates.hurry();
  }

  sendRenderState(nowMs: number, over: boolean, build: () => RenderState | null): void {
    if (over !== this.still) this.renderStates.hurry();
    this.still = over;
    if (
      this.held ||
      this.listeners.size === 0 ||
      !this.renderStates.due(nowMs, over ? STILL_RENDER_STATE_MS : RENDER_STATE_MS)
    )
      return;
    const renderState = build();
    if (renderState) this.emit({ type: 'renderState', renderState });
  }

  emit(event: BridgeEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
