import { Cadence } from '@shared/core/cadence';
import { BEAT_MS, LINK_LOST_MS, NEWS_MS, SILENCE_MS, SLOW_BEAT_MS } from './limits';
import type { Beat } from './messages';

/** The weight of each new sample in the ping. */
const PING_SMOOTHING = 0.2;

/** One end of a connection between a guest and the host: when the other end was last heard, and how far away it is. */
export class Link {
  pingMs: number | null = null;
  private lastBeat: { sent: number; receivedAtMs: number; deaf: boolean } | null = null;
  private streamedAtMs = -Infinity;
  private news: (Pick<Beat, 'revision' | 'deaf' | 'scene'> & { atMs: number }) | null = null;
  private readonly beats = new Cadence();

  constructor(public heardAtMs: number) {}

  silentMs(nowMs: number): number {
    return nowMs - this.heardAtMs;
  }

  isLost(nowMs: number): boolean {
    return this.silentMs(nowMs) >= LINK_LOST_MS;
  }

  /** Lost in either direction. */
  isBroken(nowMs: number): boolean {
    return this.isLost(nowMs) || this.lastBeat?.deaf === true;
  }

  noteStream(nowMs: number): void {
    this.streamedAtMs = nowMs;
  }

  takeBeat({ sent, echo, deaf }: Beat, nowMs: number): void {
    if (this.lastBeat && sent <= this.lastBeat.sent) return;
    this.lastBeat = { sent, receivedAtMs: nowMs, deaf };
    const sampleMs = echo === null ? NaN : nowMs - echo;
    if (!(sampleMs > -1 && sampleMs < SILENCE_MS)) return;
    this.pingMs = Math.max(
      0,
      this.pingMs === null ? sampleMs : this.pingMs + (sampleMs - this.pingMs) * PING_SMOOTHING,
    );
  }

  /** The beat to send now, if one is due. */
  nextBeat(nowMs: number, revision: number, scene?: number): Beat | null {
    const deaf = this.isLost(nowMs);
    if (this.news?.revision !== revision || this.news.deaf !== deaf || this.news.scene !== scene)
      this.news = { revision, deaf, scene, atMs: nowMs };
    const calm = nowMs - this.streamedAtMs < BEAT_MS && nowMs - this.news.atMs >= NEWS_MS && !this.isBroken(nowMs);
    if (!this.beats.due(nowMs, calm ? SLOW_BEAT_MS : BEAT_MS)) return null;
    const echo = this.lastBeat && Math.floor(this.lastBeat.sent + nowMs - this.lastBeat.receivedAtMs);
    return { type: 'beat', sent: Math.floor(nowMs), echo, revision, deaf, pings: [], scene };
  }
}
