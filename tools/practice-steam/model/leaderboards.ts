import type { Friends } from './friends';
import type { Context } from './game';
import type { ServerCalls } from './server-calls';
import { NO_FILE, type SharedFiles } from './shared-files';
import { sizeBytes } from './text';
import { type CallHandle, Result, type SteamId } from './types';

const UPLOAD_WINDOW_MS = 600_000;
const MAX_NAME_BYTES = 128;
const MAX_DETAIL_BYTES = 64 * 4;
const ASCENDING = 1;
const KEEP_BEST = 1;
const Request = { Global: 0, AroundUser: 1, Friends: 2 } as const;

interface Entry {
  user: SteamId;
  score: number;
  details: Uint8Array;
  file: string;
}
export type RankedEntry = Entry & { rank: number };
/** An entry as a test sees it, with the contents of its attachment. */
export type EntrySnapshot = Omit<Entry, 'file'> & { file: Uint8Array | null };

interface Board {
  name: string;
  handle: string;
  /** 1 where a higher score is better, and −1 where a lower one is. */
  sign: number;
  /** In the order that their scores were set, which settles ties. */
  entries: Entry[];
}

function ranked({ entries, sign }: Board): RankedEntry[] {
  return entries.toSorted((a, b) => sign * (b.score - a.score)).map((entry, index) => ({ ...entry, rank: index + 1 }));
}

/** A game's calls about leaderboards. The calls whose results have no `EResult` fail as a whole. */
export class Leaderboards {
  private readonly boards: Board[] = [];
  private readonly uploadsMs = new Map<SteamId, number[]>();
  private readonly uploading = new Set<SteamId>();
  /** Only an account's latest download can be read. */
  private readonly downloads = new Map<SteamId, { handle: string; entries: RankedEntry[] }>();
  private downloadCount = 0;

  constructor(
    private readonly context: Context,
    private readonly calls: ServerCalls,
    private readonly friends: Friends,
    private readonly files: SharedFiles,
  ) {}

  /** With a `sort`, a board that is missing is made. */
  find(me: SteamId, name: string, sort: number | null): CallHandle {
    return this.calls.make(me, 'findBoard', (failure) => {
      if (failure !== null) return { type: 'CallFailed' };
      const mayMake = sort !== null && sort > 0 && sizeBytes(name) <= MAX_NAME_BYTES;
      const board = this.boards.find((each) => each.name === name) ?? (mayMake ? this.make(name, sort) : null);
      return { type: 'LeaderboardFound', board: board?.handle ?? null };
    });
  }

  /** An upload fails past the limit, or while another is under way. A better score keeps the old one's attachment. */
  upload(me: SteamId, handle: string, method: number, score: number, given: Uint8Array): CallHandle {
    const { scheduler, quirks } = this.context;
    const recentMs = (this.uploadsMs.get(me) ?? []).filter((atMs) => scheduler.nowMs - atMs < UPLOAD_WINDOW_MS);
    this.uploadsMs.set(me, [...recentMs, scheduler.nowMs]);
    const allowed = recentMs.length < quirks.maxScoreUploads && !this.uploading.has(me);
    const details = Uint8Array.from(given);
    const call = this.calls.make(me, 'uploadScore', (failure) => {
      this.uploading.delete(me);
      const board = this.boardOf(handle);
      const before = board?.entries.find(({ user }) => user === me);
      const success = board !== undefined && failure === null && allowed && details.length <= MAX_DETAIL_BYTES;
      const changed = success && (!before || method !== KEEP_BEST || board.sign * (score - before.score) > 0);
      if (changed) this.put(board, { user: me, score, details, file: before?.file ?? NO_FILE });
      return { type: 'LeaderboardScoreUploaded', success, board: handle, score, changed };
    });
    if (call !== 0) this.uploading.add(me);
    return call;
  }

  download(me: SteamId, handle: string, request: number, first: number, last: number): CallHandle {
    return this.calls.make(me, 'downloadScores', (failure) => {
      const board = this.boardOf(handle);
      if (!board || failure !== null) return { type: 'CallFailed' };
      const all = ranked(board);
      const own = all.find(({ user }) => user === me)?.rank ?? NaN;
      const from = request === Request.AroundUser ? own : 0;
      const entries = all.filter(({ user, rank }) =>
        request === Request.Friends
          ? user === me || this.friends.listOf(me)?.includes(user)
          : rank >= from + first && rank <= from + last,
      );
      const download = { handle: String(++this.downloadCount), entries };
      this.downloads.set(me, download);
      return { type: 'LeaderboardScoresDownloaded', board: handle, entries: download.handle, count: entries.length };
    });
  }

  downloadedEntry(me: SteamId, handle: string, index: number): RankedEntry | null {
    const download = this.downloads.get(me);
    return (download?.handle === handle ? download.entries[index] : null) ?? null;
  }

  attach(me: SteamId, handle: string, file: string): CallHandle {
    return this.calls.make(me, 'attachFile', (failure) => {
      const entry = this.boardOf(handle)?.entries.find(({ user }) => user === me);
      const result = failure ?? (entry && this.files.contentsOf(file) ? Result.Ok : Result.InvalidParam);
      if (entry && result === Result.Ok) entry.file = file;
      return { type: 'LeaderboardUGCSet', result, board: handle };
    });
  }

  force(name: string, user: SteamId, { file, ...changes }: Partial<Omit<EntrySnapshot, 'user'>>): void {
    const board = this.boards.find((each) => each.name === name) ?? this.make(name, 0);
    const before = board.entries.find((entry) => entry.user === user);
    const attached = file === undefined ? (before?.file ?? NO_FILE) : this.files.add(file);
    this.put(board, { user, score: 0, details: new Uint8Array(), ...before, ...changes, file: attached });
  }

  snapshot(): Record<string, EntrySnapshot[]> {
    const entriesOf = (board: Board): EntrySnapshot[] =>
      ranked(board).map(({ user, score, details, file }) => ({
        user,
        score,
        details,
        file: this.files.contentsOf(file),
      }));
    return Object.fromEntries(this.boards.map((board) => [board.name, entriesOf(board)]));
  }

  private boardOf(handle: string): Board | undefined {
    return this.boards.find((board) => board.handle === handle);
  }

  private make(name: string, sort: number): Board {
    const board = {
      name,
      handle: String(1_000_001 + this.boards.length),
      sign: sort === ASCENDING ? -1 : 1,
      entries: [],
    };
    this.boards.push(board);
    return board;
  }

  private put(board: Board, entry: Entry): void {
    board.entries = [...board.entries.filter(({ user }) => user !== entry.user), entry];
  }
}
