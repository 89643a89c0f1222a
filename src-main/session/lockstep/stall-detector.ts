import type { PlayerId } from '../../transport/transport';
import { WAITING_LINGER_MS, WAITING_ON_MS } from '../limits';

/** A table that keeps this share of normal speed is not being held back, whatever the speed asked for. */
const FULL_PACE = 0.95;
/** A link slower than the greatest lead stalls the table once in each round trip. Stalls this close together are one episode. */
const EPISODE_GAP_MS = 2000;

interface Episode {
  id: PlayerId;
  sinceMs: number;
  sinceTick: number;
  lastStallMs: number;
  /** The longest time between two of its stalls. */
  gapMs: number;
  named: boolean;
}

/** Works out whom the table is waiting on, from who holds up the frame while prediction is stalled. */
export class StallDetector {
  private episode: Episode | null = null;

  constructor(private readonly ticksPerSecond: number) {}

  /** `blockedSinceMs` is when this player began to hold up the frame after `tick`. */
  noteStall(id: PlayerId, tick: number, blockedSinceMs: number, nowMs: number): void {
    const going = this.episode?.id === id && nowMs - this.episode.lastStallMs < EPISODE_GAP_MS ? this.episode : null;
    const episode = going ?? {
      id,
      sinceMs: blockedSinceMs,
      sinceTick: tick,
      lastStallMs: nowMs,
      gapMs: 0,
      named: false,
    };
    const lastedMs = nowMs - episode.sinceMs;
    const slow = tick - episode.sinceTick < (lastedMs * this.ticksPerSecond * FULL_PACE) / 1000;
    const stuck = nowMs - blockedSinceMs >= WAITING_ON_MS;
    episode.gapMs = Math.max(episode.gapMs, nowMs - episode.lastStallMs);
    episode.lastStallMs = nowMs;
    if (lastedMs >= WAITING_ON_MS) episode.named = slow || stuck;
    this.episode = episode;
  }

  forget(id: PlayerId): void {
    if (this.episode?.id === id) this.episode = null;
  }

  waitingOn(nowMs: number): PlayerId | null {
    const { episode } = this;
    return episode?.named && nowMs - episode.lastStallMs < episode.gapMs + WAITING_LINGER_MS ? episode.id : null;
  }
}
