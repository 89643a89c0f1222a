import { fail, type Result } from '@shared/core/result';
import { readJson } from '@shared/files/json';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { diskError, errorCodeOf } from './disk-error';

const MAX_FILE_BYTES = 1024 * 1024;

/** What a file's JSON holds, or why it is not JSON. Null if there is no such file. Throws if the disk refuses. */
export function readJsonFile(disk: Disk, name: string): Result<unknown, Message> | null {
  try {
    const bytes = disk.read(name, MAX_FILE_BYTES);
    return bytes && readJson(bytes, MAX_FILE_BYTES);
  } catch (error) {
    if (errorCodeOf(error) === 'EISDIR') return fail(message('file.notAFile'));
    throw error;
  }
}

/** A full disk must not end a run, so a failure is returned, in a player's words. */
export function writeFile(disk: Disk, name: string, contents: string | Uint8Array): Message | null {
  try {
    disk.write(name, contents);
    return null;
  } catch (error) {
    return diskError('log.saveFailed', disk.pathOf(name), error);
  }
}

export function writeJson(disk: Disk, name: string, value: unknown): Message | null {
  return writeFile(disk, name, `${JSON.stringify(value, null, 2)}\n`);
}

/** Moves a damaged file out of the way without overwriting an earlier one, and returns its new path. */
export function setAside(disk: Disk, name: string): string {
  let copy = 1;
  while (disk.has(`${name}.damaged-${copy}`)) copy++;
  disk.rename(name, `${name}.damaged-${copy}`);
  return disk.pathOf(`${name}.damaged-${copy}`);
}
