import { fail, ok, type Result } from '@shared/core/result';
import { callForResult, OWN_PACKING, type Packing, RESULT_OK, type ResultPorts } from './call-results';
import type { CallsOf } from './flat-api';
import type { CallFailure, SharedFiles, SteamEntry, SteamLeaderboards } from './leaderboards';
import type { Pump } from './pump';

const SORT_DESCENDING = 2;
const DISPLAY_NUMBER = 1;
const KEEP_BEST = 1;
/** By `ELeaderboardDataRequest`. */
const REQUESTS = { top: 0, own: 1, friends: 2 };
const MAX_DETAILS = 64;
const DETAIL_BYTES = 4;
/** No account has more friends than this. */
const MAX_ENTRIES = 2001;
/** `k_UGCHandleInvalid`. */
const NO_FILE = 0xffff_ffff_ffff_ffffn;
const FILE_NOT_FOUND = 9;
const DOWNLOAD_NOW = 0;
/** `k_EUGCRead_Close`, since a file that is too large is not read to its end. */
const READ_AND_CLOSE = 2;

/** `LeaderboardEntry_t`. */
const ENTRY = { size: { 4: 28, 8: 32 }, rank: 8, score: 12, detailCount: 16, file: { 4: 20, 8: 24 } };
/** In both results about shared files, a 32-bit result comes first and the handle is aligned after it. */
const FILE_RESULT = { handle: { 4: 4, 8: 8 }, sizeBytes: { 4: 16, 8: 20 } };

function done(result: Buffer): Result<undefined, CallFailure> {
  return result.readInt32LE(0) === RESULT_OK ? ok() : fail('refused');
}

/** Only the latest download can be read, so every entry is read at once. */
function readEntries(calls: CallsOf<'leaderboards'>, packing: Packing, result: Buffer): SteamEntry[] {
  const [entries, count] = [result.readBigUInt64LE(8), Math.min(result.readInt32LE(16), MAX_ENTRIES)];
  return Array.from({ length: Math.max(0, count) }).flatMap((_, index) => {
    const [entry, details] = [Buffer.alloc(ENTRY.size[packing]), Buffer.alloc(MAX_DETAILS * DETAIL_BYTES)];
    if (!calls.GetDownloadedLeaderboardEntry(entries, index, entry, details, MAX_DETAILS)) return [];
    const file = entry.readBigUInt64LE(ENTRY.file[packing]);
    return {
      user: entry.readBigUInt64LE(0).toString(),
      rank: entry.readInt32LE(ENTRY.rank),
      score: entry.readInt32LE(ENTRY.score),
      details: Uint8Array.from(details.subarray(0, Math.max(0, entry.readInt32LE(ENTRY.detailCount)) * DETAIL_BYTES)),
      file: file === NO_FILE || file === 0n ? null : file.toString(),
    };
  });
}

function wrapFiles(calls: CallsOf<'sharedFiles'>, pump: Pump, packing: Packing): SharedFiles {
  const ports: ResultPorts = { calls, pump, packing };
  const readFile = (file: bigint, maxBytes: number, result: Buffer): Result<Uint8Array | null, CallFailure> => {
    if (result.readInt32LE(0) === FILE_NOT_FOUND) return ok(null);
    if (!done(result).ok) return fail('refused');
    const bytes = Buffer.alloc(Math.min(Math.max(0, result.readInt32LE(FILE_RESULT.sizeBytes[packing])), maxBytes + 1));
    return calls.UGCRead(file, bytes, bytes.length, 0, READ_AND_CLOSE) === bytes.length ? ok(bytes) : fail('refused');
  };
  return {
    write: (name, bytes) =>
      callForResult(ports, 'fileWritten', () => calls.FileWriteAsync(name, bytes, bytes.length), done),
    share: (name) =>
      callForResult(
        ports,
        'fileShared',
        () => calls.FileShare(name),
        (result) =>
          done(result).ok ? ok(result.readBigUInt64LE(FILE_RESULT.handle[packing]).toString()) : fail('refused'),
      ),
    attach: (board, file) =>
      callForResult(ports, 'fileAttached', () => calls.AttachLeaderboardUGC(BigInt(board), BigInt(file)), done),
    download: (file, maxBytes) =>
      callForResult(
        ports,
        'fileDownloaded',
        () => calls.UGCDownload(BigInt(file), DOWNLOAD_NOW),
        (result) => readFile(BigInt(file), maxBytes, result),
      ),
  };
}

export function wrapLeaderboards(
  calls: CallsOf<'leaderboards'>,
  fileCalls: CallsOf<'sharedFiles'> | undefined,
  pump: Pump,
  packing = OWN_PACKING,
): SteamLeaderboards {
  const ports: ResultPorts = { calls, pump, packing };
  return {
    isFree: () => pump.isFree,
    find: (name, create) =>
      callForResult(
        ports,
        'boardFound',
        () =>
          create ? calls.FindOrCreateLeaderboard(name, SORT_DESCENDING, DISPLAY_NUMBER) : calls.FindLeaderboard(name),
        (result) => ok(result[8] ? result.readBigUInt64LE(0).toString() : null),
      ),
    upload: (board, score, details) => {
      const count = Math.min(MAX_DETAILS, Math.ceil(details.length / DETAIL_BYTES));
      const padded = Buffer.concat([details], count * DETAIL_BYTES);
      return callForResult(
        ports,
        'scoreUploaded',
        () => calls.UploadLeaderboardScore(BigInt(board), KEEP_BEST, score, padded, count),
        (result) => (result[0] ? ok() : fail('refused')),
      );
    },
    download: (board, whose, most) => {
      const [first, last] = whose === 'top' ? [1, most] : [0, 0];
      return callForResult(
        ports,
        'scoresDownloaded',
        () => calls.DownloadLeaderboardEntries(BigInt(board), REQUESTS[whose], first, last),
        (result) => ok(readEntries(calls, packing, result)),
      );
    },
    files: fileCalls && wrapFiles(fileCalls, pump, packing),
  };
}
