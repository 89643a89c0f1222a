import { defineStore } from 'pinia';
import { markRaw, shallowRef } from 'vue';
import type { Bridge } from '@shared/bridge/contract';
import type { AppState, RenderState } from '@shared/bridge/view';

/** The page's copy of the app's state, and its way of asking for things. Render states pass through and are never stored. */
export const useAppStore = defineStore('app', () => {
  /** Null until the app has answered. The page shows no screen before then. */
  const state = shallowRef<AppState | null>(null);
  /** The game's process has gone, so nothing on the page can work any more. */
  const lost = shallowRef(false);
  /** The player has pressed QUIT, so losing the game is no fault. */
  const quitting = shallowRef(false);
  const renderStateListeners = new Set<(renderState: RenderState) => void>();
  let bridge: Bridge | null = null;

  function attached(): Bridge {
    if (!bridge) throw new Error('The store was used before it was attached to the bridge');
    return bridge;
  }

  const request: Bridge['request'] = (name, payload) => {
    if (name === 'quit') quitting.value = true;
    return attached().request(name, payload);
  };
  const subscribe: Bridge['subscribe'] = (listener) => attached().subscribe(listener);

  /** A proxy round the game's state would slow every frame, so Vue is told never to make one, wherever it is put. */
  function passOn(renderState: RenderState): void {
    for (const part of [renderState, renderState.confirmed, renderState.predicted]) markRaw(part);
    for (const listener of renderStateListeners) listener(renderState);
  }

  async function attach(connected: Bridge): Promise<void> {
    bridge = connected;
    connected.subscribe((event) => {
      if (event.type === 'state') state.value = event.state;
      else if (event.type === 'renderState') passOn(event.renderState);
    });
    const reply = await connected.request('getState', {});
    if (reply.ok) state.value ??= reply.value;
  }

  /** Returns the function that stops listening. */
  function onRenderState(listener: (renderState: RenderState) => void): () => void {
    renderStateListeners.add(listener);
    return () => renderStateListeners.delete(listener);
  }

  function markLost(): void {
    lost.value = true;
  }

  return { state, lost, quitting, request, subscribe, attach, onRenderState, markLost };
});
