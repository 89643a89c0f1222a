import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';

const ID_LENGTH = 20;

/**
 * Names this copy of a profile, given the path of its key, which is never rewritten. A copy of the folder has the
 * same bytes in a new file, so it gets a new name, and the two never add to the same counts. A name that changes for no
 * good reason loses nothing.
 */
export function machineIdOf(path: string): string {
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  return createHash('sha256')
    .update([path, ino, birthtimeNs].join('\n'))
    .update(readFileSync(path))
    .digest('hex')
    .slice(0, ID_LENGTH);
}
