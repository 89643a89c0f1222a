import { fail, type Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';
import { diskError } from './disk-error';

/** The files of one profile, by their path within it. A failure throws. */
export interface Disk {
  /** For telling the player where a file is. */
  pathOf: (name: string) => string;
  /** Whether anything has that name: a file, a folder, or a link that leads nowhere. */
  has: (name: string) => boolean;
  /** Null if there is no such file. Of a file larger than `maxBytes`, only one byte more than that is read. */
  read: (name: string, maxBytes?: number) => Uint8Array | null;
  /** When the file was last written, in ms since 1970. */
  modifiedMs: (name: string) => number;
  /** The names of the files in a folder, sorted; none if there is no such folder. */
  list: (folder: string) => string[];
  /** A crash at any moment leaves either the old contents or the new. */
  write: (name: string, contents: string | Uint8Array) => void;
  /** Returns the file's new size. */
  append: (name: string, text: string) => number;
  /** These two do not block. They are carried out in the order of the calls, and an append is flushed to the device. */
  appendLater: (name: string, text: string) => Promise<void>;
  removeLater: (name: string) => Promise<void>;
  rename: (name: string, newName: string) => void;
  remove: (name: string) => void;
}

/** Nothing that is wrong with a folder may end the game, so a failure in `work` becomes a refusal that names it. */
export function inFolder<Value>(
  disk: Disk,
  folder: string,
  work: () => Result<Value, Message>,
): Result<Value, Message> {
  try {
    return work();
  } catch (error) {
    return fail(diskError('error.folder', disk.pathOf(folder), error));
  }
}
