import type { Result } from '@shared/core/result';
import { newestVersion, readVersioned, type Versioned } from '@shared/files/versioned';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { readJsonFile, setAside, writeJson } from './json-file';

export interface Format<Value> extends Versioned<Value> {
  /** Without `.json`. */
  name: string;
  fresh: Value;
}

/** A versioned file that is written whenever it changes, with a last good copy beside it. */
export class GuardedFile<Value extends object> {
  current: Value;
  /** False if the file is from a newer version, which is never written to. */
  writable = true;
  private readonly file: string;
  private readonly lastGood: string;

  constructor(
    private readonly disk: Disk,
    private readonly format: Format<Value>,
    private readonly warn: (warning: Message) => void,
  ) {
    [this.file, this.lastGood] = [`${format.name}.json`, `${format.name}.last-good.json`];
    const found = this.read(this.file);
    this.current = found?.ok ? found.value : format.fresh;
    if (found?.ok === true || !this.writable) return;
    const copy = this.read(this.lastGood);
    if (found) {
      const values = { file: this.file, problem: found.error, path: setAside(disk, this.file) };
      warn(message(copy?.ok ? 'log.saveRestored' : 'log.saveLost', values));
    }
    if (copy?.ok) this.update(copy.value);
  }

  /** The copy is written second, so that a crash in either write leaves the other whole. */
  update(value: Value): void {
    this.current = value;
    if (!this.writable) return;
    const stored = { version: newestVersion(this.format.migrations), ...value };
    const failure = writeJson(this.disk, this.file, stored) ?? writeJson(this.disk, this.lastGood, stored);
    if (failure) this.warn(failure);
  }

  /** What the file holds now, which another game on this profile may have written. Null if it cannot be used. */
  stored(): Value | null {
    try {
      const found = this.writable ? this.read(this.file) : null;
      return found?.ok ? found.value : null;
    } catch {
      return null;
    }
  }

  /** Null if there is no such file, or if it is from a newer version. */
  private read(name: string): Result<Value, Message> | null {
    const json = readJsonFile(this.disk, name);
    if (!json?.ok) return json;
    const read = readVersioned(this.format, json.value);
    if (read.ok || read.error.code !== 'file.newer') return read;
    this.writable = false;
    this.warn(message('log.saveNewer', { file: this.file }));
    return null;
  }
}
