import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Part } from './bundle';

const SOURCES: Record<Part, string[]> = {
  main: ['src-main', 'src-shared'],
  renderer: ['src-renderer', 'src-shared'],
};
const BUILT_FROM = /(?<!\.test)\.(ts|vue|css|html|json|svg|png)$/;

function fingerprint(folder: string): string {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => BUILT_FROM.test(name));
    return names.map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`).join('\n');
  } catch {
    // A file went while the folder was being read. That is a change, and the next look sees how it ended.
    return '';
  }
}

/**
 * Makes the function that says whether a part's source has changed since it was last asked; the first time, it has.
 * This polls, because Node 20's recursive watcher on Linux follows files, which many editors replace when they save.
 */
export function watchSources(root: string): (part: Part) => boolean {
  const seen = new Map<Part, string>();
  return (part) => {
    const before = seen.get(part);
    const now = SOURCES[part].map((folder) => fingerprint(join(root, folder))).join('\n');
    seen.set(part, now);
    return now !== before;
  };
}
