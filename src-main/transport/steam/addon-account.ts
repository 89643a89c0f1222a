import type Steamworks from 'steamworks.js';
import type { SteamAccount } from './account';

type Binding = ReturnType<typeof Steamworks.init>;

/** A NUL in any of these names or values would abort the process. */
function safe(text: string): string {
  return text.replaceAll('\0', '');
}

export function wrapAccount({ achievement, cloud, localplayer, stats }: Binding): SteamAccount {
  return {
    id: localplayer.getSteamId().steamId64.toString(),
    setPresence: (key, value) => localplayer.setRichPresence(safe(key), value === null ? undefined : safe(value)),
    cloud: {
      isEnabled: () => cloud.isEnabledForAccount() && cloud.isEnabledForApp(),
      list: () => cloud.listFiles().map(({ name, size }) => ({ name, sizeBytes: Number(size) })),
      // The binding reads a missing file as an empty one.
      read: (name) => (cloud.fileExists(safe(name)) ? cloud.readFile(safe(name)) : null),
      write: (name, text) => void cloud.writeFile(safe(name), text),
    },
    stats: {
      isActivated: (name) => achievement.isActivated(safe(name)),
      activate: (name) => achievement.activate(safe(name)),
      get: (name) => stats.getInt(safe(name)),
      set: (name, value) => stats.setInt(safe(name), value),
      upload: () => stats.store(),
    },
  };
}
