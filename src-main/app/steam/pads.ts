import type { BridgeEvent } from '@shared/bridge/contract';
import type { SteamPad } from '@shared/bridge/devices';
import type { Clock } from '../ports';

/** With a controller, the pace at which the page polls its own pads. */
export const POLL_MS = { plugged: 4, unplugged: 1000 };
/** After a longer gap between readings, nothing can be said of when a change came. */
const MAX_GAP_MS = 50;

/** Reads Steam Input once a page has asked for it, and sends each change with its time. */
export class SteamPads {
  pads: SteamPad[] = [];
  private lastSent = '';
  private timer: { intervalMs: number; stop: () => void } | null = null;
  private readAtMs = -Infinity;
  private closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly read: () => SteamPad[],
    private readonly emit: (event: BridgeEvent) => void,
  ) {}

  /** A page that has just loaded knows of no pads, so it is sent them again. */
  watch(): void {
    this.lastSent = '[]';
    if (!this.closed) this.poll();
  }

  close(): void {
    this.closed = true;
    this.timer?.stop();
  }

  private poll(): void {
    const pads = (this.pads = this.read());
    const readAtMs = this.clock.nowMs();
    // Steam gives no time for a press. The middle of the gap is right on average, however coarse the system's timers are.
    const changedAtMs = readAtMs - Math.min(readAtMs - this.readAtMs, MAX_GAP_MS) / 2;
    this.readAtMs = readAtMs;
    if (this.lastSent !== (this.lastSent = JSON.stringify(pads)))
      this.emit({ type: 'pads', pads, readAtMs, changedAtMs });
    const intervalMs = pads.length > 0 ? POLL_MS.plugged : POLL_MS.unplugged;
    if (this.timer?.intervalMs === intervalMs) return;
    this.timer?.stop();
    this.timer = { intervalMs, stop: this.clock.every(intervalMs, () => this.poll()) };
  }
}
