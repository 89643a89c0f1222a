import { type Board, boardName } from '@shared/boards/board';
import { type AssistId, assistsIn } from '@shared/boards/crew';
import { judgeReplay, type Verdict } from '@shared/boards/verdict';
import { keepNewest } from '@shared/core/recent';
import { fail, type Result } from '@shared/core/result';
import { readReplay, type Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import type { SharedFiles } from '../../steam/leaderboards';
import type { Clock } from '../ports';
import type { ListedEntry } from './board-reader';
import { MAX_SHARED_BYTES } from './score-poster';
import { answerTo, type Steps, type Task, TIMEOUTS_MS } from './task-runner';

const MAX_FINDINGS = 1000;
const RETRY_MS = 30_000;

interface Finding {
  verdict: Verdict;
  /** Those that the replay shows, whatever the entry admits to. */
  assists: AssistId[][];
}

const keyOf = (board: Board, { file, score, hash }: ListedEntry): string =>
  [boardName(board), file, score, hash].join();

/** Fetches the replays of Steam's entries, and remembers whether each gives its entry's score. */
export class ReplayChecker {
  private readonly findings = new Map<string, Finding>();
  private readonly retriesAtMs = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly files: SharedFiles,
  ) {}

  findingOf(board: Board, entry: ListedEntry): Finding | undefined {
    return entry.file === null ? { verdict: 'missing', assists: [] } : this.findings.get(keyOf(board, entry));
  }

  /** Checks the first of these that has yet to be. */
  nextTask(board: Board, entries: ListedEntry[]): Task | null {
    const isDue = (each: ListedEntry): boolean =>
      !this.findingOf(board, each) && this.clock.nowMs() >= (this.retriesAtMs.get(keyOf(board, each)) ?? -Infinity);
    const entry = entries.find(isDue);
    if (!entry) return null;
    return {
      steps: this.fetch(board, entry, () => undefined),
      onEnd: (failure) => {
        if (failure === null || failure === 'interrupted') return;
        keepNewest(this.retriesAtMs.set(keyOf(board, entry), this.clock.nowMs() + RETRY_MS), MAX_FINDINGS);
      },
    };
  }

  /** Checks the replay too, unless that has been done, and then hands it to `use`. */
  *fetch(board: Board, entry: ListedEntry, use: (replay: Result<Replay, Message>) => void): Steps {
    const { file } = entry;
    const bytes = file && (yield* answerTo(this.files.download(file, MAX_SHARED_BYTES), TIMEOUTS_MS.transfer));
    const keep = (verdict: Verdict, assists: AssistId[][] = []): void =>
      keepNewest(this.findings.set(keyOf(board, entry), { verdict, assists }), MAX_FINDINGS);
    if (!bytes) {
      keep('missing');
      use(fail(message('error.entryHasNoReplay')));
      return;
    }
    const tooLarge = fail(message('file.tooLarge', { maxKb: MAX_SHARED_BYTES / 1000 }));
    const replay = bytes.length > MAX_SHARED_BYTES ? tooLarge : readReplay(bytes);
    if (!replay.ok) {
      keep(replay.error.code === 'file.newer' ? 'newer' : 'mismatch');
      use(fail(message('error.badEntryReplay', { problem: replay.error })));
      return;
    }
    if (!this.findingOf(board, entry)) {
      const verdict = yield* judgeReplay(replay.value, board, entry);
      keep(verdict, verdict === 'verified' || verdict === 'partial' ? assistsIn(replay.value) : []);
    }
    use(replay);
  }
}
