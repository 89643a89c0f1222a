import type { Locker } from '../model/locker';
import type { SteamId, SteamWorld } from '../world';
import { type Arguments, u32 } from './wire';

type Answer = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Answer;

const NOTHING = Buffer.alloc(0);

function onLocker(handle: (locker: Locker, args: Arguments) => Answer): Handler {
  return (world, me, args) => handle(world.lockerOf(me), args);
}

/** Four bytes, or none for a failure. */
function maybe(value: number | boolean | null): Buffer {
  return value === null ? NOTHING : u32(Number(value) >>> 0);
}

/** What ../shim/locker.c asks. */
export const LOCKER_CALLS: Readonly<Record<string, Handler>> = {
  isCloudOnForAccount: onLocker(({ state }) => state.cloudForAccount),
  isCloudOnForApp: onLocker(({ state }) => state.cloudForApp),
  countFiles: onLocker((locker) => locker.listFiles().length),
  describeFile: onLocker((locker, args) => {
    const file = locker.listFiles()[args.int()];
    return file ? Buffer.concat([u32(file.sizeBytes), Buffer.from(file.name)]) : NOTHING;
  }),
  sizeOfFile: onLocker((locker, args) => maybe(locker.file(args.text())?.length ?? null)),
  readFile: onLocker((locker, args) => {
    const [contents, sizeBytes] = [locker.readFile(args.text()), args.int()];
    return contents?.subarray(0, sizeBytes) ?? NOTHING;
  }),
  writeFile: onLocker((locker, args) => locker.writeFile(args.text(), args.bytes())),

  getAchievement: onLocker((locker, args) => maybe(locker.hasAchievement(args.text()))),
  setAchievement: onLocker((locker, args) => locker.setAchievement(args.text())),
  getStat: onLocker((locker, args) => maybe(locker.getStat(args.text()))),
  setStat: onLocker((locker, args) => locker.setStat(args.text(), args.int())),
  storeStats: onLocker((locker) => locker.upload()),
};
