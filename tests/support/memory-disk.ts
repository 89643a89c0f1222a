import { say } from '@shared/text/say';
import type { Disk } from '../../src-main/profile/disk';
import { WriteRetries } from '../../src-main/profile/write-retries';

export const systemError = (code) => Object.assign(new Error(`${code}: open '/profile/file.tmp-1'`), { code });

/** A profile folder in memory. It outlives the game that uses it, as a real one does. */
export class MemoryDisk implements Disk {
  readonly files = new Map<string, Uint8Array>();
  full = false;
  /** Files that are there, and cannot be read. */
  readonly locked = new Set<string>();
  /** Files that are not here were written in 1970. */
  readonly modifiedTimes = new Map<string, number>();

  pathOf = (name) => `/profile/${name}`;
  has = (name) => this.files.has(name);
  read = (name) => {
    if (this.locked.has(name)) throw systemError('EACCES');
    return this.files.get(name) ?? null;
  };
  modifiedMs = (name) => this.modifiedTimes.get(name) ?? 0;
  list = (folder) =>
    [...this.files.keys()]
      .filter((name) => name.startsWith(`${folder}/`))
      .map((name) => name.slice(folder.length + 1))
      .sort();
  text = (name) => Buffer.from(this.files.get(name) ?? []).toString();
  remove = (name) => void this.files.delete(name);

  write = (name, text) => {
    if (this.full) throw systemError('ENOSPC');
    this.files.set(name, Buffer.from(text));
  };

  append = (name, text) => {
    this.write(name, this.text(name) + text);
    return this.read(name).length;
  };

  appendLater = async (name, text) => void this.append(name, text);
  removeLater = async (name) => this.remove(name);

  rename = (name, newName) => {
    this.files.set(newName, this.files.get(name));
    this.files.delete(name);
  };
}

/** Retries whose timer is `tick`, with all that they told the player. */
export function manualRetries() {
  const [told, timers] = [[], new Set<() => void>()];
  const tell = (news) => void told.push(say(news));
  const every = (_, callback) => (timers.add(callback), () => void timers.delete(callback));
  return { writes: new WriteRetries({ every, tell }), tell, told, timers, tick: () => timers.forEach((due) => due()) };
}
