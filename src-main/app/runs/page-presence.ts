import type { PlayerId } from '@shared/bridge/view';
import { liveRun, placesOf } from '../../session';
import type { PlayerInput } from '../player-input';
import type { DerbySession } from '../sessions/derby-session';

/**
 * Stands in for a player whose page has been closed, has crashed or is reloading. A bot plays for them while anyone else is
 * playing. The last person at a table pauses it instead, so that no run is played out by bots alone.
 */
export class PagePresence {
  private pages = 0;
  private gone = false;
  private absentFrom: DerbySession | null = null;

  constructor(private readonly input: PlayerInput) {}

  /** Returns the function to call when that page has gone. */
  attach(): () => void {
    [this.pages, this.gone] = [this.pages + 1, false];
    return () => (this.gone = --this.pages === 0);
  }

  follow(session: DerbySession, me: PlayerId): void {
    const wasAbsent = this.absentFrom === session;
    const absent = this.gone && this.standIn(session, me, wasAbsent);
    if (absent === wasAbsent) return;
    this.absentFrom = absent ? session : null;
    session.command({ type: 'setAbsent', absent });
  }

  /** Pauses if need be. Returns whether a bot should play. */
  private standIn({ view: { table, timelines } }: DerbySession, me: PlayerId, wasAbsent: boolean): boolean {
    const run = table && liveRun(table);
    const places = placesOf(table, me);
    if (!run?.started || places.length === 0 || !timelines) return false;
    const paused = this.input.pendingCall === 'pause' || timelines.predict(places).pause?.countdown === null;
    if (run.places.some((other) => other?.playing && other.id !== me)) return wasAbsent || !paused;
    if (!paused) this.input.call('pause');
    return false;
  }
}
