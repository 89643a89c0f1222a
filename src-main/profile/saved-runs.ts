import type { Stretch } from '@shared/replays/recording';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { diskError } from './disk-error';
import { type Checkpoint, readEntry, stretchesIn, writeEntry } from './run-journal';
import type { WriteRetries } from './write-retries';

const FOLDER = 'runs';
const EXTENSION = '.run';
/** Ten times what a Full run in the fullest park writes. */
const MAX_JOURNAL_BYTES = 32 * 1024 * 1024;

interface Journal {
  lines: string[];
  /** How many of the lines are on disk, or on their way there. */
  written: number;
  serial: number;
  last: Checkpoint;
}

function fileOf(runId: number): string {
  return `${FOLDER}/${runId.toString(16).padStart(8, '0')}${EXTENSION}`;
}

/** The runs that are not over yet, or not paid for yet. The disk is read once, at launch, and written in the background. */
export class SavedRuns {
  private readonly journals = new Map<number, Journal>();
  private writing: Promise<unknown> = Promise.resolve();
  private failing = false;

  constructor(
    private readonly disk: Disk,
    private readonly writes: WriteRetries,
    private readonly warn: (warning: Message) => void,
  ) {
    for (const file of this.attempt(() => disk.list(FOLDER)) ?? []) {
      if (file.endsWith(EXTENSION)) this.attempt(() => this.load(`${FOLDER}/${file}`));
    }
  }

  /** Newest first. */
  get all(): Checkpoint[] {
    return [...this.journals.values()].map(({ last }) => last).sort((a, b) => b.dateMs - a.dateMs);
  }

  stretchesOf(runId: number): Stretch[] {
    return stretchesIn(this.journals.get(runId)?.lines ?? []);
  }

  /** Lines that could not be written go again with the next. */
  add(checkpoint: Checkpoint, stretches: Stretch[]): void {
    const { runId } = checkpoint;
    const journal = this.journals.get(runId) ?? { lines: [], written: 0, serial: 0, last: checkpoint };
    this.journals.set(runId, journal);
    journal.last = checkpoint;
    journal.lines.push(writeEntry({ serial: ++journal.serial, checkpoint, stretches }));
    this.appendMissing();
  }

  /** The file stays until the save that the run paid into is on disk, so that one of the two always holds the run. */
  remove(runId: number): void {
    const journal = this.journals.get(runId);
    if (!journal) return;
    this.journals.delete(runId);
    // One that stays behind is dropped at the next launch if it was finished, and otherwise pays nothing twice.
    this.writes.after(`${journal.last.owner.save}.json`, () => {
      this.writing = this.disk.removeLater(fileOf(runId)).catch(() => undefined);
    });
  }

  /** Settles once all that has been asked for is on disk, or has failed a last try. */
  async flush(): Promise<void> {
    await this.writing;
    this.appendMissing();
    await this.writing;
  }

  private appendMissing(): void {
    for (const [runId, journal] of this.journals) {
      const from = journal.written;
      if (from === journal.lines.length) continue;
      journal.written = journal.lines.length;
      // The line feed comes first, so that it also ends a line that a crash cut short.
      this.writing = this.disk.appendLater(fileOf(runId), `\n${journal.lines.slice(from).join('\n')}`).then(
        () => (this.failing = false),
        () => {
          journal.written = Math.min(journal.written, from);
          if (!this.failing) this.warn(message('log.runNotSaved'));
          this.failing = true;
        },
      );
    }
  }

  private load(name: string): void {
    const text = new TextDecoder().decode(this.disk.read(name, MAX_JOURNAL_BYTES) ?? undefined);
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    const entry = readEntry(lines.findLast((line) => readEntry(line) !== null) ?? '');
    if (entry && fileOf(entry.checkpoint.runId) === name)
      this.journals.set(entry.checkpoint.runId, {
        lines,
        written: lines.length,
        serial: entry.serial,
        last: entry.checkpoint,
      });
    else if (lines.length > 0) this.warn(message('log.runUnreadable', { path: this.disk.pathOf(name) }));
  }

  private attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.warn(diskError('error.folder', this.disk.pathOf(FOLDER), error));
      return undefined;
    }
  }
}
