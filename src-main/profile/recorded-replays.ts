import { z } from 'zod';
import { orNull } from '@shared/core/result';
import { checksumOf } from '@shared/replays/replay-file';
import type { Message } from '@shared/text/message';
import type { Disk } from './disk';
import { readJsonFile, writeJson } from './json-file';

/** Outside the replays' folder, so that it does not come along when a friend's whole folder is copied in. */
const FILE = 'recorded-replays.json';

const entriesSchema = z.array(z.object({ file: z.string(), checksum: z.number() }));
type Entries = z.infer<typeof entriesSchema>;

/**
 * The replays that this profile recorded, oldest first, which alone may be pruned. A name cannot tell: a friend's replay
 * of the same run can have the very same one. If this list is lost or cannot be written, replays are merely kept.
 */
export class RecordedReplays {
  constructor(private readonly disk: Disk) {}

  files(): string[] {
    return this.read().map(({ file }) => file);
  }

  holds(file: string, bytes: Uint8Array): boolean {
    return this.read().some((entry) => entry.file === file && entry.checksum === checksumOf(bytes));
  }

  add(file: string, bytes: Uint8Array): void {
    const others = this.read().filter((entry) => entry.file !== file);
    writeJson(this.disk, FILE, [...others, { file, checksum: checksumOf(bytes) }]);
  }

  /** Returns why it could not, or null. */
  forget(files: string[]): Message | null {
    const entries = this.read();
    const kept = entries.filter(({ file }) => !files.includes(file));
    return kept.length === entries.length ? null : writeJson(this.disk, FILE, kept);
  }

  private read(): Entries {
    const json = orNull(() => readJsonFile(this.disk, FILE));
    return entriesSchema.catch([]).parse(json?.ok && json.value);
  }
}
