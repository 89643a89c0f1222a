import { type Board, boardName } from '@shared/boards/board';
import { type Entry, readEntry } from '@shared/boards/entry';
import { MAX_ROWS } from '@shared/bridge/boards';
import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import type { SteamLeaderboards } from '../../steam/leaderboards';
import type { Backends } from '../backends';
import type { Clock } from '../ports';
import type { BoardHandles } from './board-handles';
import { answerTo, type Steps, type Task } from './task-runner';

export const REFRESH_MS = { afterAnswer: 30_000, afterFailure: 10_000 };
const MAX_LISTINGS = 32;

export interface BoardQuery {
  board: Board;
  scope: 'friends' | 'world';
}

export interface ListedEntry extends Entry {
  user: PlayerId;
  name: string | null;
  rank: number;
  file: string | null;
}

interface Listing {
  /** Null until Steam has answered once. */
  entries: ListedEntry[] | null;
  failed: boolean;
  staleAtMs: number;
}

interface Parts {
  clock: Clock;
  me: PlayerId;
  steam: SteamLeaderboards;
  handles: BoardHandles;
  backends: Pick<Backends, 'nameOf' | 'social'>;
}

const keyOf = ({ board, scope }: BoardQuery): string => `${boardName(board)} ${scope}`;

/** Reads Steam's boards, and keeps what it has read. */
export class BoardReader {
  private readonly listings = new Map<string, Listing>();

  constructor(private readonly parts: Parts) {}

  listingOf(query: BoardQuery): Listing | undefined {
    return this.listings.get(keyOf(query));
  }

  expire(board: string): void {
    for (const [key, listing] of this.listings) if (key.startsWith(`${board} `)) listing.staleAtMs = -Infinity;
  }

  /** Steam fetches a stranger's name some time after it is asked. Returns whether any has come. */
  fetchNames(query: BoardQuery): boolean {
    const unnamed = this.listingOf(query)?.entries?.filter(({ name }) => name === null) ?? [];
    for (const entry of unnamed) entry.name = this.parts.backends.nameOf(entry.user);
    return unnamed.some(({ name }) => name !== null);
  }

  nextTask(query: BoardQuery): Task | null {
    const { clock } = this.parts;
    const listing = this.listingOf(query) ?? { entries: null, failed: false, staleAtMs: -Infinity };
    if (clock.nowMs() < listing.staleAtMs) return null;
    keepNewest(this.listings.set(keyOf(query), listing), MAX_LISTINGS);
    return {
      steps: this.read(query, listing),
      onEnd: (failure) => {
        if (failure === 'interrupted') return;
        listing.failed = failure !== null;
        listing.staleAtMs = clock.nowMs() + (failure ? REFRESH_MS.afterFailure : REFRESH_MS.afterAnswer);
      },
    };
  }

  private *read({ board, scope }: BoardQuery, listing: Listing): Steps {
    const { me, steam, handles, backends } = this.parts;
    const handle = yield* handles.find(boardName(board), false);
    const whose = scope === 'friends' ? 'friends' : 'top';
    const found = handle === null ? [] : yield* answerTo(steam.download(handle, whose, MAX_ROWS));
    const lacksOwn = scope === 'world' && found.length === MAX_ROWS && !found.some(({ user }) => user === me);
    const own = handle !== null && lacksOwn ? yield* answerTo(steam.download(handle, 'own', 1)) : [];
    listing.entries = [...found, ...own]
      .map(({ user, rank, file, score, details }) => ({ user, rank, file, ...readEntry(score, details) }))
      // Scores that share a sort key are put in order here.
      .sort((a, b) => b.score - a.score || a.rank - b.rank)
      .map((entry, index) => (index < found.length ? { ...entry, rank: index + 1 } : entry))
      .filter(({ user }, index) => index < MAX_ROWS || user === me)
      .map(({ crew, ...entry }) => {
        const filtered = (name: string): string => backends.social.filterChat?.(entry.user, name) ?? name;
        const shown = crew.map((player) => player && { ...player, name: filtered(player.name) });
        return { ...entry, crew: shown, name: backends.nameOf(entry.user) };
      });
  }
}
