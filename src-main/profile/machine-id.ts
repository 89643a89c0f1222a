import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { hostname } from 'node:os';

const ID_LENGTH = 20;

function traitsOf(path: string): (string | Uint8Array)[] {
  try {
    const { ino, birthtimeNs } = statSync(path, { bigint: true });
    return [[path, ino, birthtimeNs].join('\n'), readFileSync(path)];
  } catch {
    // Without a key, the name must still be the same at each launch, or each would add a file to Steam Cloud.
    return [path, hostname()];
  }
}

/**
 * Names this copy of a profile, given the path of its key, which is never rewritten. A copy of the folder has the
 * same bytes in a new file, so it gets a new name, and the two never add to the same counts. A name that changes for no
 * good reason loses nothing.
 */
export function machineIdOf(path: string): string {
  const hash = createHash('sha256');
  for (const trait of traitsOf(path)) hash.update(trait);
  return hash.digest('hex').slice(0, ID_LENGTH);
}
