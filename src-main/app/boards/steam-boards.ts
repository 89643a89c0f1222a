import type { PlayerId } from '@shared/bridge/view';
import { fail, type Result } from '@shared/core/result';
import type { Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import type { LocalBoards } from '../../profile/local-boards';
import { liveRun, membersOf } from '../../session';
import type { SteamLeaderboards } from '../../steam/leaderboards';
import type { AppParts } from '../parts';
import type { DerbySession } from '../sessions/derby-session';
import type { JoinRequests } from '../sessions/join-requests';
import { BoardHandles } from './board-handles';
import { type BoardQuery, BoardReader, type ListedEntry } from './board-reader';
import { ReplayChecker } from './replay-checker';
import { ScorePoster } from './score-poster';
import { type Task, TaskRunner } from './task-runner';

const WAKE_MS = 500;
const SETTLED = ['hosting', 'joined', 'watching'];

export interface SteamBoardParts extends Pick<AppParts, 'ports' | 'backends' | 'publishState'> {
  session: DerbySession | null;
  joinRequests: Pick<JoinRequests, 'isJoining'>;
}

interface ReplayRequest {
  entry: ListedEntry;
  answer: (replay: Result<Replay, Message>) => void;
}

/** All that is asked of Steam's leaderboards, one thing at a time, and only when nothing else can suffer for it. */
export class SteamBoards {
  readonly reader: BoardReader;
  readonly checker: ReplayChecker | null;
  private readonly poster: ScorePoster | null;
  private readonly runner: TaskRunner;
  private readonly stopWaking: () => void;
  private query: BoardQuery | null = null;
  private request: ReplayRequest | null = null;
  private closed = false;

  constructor(
    steam: SteamLeaderboards,
    { id: me, readOnly }: { id: PlayerId; readOnly?: string },
    local: LocalBoards,
    private readonly parts: SteamBoardParts,
  ) {
    const { ports, backends } = parts;
    const { clock } = ports;
    const handles = new BoardHandles(steam);
    const posted = (board: string): void => this.reader.expire(board);
    this.reader = new BoardReader({ clock, me, steam, handles, backends });
    this.checker = steam.files ? new ReplayChecker(clock, steam.files) : null;
    this.poster = readOnly || ports.options.dev ? null : new ScorePoster({ ports, steam, handles, local, posted });
    this.runner = new TaskRunner({
      clock,
      mayWork: () => this.mayWork(),
      isFree: steam.isFree,
      nextTask: () => this.nextTask(),
      changed: () => parts.publishState(),
    });
    this.stopWaking = clock.every(WAKE_MS, () => this.wake());
  }

  get posts(): boolean {
    return this.poster !== null;
  }

  follow(query: BoardQuery | null): void {
    this.refuseRequest();
    this.query = query;
    this.wake();
  }

  /** For an entry of the board that is being followed. */
  fetchReplay(entry: ListedEntry): Promise<Result<Replay, Message>> {
    this.refuseRequest();
    if (!this.checker) return Promise.resolve(fail(message('board.note.noCalls')));
    return new Promise((answer) => {
      this.request = { entry, answer };
      this.wake();
    });
  }

  wake(): void {
    if (this.request && !(this.mayWork() && this.isAlone())) this.refuseRequest();
    if (this.query && this.mayWork() && this.reader.fetchNames(this.query)) this.parts.publishState();
    this.runner.wake();
  }

  close(): void {
    this.closed = true;
    this.stopWaking();
    this.refuseRequest();
    this.runner.interrupt();
  }

  /**
   * A call holds Steam's callbacks. A table's packets and its lobby are polled, and it lets a newcomer in by speaking
   * first, so between runs it loses nothing. Making a link again, or joining, may need a callback.
   */
  private mayWork(): boolean {
    const { session, joinRequests, backends } = this.parts;
    if (this.closed || backends.steamStatus?.online === false || joinRequests.isJoining) return false;
    if (!session) return true;
    const { status, table } = session.view;
    if (!table || liveRun(table) || !SETTLED.includes(status)) return false;
    return !membersOf(table).some(({ linkLost }) => linkLost);
  }

  /** Reading a replay blocks on the disk and unpacking it cannot be sliced, so neither is done where others depend on this game. */
  private isAlone(): boolean {
    return this.parts.session?.solo ?? true;
  }

  private nextTask(): Task | null {
    const { query, request, checker, reader } = this;
    if (request && query && checker) {
      const isWanted = (): boolean => this.request === request && this.isAlone();
      const steps = checker.fetch(query.board, request.entry, request.answer);
      return { steps, isWanted, onEnd: () => this.request === request && this.refuseRequest() };
    }
    const post = this.poster?.nextTask();
    const read = query && reader.nextTask(query);
    // A replay takes several calls to attach, and the board that is on the screen does not wait for them.
    if (post && !(read && post.isReplay)) return post;
    if (read) return { ...read, isWanted: () => this.query === query };
    const entries = query && this.isAlone() ? reader.listingOf(query)?.entries : null;
    const check = query && entries && checker?.nextTask(query.board, entries);
    return check ? { ...check, isWanted: () => this.query === query && !this.request && this.isAlone() } : null;
  }

  /** A request that has been answered takes no second answer. */
  private refuseRequest(): void {
    this.request?.answer(fail(message('error.entryReplayUnfetched')));
    this.request = null;
  }
}
