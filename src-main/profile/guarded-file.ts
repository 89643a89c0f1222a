import { z } from 'zod';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { parseJson, setAside, writeJson } from './json-file';

export interface Format<Value> {
  /** Without `.json`. */
  name: string;
  /** A file with a higher `version` than this is never written to. */
  version: number;
  /** Reads any version up to that one. */
  schema: z.ZodType<Value>;
  fresh: Value;
}

/** A versioned file that is written whenever it changes, with a last good copy beside it. */
export class GuardedFile<Value extends object> {
  current: Value;
  private writable = true;
  private readonly file: string;
  private readonly lastGood: string;

  constructor(
    private readonly disk: Disk,
    private readonly format: Format<Value>,
    private readonly warn: (warning: Message) => void,
  ) {
    [this.file, this.lastGood] = [`${format.name}.json`, `${format.name}.last-good.json`];
    const bytes = disk.read(this.file);
    const found = this.interpret(bytes);
    this.current = found ?? format.fresh;
    if (found || !this.writable) return;
    const copy = this.interpret(disk.read(this.lastGood));
    if (bytes)
      warn(message(copy ? 'log.saveRestored' : 'log.saveLost', { file: this.file, path: setAside(disk, this.file) }));
    if (copy) this.update(copy);
  }

  /** The copy is written second, so that a crash in either write leaves the other whole. */
  update(value: Value): void {
    this.current = value;
    if (!this.writable) return;
    const stored = { version: this.format.version, ...value };
    const failure = writeJson(this.disk, this.file, stored) ?? writeJson(this.disk, this.lastGood, stored);
    if (failure) this.warn(failure);
  }

  private interpret(bytes: Uint8Array | null): Value | null {
    const json = bytes && parseJson(bytes);
    const version = z.object({ version: z.int().min(1) }).safeParse(json).data?.version;
    if (version === undefined) return null;
    if (version <= this.format.version) return this.format.schema.safeParse(json).data ?? null;
    this.writable = false;
    this.warn(message('log.saveNewer', { file: this.file }));
    return null;
  }
}
