import { describeError } from '@shared/core/result';
import { type Message, message, type MessageCode } from '@shared/text/message';

const CAUSES = new Map<unknown, MessageCode>([
  ['ENOSPC', 'disk.full'],
  ['EDQUOT', 'disk.full'],
  ['EFBIG', 'disk.full'],
  ['EACCES', 'disk.denied'],
  ['EPERM', 'disk.denied'],
  ['EROFS', 'disk.readOnly'],
  ['EBUSY', 'disk.busy'],
  ['EISDIR', 'disk.folderInTheWay'],
  ['ENOTDIR', 'disk.fileInTheWay'],
  ['EEXIST', 'disk.fileInTheWay'],
  ['ENOENT', 'disk.gone'],
  ['ELOOP', 'disk.gone'],
]);

export function errorCodeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/**
 * A message whose `detail` is the cause in a player's words. The system's own text is in `systemError`, which only the
 * log file shows. An error with no code did not come from the system, and keeps its text.
 */
export function diskError(code: MessageCode, path: string, error: unknown): Message {
  const [errorCode, systemError] = [errorCodeOf(error), describeError(error)];
  if (errorCode === undefined) return message(code, { path, detail: systemError });
  return message(code, { path, detail: message(CAUSES.get(errorCode) ?? 'disk.failed'), systemError });
}
