import type { Bridge } from '@shared/bridge/contract';
import { REPLAY_PART_BYTES, type ReplayListing } from '@shared/bridge/replays';
import { fromBase64, toBase64 } from '@shared/core/base64';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { MAX_REPLAY_BYTES } from '@shared/replays/limits';
import { type Message, message } from '@shared/text/message';
import { download } from '../../components/download';

/** One byte beyond the limit is enough for the app to say that the file is too large. */
async function bytesIn(file: File): Promise<Result<Uint8Array, Message>> {
  try {
    return ok(new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()));
  } catch (error) {
    const problem = message('file.unreadable', { detail: describeError(error) });
    return fail(message('error.badImport', { file: file.name, problem }));
  }
}

/** Returns its file among the player's replays. */
export async function importReplay(request: Bridge['request'], file: File): Promise<Result<string | null, Message>> {
  const bytes = await bytesIn(file);
  if (!bytes.ok) return bytes;
  for (let offset = 0; ; offset += REPLAY_PART_BYTES) {
    const end = offset + REPLAY_PART_BYTES;
    const [base64, last] = [toBase64(bytes.value.subarray(offset, end)), end >= bytes.value.length];
    const reply = await request('importReplay', { name: file.name, offset, base64, last });
    if (last || !reply.ok) return reply;
  }
}

/** Returns the name that it is offered under. */
export async function exportReplay(
  request: Bridge['request'],
  { file, head }: ReplayListing,
): Promise<Result<string, Message>> {
  const reply = await request('exportReplay', { file });
  if (!reply.ok) return reply;
  const name = head ? `moonshot-derby-${head.date.slice(0, 'YYYY-MM-DD'.length)}-${head.score}.replay` : file;
  download(name, new Blob([fromBase64(reply.value)], { type: 'application/octet-stream' }));
  return ok(name);
}
