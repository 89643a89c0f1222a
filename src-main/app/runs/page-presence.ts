import type { PlayerId } from '@shared/bridge/view';
import { liveRun, placeOf } from '../../session/table';
import type { Pad } from '../pad';
import type { Visit } from '../visit';

/**
 * Stands in for a player whose page has been closed, has crashed or is reloading. A bot plays for them while anyone else is
 * playing. The last person at a table pauses it instead, so that no run is played out by bots alone.
 */
export class PagePresence {
  private pages = 0;
  private gone = false;
  private absentFrom: Visit | null = null;

  constructor(private readonly pad: Pad) {}

  /** Returns the function to call when that page has gone. */
  attach(): () => void {
    [this.pages, this.gone] = [this.pages + 1, false];
    return () => (this.gone = --this.pages === 0);
  }

  follow(visit: Visit, me: PlayerId): void {
    const wasAbsent = this.absentFrom === visit;
    const absent = this.gone && this.standIn(visit, me, wasAbsent);
    if (absent === wasAbsent) return;
    this.absentFrom = absent ? visit : null;
    visit.command({ type: 'setAbsent', absent });
  }

  /** Pauses if need be. Returns whether a bot should play. */
  private standIn({ view: { table, timelines } }: Visit, me: PlayerId, wasAbsent: boolean): boolean {
    const run = table && liveRun(table);
    const place = table && placeOf(table, me);
    if (!run?.started || place === null || !timelines) return false;
    const paused = this.pad.pendingCall === 'pause' || timelines.predict(place).pause?.countdown === null;
    if (run.places.some((other) => other?.playing && other.id !== me)) return wasAbsent || !paused;
    if (!paused) this.pad.call('pause');
    return false;
  }
}
