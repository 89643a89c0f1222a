import { isOverlayOpen } from './overlay-gate';
import { type PadReading, Pads } from './pads';

/** A swing is graded to a few milliseconds, so it cannot wait for the next drawn frame. */
const POLL_MS = { plugged: 4, unplugged: 100 };

/** Every pad. The menus answer to all of them. */
export const pads = new Pads();
/** Each holds the pads of one player on a couch. */
const subsets = new Map<Pads, (index: number) => boolean>();

let steamReadings: PadReading[] = [];
let inFront = false;
let couchMode = false;

/**
 * One pad can be seen both by the browser and by Steam Input, and on a couch would then be two players. Steam sees every
 * pad that it sees at all, Remote Play's too, so there it is believed alone.
 */
function readings(): (PadReading | null)[] {
  return couchMode && steamReadings.length > 0 ? steamReadings : [...navigator.getGamepads(), ...steamReadings];
}

/** A window that is not in front, or is under Steam's overlay, sees no pads, so all that they held is let go. */
function pollNow(): void {
  const [seen, nowMs] = [inFront && !isOverlayOpen() ? readings() : [], performance.now()];
  pads.poll(seen, nowMs);
  for (const [subset, owns] of subsets)
    subset.poll(
      seen.filter((pad) => pad && owns(pad.index)),
      nowMs,
    );
}

export function setCouchMode(on: boolean): void {
  couchMode = on;
}

/** The pads that `owns` picks, until `close` is called. */
export function openPadSubset(owns: (index: number) => boolean): { subset: Pads; close: () => void } {
  const subset = new Pads();
  subsets.set(subset, owns);
  return { subset, close: () => subsets.delete(subset) };
}

/** Each change is polled at once, so a tap is not lost when its press and release arrive together. */
export function setSteamPads(readings: PadReading[]): void {
  steamReadings = readings;
  pollNow();
}

export function startPollingPads(): void {
  inFront = document.hasFocus();
  window.addEventListener('focus', () => (inFront = true));
  window.addEventListener('blur', () => (inFront = false));
  const poll = (): void => {
    try {
      pollNow();
    } finally {
      setTimeout(poll, pads.anyPlugged ? POLL_MS.plugged : POLL_MS.unplugged);
    }
  };
  poll();
}
