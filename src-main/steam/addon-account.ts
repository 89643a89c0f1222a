import type Steamworks from 'steamworks.js';
import type { SteamAccount, SteamCloud } from './account';
import { wrapWorkshop } from './addon-workshop';
import type { CallsOf, FlatApi } from './flat-api';
import { wrapLeaderboards } from './flat-leaderboards';
import type { Pump } from './pump';

type Binding = ReturnType<typeof Steamworks.init>;

/** A NUL in any of these names or values would abort the process. */
function safe(text: string): string {
  return text.replaceAll('\0', '');
}

function readFile(calls: CallsOf<'cloud'>, name: string): string | null {
  if (!calls.FileExists(name)) return null;
  const bytes = Buffer.alloc(calls.GetFileSize(name));
  const readBytes = calls.FileRead(name, bytes, bytes.length);
  if (readBytes !== bytes.length) throw new Error(`Steam read ${readBytes} of its ${bytes.length} bytes`);
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

function wrapCloud({ cloud }: Binding, calls: CallsOf<'cloud'>): SteamCloud {
  return {
    isEnabled: () => cloud.isEnabledForAccount() && cloud.isEnabledForApp(),
    list: () => cloud.listFiles().map(({ name, size }) => ({ name, sizeBytes: Number(size) })),
    read: (name) => readFile(calls, name),
    write: (name, text) => void calls.FileWrite(name, Buffer.from(text), Buffer.byteLength(text)),
  };
}

export function wrapAccount(binding: Binding, flat: FlatApi, pump: Pump): SteamAccount {
  const fileCalls = flat.sharedFiles.ok ? flat.sharedFiles.value : undefined;
  const { achievement, localplayer, stats } = binding;
  return {
    id: localplayer.getSteamId().steamId64.toString(),
    setPresence: (key, value) => localplayer.setRichPresence(safe(key), value === null ? undefined : safe(value)),
    cloud: flat.cloud.ok ? wrapCloud(binding, flat.cloud.value) : undefined,
    leaderboards: flat.leaderboards.ok ? wrapLeaderboards(flat.leaderboards.value, fileCalls, pump) : undefined,
    workshop: wrapWorkshop(binding),
    stats: {
      isActivated: (name) => achievement.isActivated(safe(name)),
      activate: (name) => achievement.activate(safe(name)),
      get: (name) => stats.getInt(safe(name)),
      set: (name, value) => stats.setInt(safe(name), value),
      upload: () => stats.store(),
    },
  };
}
