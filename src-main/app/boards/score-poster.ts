import { readEntry, sortKeyOf, writeDetails } from '@shared/boards/entry';
import type { LocalBoards, LocalEntry } from '../../profile/local-boards';
import type { SteamLeaderboards } from '../../steam/leaderboards';
import type { Ports } from '../ports';
import type { BoardHandles } from './board-handles';
import { answerTo, type Steps, type Task, TIMEOUTS_MS } from './task-runner';

/** Steam's limit. */
const UPLOADS = { most: 10, windowMs: 600_000 };
export const RETRY_MS = { first: 15_000, longest: 600_000 };
/** Two hours of four trembling sticks come to about this. A larger replay is neither attached nor read. */
export const MAX_SHARED_BYTES = 2_000_000;

interface Parts {
  ports: Pick<Ports, 'clock' | 'machine'>;
  steam: SteamLeaderboards;
  handles: BoardHandles;
  local: LocalBoards;
  /** That board has changed on Steam. */
  posted: (board: string) => void;
}

/** Sends Steam each of the player's bests that it lacks: the score, and then the replay. Either can safely be repeated. */
export class ScorePoster {
  private uploadsMs: number[] = [];
  private readonly retries = new Map<string, { atMs: number; waitMs: number }>();

  constructor(private readonly parts: Parts) {}

  nextTask(): (Task & { isReplay: boolean }) | null {
    const { clock } = this.parts.ports;
    this.uploadsMs = this.uploadsMs.filter((atMs) => clock.nowMs() - atMs < UPLOADS.windowMs);
    const keyOf = ({ runId, unsent }: LocalEntry): string => `${runId} ${unsent}`;
    const isDue = (entry: LocalEntry): boolean =>
      clock.nowMs() >= (this.retries.get(keyOf(entry))?.atMs ?? -Infinity) &&
      (entry.unsent === 'replay' || this.uploadsMs.length < UPLOADS.most);
    const entry = this.parts.local.unsent().findLast(isDue);
    if (!entry) return null;
    return {
      isReplay: entry.unsent === 'replay',
      steps: entry.unsent === 'score' ? this.postScore(entry) : this.postReplay(entry),
      // Steps can also end unsent with no failed call, so all but an interruption is followed by a wait.
      onEnd: (failure) => {
        if (failure === 'interrupted') return;
        const waitMs = this.retries.get(keyOf(entry))?.waitMs ?? RETRY_MS.first;
        this.retries.set(keyOf(entry), {
          atMs: clock.nowMs() + waitMs,
          waitMs: Math.min(RETRY_MS.longest, 2 * waitMs),
        });
      },
    };
  }

  private *postScore(entry: LocalEntry): Steps {
    const { ports, steam, handles, local, posted } = this.parts;
    const board = yield* handles.find(entry.board, true);
    if (board === null) return;
    this.uploadsMs.push(ports.clock.nowMs());
    yield* answerTo(steam.upload(board, sortKeyOf(entry.score), writeDetails(entry)));
    local.markSent(entry, 'replay');
    posted(entry.board);
  }

  /** Steam may hold a better run from another computer, so the entry is read back before anything is attached to it. */
  private *postReplay(entry: LocalEntry): Steps {
    const { ports, steam, handles, local, posted } = this.parts;
    const replay = local.replayOf(entry);
    if (!steam.files || !replay || replay.length > MAX_SHARED_BYTES) {
      local.markSent(entry, null);
      return;
    }
    const board = yield* handles.find(entry.board, false);
    const [own] = board === null ? [] : yield* answerTo(steam.download(board, 'own', 1));
    if (board === null || !own) return;
    if (readEntry(own.score, own.details).hash === entry.hash) {
      // An attachment outlives its cloud file, so one for each machine is enough, and two machines never conflict.
      const name = `moonshot-derby-replay-${ports.machine}.replay`;
      yield* answerTo(steam.files.write(name, replay));
      const file = yield* answerTo(steam.files.share(name), TIMEOUTS_MS.transfer);
      yield* answerTo(steam.files.attach(board, file));
    }
    local.markSent(entry, null);
    posted(entry.board);
  }
}
