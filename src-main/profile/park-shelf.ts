import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Blueprint, isSame } from '@shared/parks/blueprint';
import { MAX_PARK_FILE_BYTES, PARK_EXTENSION, readParkFile, writeParkFile } from '@shared/parks/park-file';
import { type Message, message } from '@shared/text/message';
import { type Disk, inFolder } from './disk';
import { writeFile } from './json-file';

const FOLDER = 'parks';
export const MAX_PARKS = 200;

export interface ShelfEntry {
  file: string;
  park: Result<Blueprint, Message>;
}

/** Windows and macOS take names that differ only in case for the same file. */
function freeName(files: string[]): Result<string, Message> {
  const taken = files.map((file) => file.toLowerCase());
  if (taken.length >= MAX_PARKS) return fail(message('error.tooManyParks', { max: MAX_PARKS }));
  let number = 1;
  while (taken.includes(`park-${number}${PARK_EXTENSION}`)) number++;
  return ok(`park-${number}${PARK_EXTENSION}`);
}

/**
 * The parks in the profile. The folder is read afresh each time, since people copy files into it and edit them.
 * A file is named by a number, never by its park's name, and only one that is listed there can be reached.
 */
export class ParkShelf {
  constructor(private readonly disk: Disk) {}

  list(): Result<ShelfEntry[], Message> {
    return this.withFiles((files) => ok(files.slice(0, MAX_PARKS).map((file) => ({ file, park: this.open(file) }))));
  }

  read(file: string): Result<Blueprint, Message> {
    return this.withFiles((files) => (files.includes(file) ? this.open(file) : fail(message('error.noSuchPark'))));
  }

  /** The file that holds just this park, if there is one. */
  find(park: Blueprint): string | null {
    const listed = this.list();
    return (listed.ok && listed.value.find((entry) => entry.park.ok && isSame(entry.park.value, park))?.file) || null;
  }

  /** Writes over `file`, or into a new one. Returns its name. */
  write(park: Blueprint, file: string | null): Result<string, Message> {
    const name = file === null ? this.withFiles(freeName) : ok(file);
    const failure = name.ok && writeFile(this.disk, `${FOLDER}/${name.value}`, writeParkFile(park));
    return failure ? fail(failure) : name;
  }

  remove(file: string): Result<undefined, Message> {
    return this.withFiles((files) => {
      if (!files.includes(file)) return fail(message('error.noSuchPark'));
      this.disk.remove(`${FOLDER}/${file}`);
      return ok();
    });
  }

  private withFiles<Value>(use: (files: string[]) => Result<Value, Message>): Result<Value, Message> {
    return inFolder(this.disk, FOLDER, () =>
      use(this.disk.list(FOLDER).filter((file) => file.toLowerCase().endsWith('.json'))),
    );
  }

  private open(file: string): Result<Blueprint, Message> {
    try {
      return readParkFile(file, this.disk.read(`${FOLDER}/${file}`, MAX_PARK_FILE_BYTES) ?? new Uint8Array());
    } catch (error) {
      const problem = message('file.unreadable', { detail: describeError(error) });
      return fail(message('error.badPark', { file, problem }));
    }
  }
}
