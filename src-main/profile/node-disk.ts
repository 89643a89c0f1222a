import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { Disk } from './disk';

/** The profile holds the player's secret key, so its files are for their eyes only. */
const OWNER_ONLY = 0o600;

export function nodeDisk(folder: string): Disk {
  mkdirSync(folder, { recursive: true });
  const pathOf = (name: string): string => join(folder, name);
  return {
    pathOf,
    read: (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name)) : null),
    write: (name, text) => writeFileSync(pathOf(name), text, { mode: OWNER_ONLY }),
    append: (name, text) => {
      mkdirSync(dirname(pathOf(name)), { recursive: true });
      appendFileSync(pathOf(name), text, { mode: OWNER_ONLY });
      return statSync(pathOf(name)).size;
    },
    rename: (name, newName) => renameSync(pathOf(name), pathOf(newName)),
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}
