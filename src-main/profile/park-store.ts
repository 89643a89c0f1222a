import { type DatedPark, type DeletedPark, MAX_DELETED_PARKS, type ParkListing } from '@shared/bridge/parks';
import { fail, ok, type Result } from '@shared/core/result';
import { decodeText } from '@shared/core/text';
import type { Blueprint } from '@shared/parks/blueprint';
import { editedMs } from '@shared/parks/identity';
import { MAX_PARK_FILE_BYTES, PARK_EXTENSION, readParkFile, writeParkFile } from '@shared/parks/park-file';
import { type Message, message } from '@shared/text/message';
import { type Disk, inFolder } from './disk';
import { diskError } from './disk-error';
import { writeFile } from './json-file';

const FOLDER = 'parks';
export const MAX_PARKS = 200;
/** A deleted park is renamed where it lies, which works on a full disk and keeps a broken file as it is. */
const DELETED_NAME = /^.*\.(\d{1,15})\.(deleted|replaced)$/;
/** In code points, so that the name with its ending stays under the 255 bytes that file systems allow. */
const MAX_DELETED_STEM = 50;
const BY_NAME = new Intl.Collator('en', { numeric: true });

export interface StoredPark {
  file: string;
  park: Blueprint;
}
type DeletedFile = Pick<DeletedPark, 'file' | 'cause' | 'dateMs'>;

const pathOf = (file: string): string => `${FOLDER}/${file}`;

/** The last edited first, then the broken. Parks of one date go by name. */
function compareListings(a: DatedPark, b: DatedPark): number {
  if ('park' in a && 'park' in b) return b.dateMs - a.dateMs || BY_NAME.compare(a.park.name, b.park.name);
  return Number('problem' in a) - Number('problem' in b);
}

/**
 * The park files in the profile. The folder is read afresh each time, since people copy files into it and edit them.
 * A file is named by a number, never by its park's name, and only one that is listed there can be reached.
 */
export class ParkStore {
  /** Edits that have not reached the disk. They stand in for their files until they do. */
  private readonly unsaved = new Map<string, Blueprint>();

  constructor(private readonly disk: Disk) {}

  list(): Result<DatedPark[], Message> {
    return this.withFiles((files) =>
      ok(
        files
          .slice(0, MAX_PARKS)
          .map((file) => this.dated(this.listing(file)))
          .sort(compareListings),
      ),
    );
  }

  read(file: string): Result<Blueprint, Message> {
    const held = this.unsaved.get(file);
    if (held) return ok(held);
    return this.withFiles((files) => (files.includes(file) ? this.open(file) : fail(message('error.noSuchPark'))));
  }

  /** The parks whose files hold any of these strings. No other file is parsed. */
  search(strings: readonly string[]): Result<StoredPark[], Message> {
    const needles = strings.map((string) => JSON.stringify(string).slice(1, -1));
    const matches = (file: string): boolean => {
      const bytes = this.bytesOf(file);
      const text = bytes.ok ? decodeText(bytes.value) : '';
      // Some tools write every letter beyond ASCII as an escape.
      return text.includes('\\u') || needles.some((needle) => text.includes(needle));
    };
    return this.withFiles((files) =>
      ok(
        files
          .filter(matches)
          .map((file) => this.listing(file))
          .filter((listing) => 'park' in listing),
      ),
    );
  }

  /** Windows and macOS take names that differ only in case for the same file. */
  freeFile(): Result<string, Message> {
    return this.withFiles((files) => {
      const taken = files.map((file) => file.toLowerCase());
      if (taken.length >= MAX_PARKS) return fail(message('error.tooManyParks', { max: MAX_PARKS }));
      let number = 1;
      while (taken.includes(`park-${number}${PARK_EXTENSION}`)) number++;
      return ok(`park-${number}${PARK_EXTENSION}`);
    });
  }

  /** Returns its file. */
  add(park: Blueprint): Result<string, Message> {
    const file = this.freeFile();
    const failure = file.ok && writeFile(this.disk, pathOf(file.value), writeParkFile(park));
    return failure ? fail(failure) : file;
  }

  /** Takes an edit, for `flush` to write. */
  stage({ file, park }: StoredPark): void {
    this.unsaved.set(file, park);
  }

  flush(file: string): Message | null {
    const park = this.unsaved.get(file);
    const failure = park ? writeFile(this.disk, pathOf(file), writeParkFile(park)) : null;
    if (!failure) this.unsaved.delete(file);
    return failure;
  }

  isUnsaved(file: string | null): boolean {
    return file !== null && this.unsaved.has(file);
  }

