import { z } from 'zod';
import { DAILY_PREFIX } from '@shared/boards/board';
import { assistListSchema, crewSchema } from '@shared/boards/crew';
import { hashToText } from '@shared/core/hash';
import { orNull } from '@shared/core/result';
import { MIGRATIONS } from '@shared/files/migrations';
import { MAX_REPLAY_BYTES } from '@shared/replays/limits';
import type { Message } from '@shared/text/message';
import type { Disk } from './disk';
import { type Format, GuardedFile } from './guarded-file';
import { writeFile } from './json-file';
import type { WriteRetries } from './write-retries';

/** Apart from `replays`, so that a replay lasts as long as its entry, whatever is pruned or deleted there. */
const FOLDER = 'boards';
export const KEPT_PER_BOARD = 5;
export const KEPT_DAYS = 14;
/** More than there can be saved runs. */
const KEPT_WINS = 8;
/** Keeps the file within what can be read back, however many saves and old rules it has met. */
const MAX_ENTRIES = 500;

const count = z.int().min(0);

const entrySchema = z.object({
  runId: count,
  /** The name of the save that played it. */
  owner: z.string(),
  /** Steam's name for it. */
  board: z.string(),
  score: count,
  inning: count,
  bestPitch: count,
  hash: count,
  crew: crewSchema,
  /** What Steam has yet to be sent. The replay follows the score. */
  unsent: z.enum(['score', 'replay']).nullable(),
});
export type LocalEntry = z.infer<typeof entrySchema>;

/** How a Full run was won. Endless innings carry on its score, and so inherit this. */
const winSchema = z.object({ seed: count, score: count, autoplayed: z.boolean(), assists: z.array(assistListSchema) });
export type Win = z.infer<typeof winSchema>;

const boardsSchema = z.object({ entries: z.array(entrySchema), wins: z.array(winSchema) });
type Boards = z.infer<typeof boardsSchema>;

export const BOARDS: Format<Boards> = {
  name: 'boards',
  migrations: MIGRATIONS.boards,
  schema: boardsSchema,
  fresh: { entries: [], wins: [] },
};

function replayName({ runId, hash }: LocalEntry): string {
  return `${FOLDER}/${hashToText(runId)}-${hashToText(hash)}.replay`;
}

/** Of equal scores, the earlier is first. */
function standings(entries: LocalEntry[], owner: string, board: string): LocalEntry[] {
  return entries.filter((entry) => entry.owner === owner && entry.board === board).sort((a, b) => b.score - a.score);
}

function pruned(entries: LocalEntry[]): LocalEntry[] {
  const dailies = new Set(entries.map(({ board }) => board).filter((board) => board.startsWith(DAILY_PREFIX)));
  const tooOld = [...dailies].sort().slice(0, -KEPT_DAYS);
  const isKept = (entry: LocalEntry): boolean =>
    !tooOld.includes(entry.board) && standings(entries, entry.owner, entry.board).indexOf(entry) < KEPT_PER_BOARD;
  return entries.filter(isKept).slice(-MAX_ENTRIES);
}

/** The player's best runs on each board, with their replays, and which of them Steam has yet to be sent. */
export class LocalBoards {
  private readonly file: GuardedFile<Boards>;

  /** `owner` names the save that is open. */
  constructor(
    private readonly disk: Disk,
    private readonly writes: WriteRetries,
    warn: (warning: Message) => void,
    private readonly owner: () => string,
  ) {
    this.file = new GuardedFile(disk, BOARDS, writes, warn);
  }

  /** The best first. */
  entriesOn(board: string): LocalEntry[] {
    return standings(this.file.current.entries, this.owner(), board);
  }

  unsent(): LocalEntry[] {
    return this.file.current.entries.filter(({ owner, unsent }) => unsent !== null && owner === this.owner());
  }

  winBefore(seed: number, score: number): Win | undefined {
    return this.file.current.wins.findLast((win) => win.seed === seed && win.score === score);
  }

  addWin(win: Win): void {
    this.change(({ entries, wins }) => ({ entries, wins: [...wins, win].slice(-KEPT_WINS) }));
  }

  /** Only a new best waits for Steam, and it takes the place of any that waited before. */
  add(run: Omit<LocalEntry, 'owner' | 'unsent'>, replay: Uint8Array): void {
    const owner = this.owner();
    this.change(({ entries, wins }) => {
      const rivals = standings(entries, owner, run.board);
      if (rivals.some(({ runId }) => runId === run.runId)) return { entries, wins };
      const isBest = rivals.every(({ score }) => score < run.score);
      const added: LocalEntry = { ...run, owner, unsent: isBest ? 'score' : null };
      const earlier = entries.map((entry) => (isBest && rivals.includes(entry) ? { ...entry, unsent: null } : entry));
      const kept = pruned([...earlier, added]);
      for (const gone of earlier.filter((entry) => !kept.includes(entry))) this.removeReplay(gone);
      if (kept.includes(added))
        this.writes.attempt(replayName(added), () => writeFile(this.disk, replayName(added), replay));
      return { entries: kept, wins };
    });
  }

  markSent({ runId, owner }: LocalEntry, unsent: 'replay' | null): void {
    const isIt = (entry: LocalEntry): boolean =>
      entry.runId === runId && entry.owner === owner && entry.unsent !== null;
    this.change(({ entries, wins }) => ({
      entries: entries.map((entry) => (isIt(entry) ? { ...entry, unsent } : entry)),
      wins,
    }));
  }

  /** Null if it is missing, or cannot be read. */
  replayOf(entry: LocalEntry): Uint8Array | null {
    return orNull(() => this.disk.read(replayName(entry), MAX_REPLAY_BYTES));
  }

  /** One that cannot be removed merely stays. */
  private removeReplay(entry: LocalEntry): void {
    this.writes.cancel(replayName(entry));
    orNull(() => this.disk.remove(replayName(entry)));
  }

  private change(make: (boards: Boards) => Boards): void {
    this.file.update(make(this.file.current));
  }
}
