const WINDOW_MS = 60_000;
/**
 * Valve publishes no limit, but result 112 (a limited account) from a creation aborts the addon, and a flood of calls is
 * the one cause of it that the game could supply. Only someone who hosts and leaves over and over meets these.
 */
export const MAX_CALLS_PER_MINUTE = { create: 5, join: 15 };

/** The rate limit on creating and joining lobbies, shared by every session of the process. */
export class LobbyCallLimit {
  private readonly callsMs = { create: [] as number[], join: [] as number[] };

  constructor(private readonly nowMs: () => number) {}

  /** Counts a call, unless there have been too many, and says whether it may be made. */
  take(kind: keyof typeof MAX_CALLS_PER_MINUTE): boolean {
    const nowMs = this.nowMs();
    const recent = (this.callsMs[kind] = this.callsMs[kind].filter((atMs) => Math.abs(nowMs - atMs) < WINDOW_MS));
    if (recent.length >= MAX_CALLS_PER_MINUTE[kind]) return false;
    recent.push(nowMs);
    return true;
  }
}