  /** What the file held joins the deleted parks first. */
  replace({ file, park }: StoredPark, dateMs: number): Result<undefined, Message> {
    return this.withFiles(() => {
      const earlier = this.bytesOf(file);
      if (!earlier.ok) return earlier;
      const failure =
        writeFile(this.disk, pathOf(this.deletedName({ file, cause: 'replaced', dateMs })), earlier.value) ??
        writeFile(this.disk, pathOf(file), writeParkFile(park));
      if (failure) return fail(failure);
      this.unsaved.delete(file);
      return this.pruneDeleted();
    });
  }

  remove(file: string, dateMs: number): Result<undefined, Message> {
    return this.withFiles((files) => {
      const failure = files.includes(file) ? this.flush(file) : message('error.noSuchPark');
      if (failure) return fail(failure);
      this.disk.rename(pathOf(file), pathOf(this.deletedName({ file, cause: 'deleted', dateMs })));
      return this.pruneDeleted();
    });
  }

  listDeleted(): Result<DeletedPark[], Message> {
    return this.withFiles(() => ok(this.deletedFiles().map((each) => ({ ...each, ...this.listing(each.file) }))));
  }

  /** Returns its new file. `adjust` may change the park, so that it stands apart from the others. */
  restore(deleted: string, adjust: (park: Blueprint) => Blueprint): Result<ParkListing, Message> {
    return this.withFiles(() => {
      if (!this.deletedFiles().some(({ file }) => file === deleted)) return fail(message('error.noSuchPark'));
      const [file, park] = [this.freeFile(), this.open(deleted)];
      if (!file.ok) return file;
      const adjusted = park.ok && adjust(park.value);
      const failure =
        adjusted && adjusted !== park.value && writeFile(this.disk, pathOf(deleted), writeParkFile(adjusted));
      if (failure) return fail(failure);
      this.disk.rename(pathOf(deleted), pathOf(file.value));
      return ok(this.listing(file.value));
    });
  }

  /** The last deleted first. */
  private deletedFiles(): DeletedFile[] {
    const files = this.disk.list(FOLDER).flatMap((file): DeletedFile[] => {
      const [, dateMs, cause] = DELETED_NAME.exec(file) ?? [];
      return cause ? [{ file, cause: cause as DeletedFile['cause'], dateMs: Number(dateMs) }] : [];
    });
    return files.sort((a, b) => b.dateMs - a.dateMs);
  }

  /** It sorts after every other even if the clock has been set back, so it is neither overwritten nor pruned first. */
  private deletedName({ file, cause, dateMs }: DeletedFile): string {
    const afterMs = (this.deletedFiles()[0]?.dateMs ?? 0) + 1;
    return `${Array.from(file).slice(0, MAX_DELETED_STEM).join('')}.${Math.max(Math.floor(dateMs), afterMs)}.${cause}`;
  }

  private pruneDeleted(): Result<undefined, Message> {
    for (const { file } of this.deletedFiles().slice(MAX_DELETED_PARKS)) this.disk.remove(pathOf(file));
    return ok();
  }

  private withFiles<Value>(use: (files: string[]) => Result<Value, Message>): Result<Value, Message> {
    return inFolder(this.disk, FOLDER, () => {
      const onDisk = this.disk.list(FOLDER).filter((file) => file.toLowerCase().endsWith('.json'));
      return use([...new Set([...this.unsaved.keys(), ...onDisk])]);
    });
  }

  private listing(file: string): ParkListing {
    const park = this.open(file);
    return park.ok ? { file, park: park.value } : { file, problem: park.error };
  }

  private dated(listing: ParkListing): DatedPark {
    const saysWhen = 'park' in listing && listing.park.edited !== undefined;
    return { ...listing, dateMs: saysWhen ? editedMs(listing.park) : this.disk.modifiedMs(pathOf(listing.file)) };
  }

  private open(file: string): Result<Blueprint, Message> {
    const bytes = this.bytesOf(file);
    return bytes.ok ? readParkFile(file, bytes.value) : bytes;
  }

  private bytesOf(file: string): Result<Uint8Array, Message> {
    const held = this.unsaved.get(file);
    if (held) return ok(new TextEncoder().encode(writeParkFile(held)));
    try {
      return ok(this.disk.read(pathOf(file), MAX_PARK_FILE_BYTES) ?? new Uint8Array());
    } catch (error) {
      const problem = diskError('file.unreadable', this.disk.pathOf(pathOf(file)), error);
      return fail(message('error.badPark', { file, problem }));
    }
  }
}
