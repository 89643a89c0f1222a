import { fail, ok, orNull, type Result } from '@shared/core/result';
import type { Salvaged } from '@shared/files/salvage';
import { newestVersion, readVersioned, type Versioned } from '@shared/files/versioned';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { diskError } from './disk-error';
import { readJsonFile, setAside, writeJson } from './json-file';
import type { WriteRetries } from './write-retries';

export interface Format<Value> extends Versioned<Value> {
  /** Without `.json`. */
  name: string;
  fresh: Value;
  /** Joins what is on disk with what could not be written. Without it, the fields that were changed meanwhile win. */
  merge?: (stored: Value, current: Value) => Value;
  /** What can be kept of a file that the schema refuses. Without it, such a file is damaged. */
  salvage?: (json: unknown) => Salvaged<Value> | null;
}

type Found<Value> = Result<Salvaged<Value>, Message> | null;

/**
 * A versioned file that is written whenever it changes, with a last good copy beside it. It is read before each write,
 * so that nothing is written over that could not be read.
 */
export class GuardedFile<Value extends object> {
  /** Without `.json`. */
  readonly name: string;
  current: Value;
  /** False if the file is from a newer version, which is never written to. */
  writable = true;
  /** The value that was last read or written. */
  private base: Value;
  /** The last read or write failed, so the disk may hold what `current` lacks. */
  private behind = false;
  private readonly file: string;
  private readonly lastGood: string;

  constructor(
    private readonly disk: Disk,
    private readonly format: Format<Value>,
    private readonly writes: WriteRetries,
    private readonly warn: (warning: Message) => void,
  ) {
    this.name = format.name;
    [this.file, this.lastGood] = [`${format.name}.json`, `${format.name}.last-good.json`];
    const loaded = this.load();
    const found = loaded.ok ? loaded.value : this.peek(this.lastGood);
    this.current = this.base = found?.value ?? format.fresh;
    this.behind = !loaded.ok;
    if (found?.badFields.length)
      warn(message('log.fieldsReset', { file: this.file, fields: found.badFields.join(', ') }));
    if (this.behind || (found && !this.peek(this.file))) this.update(this.current);
  }

  update(value: Value): void {
    this.current = value;
    this.writes.attempt(this.file, () => {
      const failure = this.write();
      this.behind = failure !== null;
      return failure;
    });
  }

  /** What the file holds now, which another game on this profile may have written. Null if it cannot be used. */
  stored(): Value | null {
    return this.writable ? (this.peek(this.file)?.value ?? null) : null;
  }

  /** The copy is written second, so that a crash in either write leaves the other whole. */
  private write(): Message | null {
    const loaded = this.writable ? this.load() : ok(null);
    if (!loaded.ok) return loaded.error;
    if (!this.writable) return null;
    if (this.behind && loaded.value) this.current = this.merged(loaded.value.value);
    const stored = { version: newestVersion(this.format.migrations), ...this.current };
    const failure = writeJson(this.disk, this.file, stored);
    if (failure) return failure;
    this.base = this.current;
    this.writes.attempt(this.lastGood, () => writeJson(this.disk, this.lastGood, stored));
    return null;
  }

  private merged(stored: Value): Value {
    if (this.format.merge) return this.format.merge(stored, this.current);
    const changed = Object.entries(this.current).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(this.base[key as keyof Value]),
    );
    this.base = stored;
    return { ...stored, ...Object.fromEntries(changed) };
  }

  /** The file, or else its copy, with a damaged file moved aside. It fails if the disk refuses any of that. */
  private load(): Result<Salvaged<Value> | null, Message> {
    let name = this.file;
    try {
      const found = this.read(name);
      if (found?.ok) return found;
      if (!this.writable) return ok(null);
      const copy = this.read((name = this.lastGood));
      if (found) {
        const values = { file: this.file, problem: found.error, path: setAside(this.disk, (name = this.file)) };
        this.warn(message(copy?.ok ? 'log.saveRestored' : 'log.saveLost', values));
      }
      return copy?.ok ? copy : ok(null);
    } catch (error) {
      return fail(diskError('log.fileUnreadable', this.disk.pathOf(name), error));
    }
  }

  private peek(name: string): Salvaged<Value> | null {
    const found = orNull(() => this.read(name));
    return found?.ok ? found.value : null;
  }

  /** Null if there is no such file, or if it is from a newer version. Throws if the disk refuses. */
  private read(name: string): Found<Value> {
    const json = readJsonFile(this.disk, name);
    if (!json?.ok) return json;
    const read = readVersioned(this.format, json.value);
    if (read.ok) return ok({ value: read.value, badFields: [] });
    if (read.error.code !== 'file.newer') {
      const salvaged = this.format.salvage?.(json.value);
      return salvaged ? ok(salvaged) : read;
    }
    if (this.writable) this.warn(message('log.saveNewer', { file: this.file }));
    this.writable = false;
    return null;
  }
}
