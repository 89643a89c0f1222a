import type { UserStorage } from '../model/user-storage';
import type { SteamId, SteamWorld } from '../world';
import { type Arguments, u32 } from './wire';

type Answer = number | boolean | Buffer;
type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => Answer;

const NOTHING = Buffer.alloc(0);

function onStorage(handle: (storage: UserStorage, args: Arguments) => Answer): Handler {
  return (world, me, args) => handle(world.client.storageOf(me), args);
}

/** Four bytes, or none for a failure. */
function maybe(value: number | boolean | null): Buffer {
  return value === null ? NOTHING : u32(Number(value) >>> 0);
}

/** What ../shim/storage.c asks. */
export const STORAGE_CALLS: Readonly<Record<string, Handler>> = {
  isCloudOnForAccount: onStorage(({ state }) => state.cloudForAccount),
  isCloudOnForApp: onStorage(({ state }) => state.cloudForApp),
  countFiles: onStorage((storage) => storage.listFiles().length),
  describeFile: onStorage((storage, args) => {
    const file = storage.listFiles()[args.int()];
    return file ? Buffer.concat([u32(file.sizeBytes), Buffer.from(file.name)]) : NOTHING;
  }),
  sizeOfFile: onStorage((storage, args) => maybe(storage.file(args.text())?.length ?? null)),
  readFile: onStorage((storage, args) => {
    const [contents, sizeBytes] = [storage.readFile(args.text()), args.int()];
    return contents?.subarray(0, sizeBytes) ?? NOTHING;
  }),
  writeFile: onStorage((storage, args) => storage.writeFile(args.text(), args.bytes())),

  getAchievement: onStorage((storage, args) => maybe(storage.hasAchievement(args.text()))),
  setAchievement: onStorage((storage, args) => storage.setAchievement(args.text())),
  getStat: onStorage((storage, args) => maybe(storage.getStat(args.text()))),
  setStat: onStorage((storage, args) => storage.setStat(args.text(), args.int())),
  storeStats: onStorage((storage) => storage.upload()),
};
