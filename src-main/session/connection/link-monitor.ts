import { Throttle } from '@shared/core/throttle';
import {
  CHANGED_HEARTBEAT_MS,
  HEARTBEAT_MS,
  LINK_LOST_MS,
  PING_CHANGE_MS,
  SILENCE_MS,
  SLOW_HEARTBEAT_MS,
} from '../limits';
import type { Heartbeat } from '../wire/messages';

/** The weight of each new sample in the ping. */
const PING_SMOOTHING = 0.2;

/** One end of a connection between a guest and the host: when the other end was last heard, and how far away it is. */
export class LinkMonitor {
  pingMs: number | null = null;
  private lastHeartbeat: { sent: number; receivedAtMs: number; deaf: boolean } | null = null;
  private pingIsChanging = false;
  private streamedAtMs = -Infinity;
  private contents: (Pick<Heartbeat, 'revision' | 'deaf' | 'document'> & { atMs: number }) | null = null;
  private readonly heartbeats = new Throttle();

  constructor(public heardAtMs: number) {}

  silentMs(nowMs: number): number {
    return nowMs - this.heardAtMs;
  }

  isLost(nowMs: number): boolean {
    return this.silentMs(nowMs) >= LINK_LOST_MS;
  }

  /** Lost in either direction. */
  isBroken(nowMs: number): boolean {
    return this.isLost(nowMs) || this.lastHeartbeat?.deaf === true;
  }

  noteStream(nowMs: number): void {
    this.streamedAtMs = nowMs;
  }

  receiveHeartbeat({ sent, echo, deaf }: Heartbeat, nowMs: number): void {
    if (this.lastHeartbeat && sent <= this.lastHeartbeat.sent) return;
    this.lastHeartbeat = { sent, receivedAtMs: nowMs, deaf };
    const sampleMs = echo === null ? NaN : nowMs - echo;
    if (!(sampleMs > -1 && sampleMs < SILENCE_MS)) return;
    this.pingIsChanging = Math.abs(sampleMs - (this.pingMs ?? sampleMs)) >= PING_CHANGE_MS;
    this.pingMs = Math.max(
      0,
      this.pingMs === null ? sampleMs : this.pingMs + (sampleMs - this.pingMs) * PING_SMOOTHING,
    );
  }

  /** The heartbeat to send now, if one is due. */
  nextHeartbeat(nowMs: number, revision: number, document?: number): Heartbeat | null {
    const deaf = this.isLost(nowMs);
    if (this.contents?.revision !== revision || this.contents.deaf !== deaf || this.contents.document !== document)
      this.contents = { revision, deaf, document, atMs: nowMs };
    const steady =
      nowMs - this.streamedAtMs < HEARTBEAT_MS &&
      nowMs - this.contents.atMs >= CHANGED_HEARTBEAT_MS &&
      !this.pingIsChanging &&
      !this.isBroken(nowMs);
    if (!this.heartbeats.due(nowMs, steady ? SLOW_HEARTBEAT_MS : HEARTBEAT_MS)) return null;
    const echo = this.lastHeartbeat && Math.floor(this.lastHeartbeat.sent + nowMs - this.lastHeartbeat.receivedAtMs);
    return { type: 'heartbeat', sent: Math.floor(nowMs), echo, revision, deaf, pings: [], document };
  }
}
