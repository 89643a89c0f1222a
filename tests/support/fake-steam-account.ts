import type { SteamAccount } from '../../src-main/steam/account';
import type { SteamWorld } from '../../tools/practice-steam/world';

export function accountOf(steam: SteamWorld, me): SteamAccount {
  const storage = steam.client.storageOf(me);
  return {
    id: me,
    setPresence: (key, value) => steam.client.setRichPresence(me, key, value ?? ''),
    cloud: {
      isEnabled: () => storage.state.cloudForAccount && storage.state.cloudForApp,
      list: () => storage.listFiles(),
      read: (name) => storage.file(name) && new TextDecoder('utf-8', { fatal: true }).decode(storage.readFile(name)),
      write: (name, text) => storage.writeFile(name, Buffer.from(text)),
    },
    stats: {
      isActivated: (name) => storage.hasAchievement(name) === true,
      activate: (name) => storage.setAchievement(name) && storage.upload(),
      get: (name) => storage.getStat(name),
      set: (name, value) => storage.setStat(name, value),
      upload: () => storage.upload(),
    },
  };
}
