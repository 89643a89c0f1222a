import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';

/** Reads one byte more than `maxBytes` at most, which is enough to tell that a file is too large. */
export function readStart(path: string, maxBytes: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(statSync(path).size, maxBytes + 1));
  // A pipe has no size, and opening one would wait for ever.
  if (statSync(path).isFIFO()) return bytes;
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** `readStart`, for a path that a person typed. A pipe or a device is refused unopened, since it might never end. */
export function readTypedPath(path: string, maxBytes: number): Result<Uint8Array, Message> {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return fail(message(found ? 'file.notAFile' : 'file.missing'));
    return ok(readStart(path, maxBytes));
  } catch (error) {
    return fail(message('file.unreadable', { detail: describeError(error) }));
  }
}
