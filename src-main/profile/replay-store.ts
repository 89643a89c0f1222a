import { KEPT_REPLAYS, type ReplayListing } from '@shared/bridge/replays';
import { hashToText } from '@shared/core/hash';
import { fail, ok, orNull, type Result } from '@shared/core/result';
import { readHead, whyForeign } from '@shared/replays/head';
import { MAX_HEAD_BYTES, MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { readReplay, type Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import { type Disk, inFolder } from './disk';
import { diskError } from './disk-error';
import { writeFile } from './json-file';
import { RecordedReplays } from './recorded-replays';

const FOLDER = 'replays';
const EXTENSION = '.replay';
/** An empty file beside a replay. A star so changes neither the replay nor its path. */
const STAR = '.star';
/** A serial number, which orders them whatever the clock says, and the run's id or `imported`. */
const NUMBERED_NAME = /^(\d{6,12})-(?:[0-9a-f]{8}|imported)\.replay$/;
export const MAX_STARRED = 200;
const MAX_LISTED = 500;
/** Leaves room in the list for the newest recordings. */
export const MAX_FILES_TO_IMPORT = MAX_LISTED - KEPT_REPLAYS;

function serialOf(file: string): number {
  return Number(NUMBERED_NAME.exec(file)?.[1] ?? 0);
}

/** The replays in the profile. Only a file that is listed there can be reached, and only one that the game recorded is ever pruned. */
export class ReplayStore {
  private readonly recorded: RecordedReplays;

  constructor(private readonly disk: Disk) {
    this.recorded = new RecordedReplays(disk);
  }

  pathOf(file: string): string {
    return this.disk.pathOf(`${FOLDER}/${file}`);
  }

  /** Newest first, and then any that were copied in under other names. */
  list(): Result<ReplayListing[], Message> {
    return inFolder(this.disk, FOLDER, () => {
      const { files, starred } = this.listFiles();
      return ok(
        files.slice(0, MAX_LISTED).map((file) => ({ file, starred: starred.has(file), ...this.readListing(file) })),
      );
    });
  }

  read(file: string): Result<Replay, Message> {
    const bytes = this.bytesOf(file);
    if (!bytes.ok) return bytes;
    const replay = readReplay(bytes.value);
    return replay.ok ? replay : fail(message('error.badReplay', { file, problem: replay.error }));
  }

  /** Of a file that is too large, one byte more than the limit. */
  bytesOf(file: string): Result<Uint8Array, Message> {
    return this.withFile(file, () => ok(this.contentsOf(file)));
  }

  /** Writes a recording over `file`, if that is still the game's own, or else into a new one. Returns its name. */
  write(bytes: Uint8Array, runId: number, file: string | null): Result<string, Message> {
    return inFolder(this.disk, FOLDER, () => {
      const name = file !== null && this.isRecorded(file) ? file : this.newName(hashToText(runId));
      const failure = writeFile(this.disk, `${FOLDER}/${name}`, bytes);
      if (failure) return fail(failure);
      this.recorded.add(name, bytes);
      return ok(name);
    });
  }

  /** Keeps a replay that the player brought as `given`, unless the very same is there. Returns its name here. */
  import(bytes: Uint8Array, given: string): Result<string, Message> {
    const replay = readReplay(bytes);
    if (!replay.ok) return fail(message('error.badImport', { file: given, problem: replay.error }));
    return inFolder(this.disk, FOLDER, () => {
      const { files } = this.listFiles();
      const { hash } = replay.value.head;
      const same = files.find(
        (file) => this.readListing(file).head?.hash === hash && Buffer.compare(this.contentsOf(file), bytes) === 0,
      );
      if (same !== undefined) {
        const failure = this.recorded.forget([same]);
        return failure ? fail(failure) : ok(same);
      }
      if (files.length >= MAX_FILES_TO_IMPORT)
        return fail(message('error.tooManyReplays', { max: MAX_FILES_TO_IMPORT }));
      const name = this.newName('imported');
      const failure = writeFile(this.disk, `${FOLDER}/${name}`, bytes);
      return failure ? fail(failure) : ok(name);
    });
  }

  /** Removes the game's own recordings that are neither among its newest nor starred. */
  prune(): Result<undefined, Message> {
    return inFolder(this.disk, FOLDER, () => {
      const { files, starred } = this.listFiles();
      const recorded = this.recorded.files();
      const present = recorded.filter((file) => files.includes(file));
      const old = present.slice(0, -KEPT_REPLAYS).filter((file) => !starred.has(file));
      for (const file of old) if (this.isRecorded(file)) this.disk.remove(`${FOLDER}/${file}`);
      this.recorded.forget([...old, ...recorded.filter((file) => !present.includes(file))]);
      return ok();
    });
  }

  star(file: string, starred: boolean): Result<undefined, Message> {
    return this.withFile(file, (name) => {
      const stars = this.listFiles().starred;
      if (starred && stars.add(file).size > MAX_STARRED)
        return fail(message('error.tooManyStars', { max: MAX_STARRED }));
      if (starred) this.disk.write(name + STAR, '');
      else this.disk.remove(name + STAR);
      return ok();
    });
  }

  remove(file: string): Result<undefined, Message> {
    return this.withFile(file, (name) => {
      for (const each of [name, name + STAR]) this.disk.remove(each);
      return ok();
    });
  }

  private contentsOf(file: string): Uint8Array {
    return this.disk.read(`${FOLDER}/${file}`, MAX_REPLAY_BYTES) ?? new Uint8Array();
  }

  /** One that cannot be read may be anyone's. */
  private isRecorded(file: string): boolean {
    return orNull(() => this.recorded.holds(file, this.contentsOf(file))) ?? false;
  }

  private newName(label: string): string {
    for (let serial = serialOf(this.listFiles().files[0] ?? '') + 1; ; serial++) {
      const name = `${String(serial).padStart(6, '0')}-${label}${EXTENSION}`;
      if (!this.disk.has(`${FOLDER}/${name}`)) return name;
    }
  }

  private listFiles(): { files: string[]; starred: Set<string> } {
    const names = new Set(this.disk.list(FOLDER));
    const files = [...names].filter((name) => name.endsWith(EXTENSION)).sort((a, b) => serialOf(b) - serialOf(a));
    return { files, starred: new Set(files.filter((file) => names.has(file + STAR))) };
  }

  private readListing(file: string): Pick<ReplayListing, 'head' | 'problem'> {
    try {
      const read = readHead(this.disk.read(`${FOLDER}/${file}`, MAX_HEAD_BYTES) ?? new Uint8Array());
      return read.ok
        ? { head: read.value.head, problem: whyForeign(read.value.head) }
        : { head: null, problem: read.error };
    } catch (error) {
      return { head: null, problem: diskError('file.unreadable', this.pathOf(file), error) };
    }
  }

  private withFile<Value>(file: string, use: (name: string) => Result<Value, Message>): Result<Value, Message> {
    return inFolder(this.disk, FOLDER, () =>
      this.listFiles().files.includes(file) ? use(`${FOLDER}/${file}`) : fail(message('error.noSuchReplay')),
    );
  }
}
