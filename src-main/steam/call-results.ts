import { fail, type Result } from '@shared/core/result';
import type { FlatCalls } from './flat-api';
import type { CallFailure, PendingCall } from './leaderboards';
import type { Pump } from './pump';

/** Steam aligns a struct's 64-bit fields to 8 bytes on Windows, and to 4 elsewhere. */
export type Packing = 4 | 8;
export const OWN_PACKING: Packing = process.platform === 'win32' ? 8 : 4;

/** `k_EResultOK`. */
export const RESULT_OK = 1;

/** A struct's size in bytes, or a field's offset, under each packing. */
type Packed = Record<Packing, number>;

export const LAYOUTS = {
  boardFound: { id: 1104, size: { 4: 12, 8: 16 } },
  scoresDownloaded: { id: 1105, size: { 4: 20, 8: 24 } },
  scoreUploaded: { id: 1106, size: { 4: 28, 8: 32 } },
  fileAttached: { id: 1111, size: { 4: 12, 8: 16 } },
  fileShared: { id: 1307, size: { 4: 272, 8: 280 } },
  fileDownloaded: { id: 1317, size: { 4: 288, 8: 296 } },
  fileWritten: { id: 1331, size: { 4: 4, 8: 4 } },
} satisfies Record<string, { id: number; size: Packed }>;

export interface ResultPorts {
  calls: Pick<FlatCalls, 'IsAPICallCompleted' | 'GetAPICallResult'>;
  pump: Pump;
  packing: Packing;
}

/** Makes a call that Steam answers later, with the pump held until then. `decode` runs before the pump is released. */
export function callForResult<Value>(
  { calls, pump, packing }: ResultPorts,
  layout: keyof typeof LAYOUTS,
  start: () => bigint | number,
  decode: (result: Buffer) => Result<Value, CallFailure>,
): PendingCall<Value> {
  const { id, size } = LAYOUTS[layout];
  const hold = pump.hold();
  const call = hold ? BigInt(start()) : 0n;
  const read = (): ReturnType<PendingCall<Value>['poll']> => {
    if (!hold?.isKept()) return fail('interrupted');
    if (call === 0n) return fail('refused');
    const [failed, result] = [Buffer.alloc(1), Buffer.alloc(size[packing])];
    if (!calls.IsAPICallCompleted(call, failed)) return null;
    const isRead = calls.GetAPICallResult(call, result, result.length, id, failed) && failed[0] === 0;
    return isRead ? decode(result) : fail('refused');
  };
  return {
    poll: () => {
      const answer = read();
      if (answer) hold?.release();
      return answer;
    },
    abandon: () => hold?.release(),
  };
}
