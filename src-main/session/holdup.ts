import type { PlayerId } from '@shared/bridge/view';
import { TICKS_PER_SECOND } from '@shared/game/input';
import { WAITING_LINGER_MS, WAITING_ON_MS } from './limits';

/** A table that keeps this share of normal speed is not being held back, whatever `--speed` asks for. */
const FULL_PACE = 0.95;

interface Episode {
  id: PlayerId;
  sinceMs: number;
  sinceTick: number;
  lastStallMs: number;
  named: boolean;
}

/** Works out whom the table is waiting on, from who holds up the frame while the picture stalls. */
export class Holdup {
  private episode: Episode | null = null;

  /** `blockedSinceMs` is when this player began to hold up the frame after `tick`. */
  noteStall(id: PlayerId, tick: number, blockedSinceMs: number, nowMs: number): void {
    const going = this.episode?.id === id && nowMs - this.episode.lastStallMs < WAITING_LINGER_MS ? this.episode : null;
    const episode = going ?? { id, sinceMs: blockedSinceMs, sinceTick: tick, lastStallMs: nowMs, named: false };
    const lastedMs = nowMs - episode.sinceMs;
    const slow = tick - episode.sinceTick < (lastedMs * TICKS_PER_SECOND * FULL_PACE) / 1000;
    const stuck = nowMs - blockedSinceMs >= WAITING_ON_MS;
    episode.lastStallMs = nowMs;
    if (lastedMs >= WAITING_ON_MS) episode.named = slow || stuck;
    this.episode = episode;
  }

  forget(id: PlayerId): void {
    if (this.episode?.id === id) this.episode = null;
  }

  waitingOn(nowMs: number): PlayerId | null {
    const { episode } = this;
    return episode?.named && nowMs - episode.lastStallMs < WAITING_LINGER_MS ? episode.id : null;
  }
}
