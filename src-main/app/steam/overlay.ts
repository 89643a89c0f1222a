import type { BridgeEvent } from '@shared/bridge/contract';
import type { Clock } from '../ports';

const POLL_MS = 50;

/**
 * Tells the page when Steam's overlay closes, and at every poll while it is open: a page that stops hearing takes its input
 * back, and one that has just loaded learns of it. Returns the function that stops watching.
 */
export function watchOverlay(clock: Clock, isOpen: () => boolean, emit: (event: BridgeEvent) => void): () => void {
  let wasOpen = false;
  return clock.every(POLL_MS, () => {
    const open = isOpen();
    if (open || wasOpen) emit({ type: 'overlay', open });
    wasOpen = open;
  });
}
