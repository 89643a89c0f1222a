import { achievementsOf, statsOf } from '@shared/progress/achievements';
import type { Career } from '@shared/progress/career';
import type { SteamStats } from '../../steam/account';

/** Steam limits uploads, and each achievement is one. So a backlog is spread out, and stats alone wait longer. */
export const ACHIEVEMENT_GAP_MS = 10_000;
export const STATS_GAP_MS = 60_000;
/** The stats may not have arrived yet, or the app may have none, as 480 has none of ours. A new run tries again. */
const MAX_FRUITLESS_TRIES = 12;

/** Brings Steam's achievements and stats up to the career. Nothing is ever taken back or lowered. */
export class SteamAwards {
  private career: Career | null = null;
  private triesLeft = 0;
  private unsent = false;
  private lastTryMs = -Infinity;
  private lastUploadMs = -Infinity;

  constructor(private readonly stats: SteamStats) {}

  follow(career: Career, nowMs: number): void {
    if (career !== this.career) [this.career, this.triesLeft] = [career, MAX_FRUITLESS_TRIES];
    if (this.triesLeft === 0 || nowMs - this.lastTryMs < ACHIEVEMENT_GAP_MS) return;
    this.lastTryMs = nowMs;
    const statsKnown = this.raiseStats(career);
    if (this.grantOne(career)) {
      this.lastUploadMs = nowMs;
    } else if (this.unsent) {
      if (nowMs - this.lastUploadMs < STATS_GAP_MS) return;
      this.lastUploadMs = nowMs;
      this.unsent = !this.stats.upload();
      this.triesLeft--;
    } else {
      this.triesLeft = statsKnown ? 0 : this.triesLeft - 1;
    }
  }

  /** For when the game is closing, and nothing can wait. */
  flush(career: Career): void {
    this.raiseStats(career);
    while (this.grantOne(career)) continue;
    if (this.unsent) this.unsent = !this.stats.upload();
  }

  /** Returns whether Steam knew every stat. */
  private raiseStats(career: Career): boolean {
    let known = true;
    for (const [name, value] of statsOf(career)) {
      const held = this.stats.get(name);
      if (held === null) known = false;
      else if (value > held && this.stats.set(name, value)) this.unsent = true;
    }
    return known;
  }

  /** Passes over those that Steam will not set, which costs no upload. Returns whether it set one. */
  private grantOne(career: Career): boolean {
    for (const id of achievementsOf(career)) {
      if (this.stats.isActivated(id)) continue;
      const uploaded = this.stats.activate(id);
      if (!this.stats.isActivated(id)) continue;
      this.unsent = !uploaded;
      return true;
    }
    return false;
  }
}
