import { wrapLeaderboards } from '../../src-main/steam/flat-leaderboards';
import { layOutAnswer, layOutEntry } from '../../tools/practice-steam/service/server-answers';
import type { SteamWorld } from '../../tools/practice-steam/world';

/** The game's own adapter, on flat calls that Practice Steam's model answers. `unpumped` gives the callbacks that still wait. */
export function leaderboardsOf({ boards, sharedFiles }: SteamWorld, me, pump, unpumped, packing) {
  const calls = {
    IsAPICallCompleted: (call) => unpumped().some((callback) => callback.call === Number(call)),
    GetAPICallResult: (call, result, sizeBytes, id, failed) => {
      const waiting = unpumped();
      const index = waiting.findIndex((callback) => callback.call === Number(call));
      const [answerId, struct] = layOutAnswer(waiting.splice(index, 1)[0], packing);
      failed[0] = Number(answerId === 0);
      struct.copy(result);
      return answerId === 0 || (answerId === id && struct.length === sizeBytes);
    },
    FindLeaderboard: (name) => boards.find(me, name, null),
    FindOrCreateLeaderboard: (name, sort) => boards.find(me, name, sort),
    UploadLeaderboardScore: (board, method, score, details, count) =>
      boards.upload(me, String(board), method, score | 0, details.subarray(0, count * 4)),
    DownloadLeaderboardEntries: (board, ...range) => boards.download(me, String(board), ...range),
    GetDownloadedLeaderboardEntry: (entries, index, struct, details) => {
      const entry = boards.downloadedEntry(me, String(entries), index);
      if (entry) struct.set(layOutEntry(entry, packing));
      if (entry) details.set(entry.details);
      return entry !== null;
    },
    AttachLeaderboardUGC: (board, file) => boards.attach(me, String(board), String(file)),
    FileWriteAsync: (name, bytes) => sharedFiles.write(me, name, bytes),
    FileShare: (name) => sharedFiles.share(me, name),
    UGCDownload: (file) => sharedFiles.download(me, String(file)),
    UGCRead: (file, bytes, sizeBytes) => Buffer.from(sharedFiles.read(me, String(file), sizeBytes)).copy(bytes),
  };
  return wrapLeaderboards(calls, calls, pump, packing);
}
