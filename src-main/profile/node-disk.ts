import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
import type { Disk } from './disk';
import { readStart } from './read-file';

/** The profile holds the player's secret key, so its files are for their eyes only. */
const OWNER_ONLY = 0o600;
/** On Windows, a virus scanner or the search indexer holds a new file for a moment, and the rename is refused. */
const renameWithRetries = stubbornFs.retry.renameSync({ timeout: 1000 });

function writeAtomically(path: string, contents: string | Uint8Array): void {
  // A symbolic link, as into a synced folder, stays one.
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${target}.tmp-${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, contents, { mode: OWNER_ONLY, flush: true });
    renameWithRetries(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function nodeDisk(folder: string): Disk {
  mkdirSync(folder, { recursive: true });
  const pathOf = (name: string): string => join(folder, name);
  // Not `existsSync`, to which a link into a drive that is not mounted is no file, and so one to write over.
  const has = (name: string): boolean => lstatSync(pathOf(name), { throwIfNoEntry: false }) !== undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const enqueue = (work: () => Promise<void>): Promise<void> => (queue = queue.then(work, work));
  return {
    pathOf,
    has,
    read: (name, maxBytes = Infinity) => (has(name) ? readStart(pathOf(name), maxBytes) : null),
    modifiedMs: (name) => statSync(pathOf(name)).mtimeMs,
    list: (name) => {
      const names = existsSync(pathOf(name)) ? readdirSync(pathOf(name)).sort() : [];
      return names.filter(
        (each) => existsSync(join(folder, name, each)) && statSync(join(folder, name, each)).isFile(),
      );
    },
    write: (name, contents) => writeAtomically(pathOf(name), contents),
    append: (name, text) => {
      mkdirSync(dirname(pathOf(name)), { recursive: true });
      appendFileSync(pathOf(name), text, { mode: OWNER_ONLY });
      return statSync(pathOf(name)).size;
    },
    appendLater: (name, text) =>
      enqueue(async () => {
        await mkdir(dirname(pathOf(name)), { recursive: true });
        await appendFile(pathOf(name), text, { mode: OWNER_ONLY, flush: true });
      }),
    removeLater: (name) => enqueue(() => rm(pathOf(name), { force: true })),
    rename: (name, newName) => renameSync(pathOf(name), pathOf(newName)),
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}
