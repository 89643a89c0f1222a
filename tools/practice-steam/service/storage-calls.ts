import type { UserStorage } from '../model/user-storage';
import type { SteamId, SteamWorld } from '../world';
import { type Arguments, u32 } from './wire';

type Answer = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Answer;

const NOTHING = Buffer.alloc(0);

function onLocker(handle: (storage: UserStorage, args: Arguments) => Answer): Handler {
  return (world, me, args) => handle(world.lockerOf(me), args);
}

/** Four bytes, or none for a failure. */
function maybe(value: number | boolean | null): Buffer {
  return value === null ? NOTHING : u32(Number(value) >>> 0);
}

/** What ../shim/storage.c asks. */
export const LOCKER_CALLS: Readonly<Record<string, Handler>> = {
  isCloudOnForAccount: onLocker(({ state }) => state.cloudForAccount),
  isCloudOnForApp: onLocker(({ state }) => state.cloudForApp),
  countFiles: onLocker((storage) => storage.listFiles().length),
  describeFile: onLocker((storage, args) => {
    const file = storage.listFiles()[args.int()];
    return file ? Buffer.concat([u32(file.sizeBytes), Buffer.from(file.name)]) : NOTHING;
  }),
  sizeOfFile: onLocker((storage, args) => maybe(storage.file(args.text())?.length ?? null)),
  readFile: onLocker((storage, args) => {
    const [contents, sizeBytes] = [storage.readFile(args.text()), args.int()];
    return contents?.subarray(0, sizeBytes) ?? NOTHING;
  }),
  writeFile: onLocker((storage, args) => storage.writeFile(args.text(), args.bytes())),

  getAchievement: onLocker((storage, args) => maybe(storage.hasAchievement(args.text()))),
  setAchievement: onLocker((storage, args) => storage.setAchievement(args.text())),
  getStat: onLocker((storage, args) => maybe(storage.getStat(args.text()))),
  setStat: onLocker((storage, args) => storage.setStat(args.text(), args.int())),
  storeStats: onLocker((storage) => storage.upload()),
};
