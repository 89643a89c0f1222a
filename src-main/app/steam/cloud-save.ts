import { attempt, fail, ok, type Result } from '@shared/core/result';
import { readJson } from '@shared/files/json';
import { newestVersion, readVersioned } from '@shared/files/versioned';
import { type Message, message } from '@shared/text/message';
import { mergeSaves, SAVE, type Save } from '../../profile/save';
import type { SteamCloud } from '../../steam/account';

/** Every developer shares app 480's files, so the name says whose they are. */
const PREFIX = 'moonshot-derby-save-';
export const MAX_CLOUD_BYTES = 128 * 1024;
export const MAX_CLOUD_FILES = 100;
/** A machine whose file cannot be used leaves it as it is, and goes on under its next name. */
const NAMES_PER_MACHINE = 4;

function textOf(save: Save): string {
  return JSON.stringify({ version: newestVersion(SAVE.migrations), ...save });
}

function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function parse(text: string): Result<Save, Message> {
  const json = readJson(bytesOf(text), MAX_CLOUD_BYTES);
  return json.ok ? readVersioned(SAVE, json.value) : json;
}

/**
 * The save in Steam Cloud. Each machine writes a file of its own and merges everyone's, so Steam never sees two versions
 * of one file, and never asks the player to choose between them by date. Every call here may block.
 */
export class CloudSave {
  /** Null until the files have been read, or if every name is taken by one that cannot be used. */
  private ownName: string | null = null;
  private ownText = textOf(SAVE.fresh);

  constructor(
    private readonly cloud: SteamCloud,
    private readonly machine: string,
    private readonly log: (line: Message) => void,
  ) {}

  /** `save`, with all that the usable copies hold. */
  pull(save: Save): Save {
    const ownNames = Array.from(
      { length: NAMES_PER_MACHINE },
      (_, index) => `${PREFIX}${this.machine}-${index + 1}.json`,
    );
    const files = this.cloud.list().filter(({ name }) => name.startsWith(PREFIX));
    const usable = new Set<string>();
    let merged = save;
    for (const { name, sizeBytes } of files.slice(0, MAX_CLOUD_FILES)) {
      const next = this.mergeFile(name, sizeBytes, merged);
      if (next.ok) {
        merged = next.value;
        usable.add(name);
      } else {
        this.log(message('log.cloudUnusable', { file: name, problem: next.error }));
      }
    }
    for (const name of ownNames) {
      const own = usable.has(name) || !files.some((file) => file.name === name) ? this.read(name) : null;
      // Steam's list can fail and come back empty, and a file that was not merged is never written over.
      if (!own?.ok || (own.value !== null && !usable.has(name))) continue;
      [this.ownName, this.ownText] = [name, own.value ?? this.ownText];
      break;
    }
    return merged;
  }

  /** Whether the cloud now holds this save. */
  push(save: Save): boolean {
    const text = textOf(save);
    if (text === this.ownText) return true;
    if (this.ownName === null || bytesOf(text).length > MAX_CLOUD_BYTES) return false;
    this.cloud.write(this.ownName, text);
    const kept = this.read(this.ownName);
    this.ownText = (kept.ok && kept.value) || '';
    return this.ownText === text;
  }

  private mergeFile(name: string, sizeBytes: number, save: Save): Result<Save, Message> {
    const tooLarge = fail(message('file.tooLarge', { maxKb: MAX_CLOUD_BYTES / 1024 }));
    if (sizeBytes > MAX_CLOUD_BYTES) return tooLarge;
    const text = this.read(name);
    if (!text.ok) return text;
    const copy = text.value === null ? fail(message('file.missing')) : parse(text.value);
    if (!copy.ok) return copy;
    // This machine's save comes second, so that its runs are the last to be forgotten from those already paid.
    const merged = mergeSaves(copy.value, save);
    // Copies that each fit could add up to a save that is too large to open again.
    return bytesOf(textOf(merged)).length > MAX_CLOUD_BYTES ? tooLarge : ok(merged);
  }

  private read(name: string): Result<string | null, Message> {
    const text = attempt(() => this.cloud.read(name));
    return text.ok ? text : fail(message('file.unreadable', { detail: text.error }));
  }
}
