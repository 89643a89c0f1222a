import type { SteamId, SteamWorld } from '../world';
import { layOutEntry } from './server-answers';
import type { Arguments } from './wire';

type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => number | Buffer;

/** What ../shim/leaderboards.c asks. */
export const LEADERBOARD_CALLS: Readonly<Record<string, Handler>> = {
  findBoard: ({ boards }, me, args) => boards.find(me, args.text(), null),
  findOrMakeBoard: ({ boards }, me, args) => boards.find(me, args.text(), args.int()),
  uploadScore: ({ boards }, me, args) => boards.upload(me, args.id(), args.int(), args.int(), args.bytes()),
  downloadScores: ({ boards }, me, args) => boards.download(me, args.id(), args.int(), args.int(), args.int()),
  downloadedEntry: ({ boards }, me, args) => {
    const entry = boards.downloadedEntry(me, args.id(), args.int());
    return Buffer.concat(entry ? [layOutEntry(entry, 4), entry.details] : []);
  },
  attachFile: ({ boards }, me, args) => boards.attach(me, args.id(), args.id()),
  writeFileLater: ({ sharedFiles }, me, args) => sharedFiles.write(me, args.text(), args.bytes()),
  shareFile: ({ sharedFiles }, me, args) => sharedFiles.share(me, args.text()),
  downloadFile: ({ sharedFiles }, me, args) => sharedFiles.download(me, args.id()),
  readSharedFile: ({ sharedFiles }, me, args) => Buffer.from(sharedFiles.read(me, args.id(), args.int())),
};
