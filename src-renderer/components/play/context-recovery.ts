import { nextTick, onScopeDispose, type Ref, ref } from 'vue';

/** Time for the browser to start its GPU process again. */
export const REOPEN_DELAY_MS = 1000;
/** A context that is lost again this soon after being replaced is not replaced unasked, or the canvas would blink for ever. */
export const STABLE_MS = 20_000;

export type GraphicsStatus = 'drawing' | 'restoring' | 'lost';

export interface ContextRecovery {
  status: Ref<GraphicsStatus>;
  /** The canvas's key. A canvas keeps its lost context for life, so each attempt needs a new one. */
  canvasKey: Ref<number>;
  onLost: () => void;
  retry: () => void;
}

/** Replaces a lost WebGL context rather than wait for a restore that may never come. `reopen` returns whether it worked. */
export function useContextRecovery(reopen: () => boolean): ContextRecovery {
  const status = ref<GraphicsStatus>('drawing');
  const canvasKey = ref(0);
  let reopenedAtMs = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function replaceCanvas(): Promise<void> {
    canvasKey.value++;
    await nextTick();
    reopenedAtMs = performance.now();
    status.value = reopen() ? 'drawing' : 'lost';
  }

  function retry(): void {
    status.value = 'restoring';
    clearTimeout(timer);
    timer = setTimeout(() => void replaceCanvas(), REOPEN_DELAY_MS);
  }

  function onLost(): void {
    if (performance.now() - reopenedAtMs < STABLE_MS) status.value = 'lost';
    else retry();
  }

  onScopeDispose(() => clearTimeout(timer));
  return { status, canvasKey, onLost, retry };
}
