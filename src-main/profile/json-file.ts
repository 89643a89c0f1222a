import { describeError } from '@shared/core/result';
import { decodeText } from '@shared/core/text';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';

const MAX_FILE_BYTES = 1024 * 1024;

/** What a file's JSON holds, or undefined if it is not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return bytes.length > MAX_FILE_BYTES ? undefined : JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

/** A full disk must not end a run, so a failure is returned for the log. */
export function writeJson(disk: Disk, name: string, value: unknown): Message | null {
  try {
    disk.write(name, `${JSON.stringify(value, null, 2)}\n`);
    return null;
  } catch (error) {
    return message('log.saveFailed', { path: disk.pathOf(name), detail: describeError(error) });
  }
}

/** Moves a damaged file out of the way without overwriting an earlier one, and returns its new path. */
export function setAside(disk: Disk, name: string): string {
  let copy = 1;
  while (disk.read(`${name}.damaged-${copy}`)) copy++;
  disk.rename(name, `${name}.damaged-${copy}`);
  return disk.pathOf(`${name}.damaged-${copy}`);
}
