import { z } from 'zod';
import { type Board, boardSchema } from '../boards/board';
import type { Crew } from '../boards/crew';
import type { Verdict } from '../boards/verdict';
import type { DailyResult } from '../boards/words';
import type { Message } from '../text/message';
import { text } from './payloads';

/** Whose entries: the player's Steam friends', everyone's, or those made on this computer. */
export const SCOPES = ['friends', 'world', 'local'] as const;
export type Scope = (typeof SCOPES)[number];

/** The player's own entry is listed after these, however far down it is. */
export const MAX_ROWS = 25;

export interface BoardRow {
  /** For `watchEntry`. */
  id: string;
  /** Null for a result that Steam has yet to rank among everyone's. */
  rank: number | null;
  /** Whose it is on Steam. The name is null until Steam has fetched it. */
  user: { id: string; name: string | null } | null;
  own: boolean;
  score: number;
  inning: number;
  crew: Crew;
  /** `unchecked` until its replay has been stepped. `local` is one of this computer's own, and `unsent` one that Steam lacks. */
  replay: Verdict | 'unchecked' | 'local' | 'unsent';
}

export interface BoardView {
  board: Board;
  /** `local` whenever Steam's board cannot be had, whatever was asked for. */
  scope: Scope;
  /** Null until Steam has answered. */
  rows: BoardRow[] | null;
  /** Why these are not Steam's rows, are not the newest, or will never include the player's. */
  note: Message | null;
  /** The player's best on a daily board. */
  ownDaily: DailyResult | null;
}

export type Posting = 'sent' | 'waiting' | 'kept' | 'notBest' | 'autoplay' | 'dev' | 'idle' | 'otherMap';

/** What became of the last run that had a board, or the daily seed. */
export interface RankedRun {
  runId: number;
  board: Board;
  /** `waiting` is on its way to Steam, and `kept` is on this computer's board until Steam can be written to. */
  posting: Posting;
  /** Null unless it is a daily run that counts. */
  daily: DailyResult | null;
}

export interface BoardsView {
  /** In UTC. */
  today: string;
  shown: BoardView | null;
  lastRun: RankedRun | null;
}

export const BOARD_REQUESTS = {
  /** Keeps that board in the state, and up to date. A `daily` with no day is today's. Null ends that. */
  showBoard: z.strictObject({
    board: boardSchema.or(z.literal('daily')).nullable(),
    scope: z.enum(SCOPES).optional(),
  }),
  /** Plays the replay of a row of the board that is shown. It leaves a solo run that is over, and is refused at a table. */
  watchEntry: z.strictObject({ id: text }),
};
