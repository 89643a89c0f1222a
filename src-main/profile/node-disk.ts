import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Disk } from './disk';
import { readStart } from './read-file';

/** The profile holds the player's secret key, so its files are for their eyes only. */
const OWNER_ONLY = 0o600;

export function nodeDisk(folder: string): Disk {
  mkdirSync(folder, { recursive: true });
  const pathOf = (name: string): string => join(folder, name);
  return {
    pathOf,
    read: (name, maxBytes = Infinity) => (existsSync(pathOf(name)) ? readStart(pathOf(name), maxBytes) : null),
    list: (name) => {
      const names = existsSync(pathOf(name)) ? readdirSync(pathOf(name)).sort() : [];
      return names.filter((each) => statSync(join(folder, name, each), { throwIfNoEntry: false })?.isFile());
    },
    write: (name, contents) => writeFileSync(pathOf(name), contents, { mode: OWNER_ONLY }),
    append: (name, text) => {
      mkdirSync(dirname(pathOf(name)), { recursive: true });
      appendFileSync(pathOf(name), text, { mode: OWNER_ONLY });
      return statSync(pathOf(name)).size;
    },
    rename: (name, newName) => renameSync(pathOf(name), pathOf(newName)),
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}
