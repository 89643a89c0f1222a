import { keepNewest } from '@shared/core/recent';
import type { SteamLeaderboards } from '../../steam/leaderboards';
import { answerTo, type Steps } from './task-runner';

const MAX_HANDLES = 64;

/** Steam's handle for each board, which is asked for once. */
export class BoardHandles {
  private readonly handles = new Map<string, string>();

  constructor(private readonly steam: SteamLeaderboards) {}

  /** Null if there is no such board. Only posting makes one, since an app can have only 10,000. */
  *find(name: string, create: boolean): Steps<string | null> {
    const handle = this.handles.get(name) ?? (yield* answerTo(this.steam.find(name, create)));
    if (handle !== null) keepNewest(this.handles.set(name, handle), MAX_HANDLES);
    return handle;
  }
}
