import { KEPT_REPLAYS, type ReplayListing } from '@shared/bridge/replays';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { readHead, whyForeign } from '@shared/replays/head';
import { MAX_HEAD_BYTES, MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { readReplay, type Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';
import { type Disk, inFolder } from './disk';
import { writeFile } from './json-file';

const FOLDER = 'replays';
const EXTENSION = '.replay';
/** An empty file beside a replay. A star so changes neither the replay nor its path. */
const STAR = '.star';
/** A serial number, which orders them whatever the clock says, and the run's id. */
const OWN_NAME = /^(\d{6,12})-[0-9a-f]{8}\.replay$/;
export const MAX_STARRED = 200;
const MAX_LISTED = 500;

function serialOf(file: string): number {
  return Number(OWN_NAME.exec(file)?.[1] ?? 0);
}

/** The replays in the profile. Only a file that is listed there can be reached, and only one named by the game is ever cleared away. */
export class ReplayShelf {
  constructor(private readonly disk: Disk) {}

  pathOf(file: string): string {
    return this.disk.pathOf(`${FOLDER}/${file}`);
  }

  /** Newest first, and then any that were copied in under other names. */
  list(): Result<ReplayListing[], Message> {
    return inFolder(this.disk, FOLDER, () => {
      const { files, starred } = this.survey();
      return ok(files.slice(0, MAX_LISTED).map((file) => ({ file, starred: starred.has(file), ...this.glance(file) })));
    });
  }

  read(file: string): Result<Replay, Message> {
    return this.withFile(file, (name) => {
      const replay = readReplay(this.disk.read(name, MAX_REPLAY_BYTES) ?? new Uint8Array());
      return replay.ok ? replay : fail(message('error.badReplay', { file, problem: replay.error }));
    });
  }

  /** Writes over `file`, or into a new one, and returns its name. */
  write(bytes: Uint8Array, runId: number, file: string | null): Result<string, Message> {
    return inFolder(this.disk, FOLDER, () => {
      const serial = serialOf(this.survey().files[0] ?? '') + 1;
      const name = file ?? `${String(serial).padStart(6, '0')}-${runId.toString(16).padStart(8, '0')}${EXTENSION}`;
      const failure = writeFile(this.disk, `${FOLDER}/${name}`, bytes);
      return failure ? fail(failure) : ok(name);
    });
  }

  /** Removes those that are neither among the newest nor starred. */
  prune(): Result<undefined, Message> {
    return inFolder(this.disk, FOLDER, () => {
      const { files, starred } = this.survey();
      const old = files.filter((file) => OWN_NAME.test(file)).slice(KEPT_REPLAYS);
      for (const file of old) if (!starred.has(file)) this.disk.remove(`${FOLDER}/${file}`);
      return ok();
    });
  }

  star(file: string, starred: boolean): Result<undefined, Message> {
    return this.withFile(file, (name) => {
      const stars = this.survey().starred;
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

  private survey(): { files: string[]; starred: Set<string> } {
    const names = new Set(this.disk.list(FOLDER));
    const files = [...names].filter((name) => name.endsWith(EXTENSION)).sort((a, b) => serialOf(b) - serialOf(a));
    return { files, starred: new Set(files.filter((file) => names.has(file + STAR))) };
  }

  private glance(file: string): Pick<ReplayListing, 'head' | 'problem'> {
    try {
      const read = readHead(this.disk.read(`${FOLDER}/${file}`, MAX_HEAD_BYTES) ?? new Uint8Array());
      return read.ok
        ? { head: read.value.head, problem: whyForeign(read.value.head) }
        : { head: null, problem: read.error };
    } catch (error) {
      return { head: null, problem: message('file.unreadable', { detail: describeError(error) }) };
    }
  }

  private withFile<Value>(file: string, use: (name: string) => Result<Value, Message>): Result<Value, Message> {
    return inFolder(this.disk, FOLDER, () =>
      this.survey().files.includes(file) ? use(`${FOLDER}/${file}`) : fail(message('error.noSuchReplay')),
    );
  }
}
