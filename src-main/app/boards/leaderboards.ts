import { type Board, boardName, dayOf } from '@shared/boards/board';
import type { BoardsView, BoardView, Posting, Scope } from '@shared/bridge/boards';
import { fail, type Result } from '@shared/core/result';
import { readReplay, type Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import type { LocalBoards } from '../../profile/local-boards';
import type { SteamAccount } from '../../steam/account';
import type { AppParts } from '../parts';
import type { BoardQuery } from './board-reader';
import { type FinishedRun, type Outcome, rankRun } from './ranked-runs';
import { localRow, localRowId, steamRow, withOwnBest } from './rows';
import { type SteamBoardParts, SteamBoards } from './steam-boards';

type Parts = SteamBoardParts & Pick<AppParts, 'recorder'>;

/** The leaderboards as the player sees them: Steam's where they can be had, and this computer's always. */
export class Leaderboards {
  private steam: { boards: SteamBoards; account: SteamAccount; name: string | null } | null = null;
  private shown: { board: Board; scope: Scope } | null = null;
  private lastRun: Outcome | null = null;

  constructor(
    private readonly local: LocalBoards,
    private readonly parts: Parts,
  ) {}

  private get query(): BoardQuery | null {
    const { shown } = this;
    return shown && shown.scope !== 'local' ? { board: shown.board, scope: shown.scope } : null;
  }

  /** Call once the account's save is open. */
  signIn(account: SteamAccount): void {
    if (!account.leaderboards) return;
    const boards = new SteamBoards(account.leaderboards, account, this.local, this.parts);
    this.steam = { boards, account, name: this.parts.backends.nameOf(account.id) };
    boards.follow(this.query);
  }

  record(run: FinishedRun): void {
    this.lastRun = rankRun(run, this.local, this.parts);
  }

  show(board: Board | null, scope: Scope): void {
    this.shown = board && { board, scope };
    this.steam?.boards.follow(this.query);
  }

  /** Of a row of the board that is shown. */
  replayOf(id: string): Result<Replay, Message> | Promise<Result<Replay, Message>> {
    const { shown, steam, query, local } = this;
    const own = shown && local.entriesOn(boardName(shown.board)).find((entry) => localRowId(entry) === id);
    const bytes = own && local.replayOf(own);
    if (bytes) {
      const replay = readReplay(bytes);
      return replay.ok ? replay : fail(message('error.badEntryReplay', { problem: replay.error }));
    }
    const entry = query && steam?.boards.reader.listingOf(query)?.entries?.find(({ user }) => user === id);
    if (!steam || !entry) return fail(message(own ? 'error.entryHasNoReplay' : 'error.noSuchEntry'));
    return this.isOffline() ? fail(message('steam.offline')) : steam.boards.fetchReplay(entry);
  }

  view(): BoardsView {
    const { shown, lastRun } = this;
    return {
      today: dayOf(this.parts.ports.clock.dateMs()),
      shown: shown && this.viewOf(shown.board),
      lastRun: lastRun && {
        runId: lastRun.runId,
        board: lastRun.board,
        daily: lastRun.daily,
        posting: this.postingOf(lastRun),
      },
    };
  }

  close(): void {
    this.steam?.boards.close();
  }

  private isOffline(): boolean {
    return this.parts.backends.steamStatus?.online === false;
  }

  private postingOf({ runId, board, unranked }: Outcome): Posting {
    if (unranked) return unranked;
    const [best] = this.local.entriesOn(boardName(board));
    if (best?.runId !== runId) return 'notBest';
    if (best.unsent !== 'score') return 'sent';
    return this.steam?.boards.posts ? 'waiting' : 'kept';
  }

  private viewOf(board: Board): BoardView {
    const { steam, query } = this;
    const entries = this.local.entriesOn(boardName(board));
    const [best] = entries;
    const ownDaily =
      best && board.kind === 'daily'
        ? { day: board.day, score: best.score, bestPitch: best.bestPitch, crew: best.crew }
        : null;
    const localView = (problem: Message | null): BoardView => {
      const rows = entries.map((entry, index) => localRow(steam ? entry : { ...entry, unsent: null }, index));
      return { board, scope: 'local', rows, ownDaily, note: problem && message('board.note.local', { problem }) };
    };
    if (!query) return localView(null);
    if (!steam) return localView(this.parts.backends.steamProblem ?? message('board.note.noCalls'));

    const { boards, account, name } = steam;
    const listing = boards.reader.listingOf(query);
    const problem = this.isOffline()
      ? message('board.note.offline')
      : listing?.failed
        ? message('board.note.unanswered')
        : null;
    if (problem && !listing?.entries) return localView(problem);
    const listed = listing?.entries?.map((entry) => steamRow(board, entry, account.id, boards.checker));
    const rows = listed ? withOwnBest(listed, best, { id: account.id, name }, query.scope === 'friends') : null;
    const readOnly = account.readOnly ? message('board.note.readOnly', { reason: account.readOnly }) : null;
    return { board, scope: query.scope, rows, ownDaily, note: problem ?? readOnly };
  }
}
