import type { SteamAccount } from '../../src-main/transport/steam/account';
import type { SteamWorld } from '../../tools/practice-steam/world';

export function accountOf(steam: SteamWorld, me): SteamAccount {
  const locker = steam.lockerOf(me);
  return {
    id: me,
    setPresence: (key, value) => steam.setRichPresence(me, key, value ?? ''),
    cloud: {
      isEnabled: () => locker.state.cloudForAccount && locker.state.cloudForApp,
      list: () => locker.listFiles(),
      read: (name) => locker.file(name) && new TextDecoder('utf-8', { fatal: true }).decode(locker.readFile(name)),
      write: (name, text) => locker.writeFile(name, Buffer.from(text)),
    },
    stats: {
      isActivated: (name) => locker.hasAchievement(name) === true,
      activate: (name) => locker.setAchievement(name) && locker.upload(),
      get: (name) => locker.getStat(name),
      set: (name, value) => locker.setStat(name, value),
      upload: () => locker.upload(),
    },
  };
}
