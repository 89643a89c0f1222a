// The only module that touches steamworks.js. A panic in the addon aborts the process, and no `catch` can stop it, so:
// - only three callbacks are registered. The ones for disconnects and LobbyChatUpdate abort on values that Steam sends;
// - neither of its keyboards is used, and nor is its cloud read, which can spin for ever;
// - `init` is never called again once it has succeeded;
// - no string with a NUL in it is passed, and lobby data is read only with `getFullData`.
import { createRequire } from 'node:module';
import type Steamworks from 'steamworks.js';
import { attempt, fail, orNull, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { type Delivery, MAX_MESSAGE_BYTES } from '../transport/transport';
import { wrapAccount } from './addon-account';
import type { SteamClient, SteamEvents, SteamLobby } from './client';
import { steamDevices } from './addon-devices';
import { type FlatApi, openFlatApi } from './flat-api';
import { isSteamId, wrapSocial } from './flat-social';
import { Pump } from './pump';

export type Binding = ReturnType<typeof Steamworks.init>;
export type Lobby = Awaited<ReturnType<Binding['matchmaking']['joinLobby']>>;

/** Far more than the seats and the watchers, so that it is the host who says "full", in words. */
export const LOBBY_SIZE = 16;

/* eslint-disable @typescript-eslint/no-unsafe-enum-assignment -- these are const enums, which a bundler cannot import */
export const FRIENDS_ONLY: Parameters<Binding['matchmaking']['createLobby']>[0] = 1;
export const SEND_TYPES: Record<Delivery, Parameters<Binding['networking']['sendP2PPacket']>[1]> = {
  datagram: 0,
  reliable: 2,
};
/* eslint-enable @typescript-eslint/no-unsafe-enum-assignment */
const CALLBACKS = { lobbyData: 4, sessionRequest: 6, joinRequest: 8 } as const;

/** The addon has one client for the whole process. */
let started: Binding | null = null;
let pump: Pump | null = null;

/**
 * The package's `init` starts a 30 Hz timer that cannot be stopped, on the `runCallbacks` of the native module under it.
 * So that function is put behind a `Pump` first. Call this once the package has been loaded.
 */
export function addonPump(): Pump {
  if (pump) return pump;
  const require = createRequire(import.meta.url);
  const parts = require.cache[require.resolve('steamworks.js')]?.children ?? [];
  const native = parts.map(({ exports }) => exports as { runCallbacks?: () => void }).find((part) => part.runCallbacks);
  const gated = new Pump(native?.runCallbacks ?? (() => undefined), () => performance.now());
  if (native) native.runCallbacks = () => gated.run();
  return (pump = gated);
}

export function load(): typeof Steamworks {
  const steamworks = createRequire(import.meta.url)('steamworks.js') as typeof Steamworks;
  addonPump();
  return steamworks;
}

function wrapLobby(lobby: Lobby): SteamLobby {
  return {
    id: lobby.id.toString(),
    members: () => lobby.getMembers().map((member) => member.steamId64.toString()),
    owner: () => lobby.getOwner().steamId64.toString(),
    data: () =>
      Object.fromEntries(Object.entries(lobby.getFullData()).map(([key, value]) => [key.toLowerCase(), value])),
    write: (key, value) => void lobby.setData(key.replaceAll('\0', ''), value.replaceAll('\0', '')),
    openInviteDialog: () => lobby.openInviteDialog(),
    leave: () => lobby.leave(),
  };
}

/** A size of 0 may mean an empty packet, or one just arriving, so that is read too, at the largest size. */
function readPacket({ networking }: Binding): ReturnType<SteamClient['read']> {
  const waitingBytes = networking.isP2PPacketAvailable();
  try {
    const { data, size, steamId } = networking.readP2PPacket(Math.min(waitingBytes || Infinity, MAX_MESSAGE_BYTES + 1));
    return { from: steamId.steamId64.toString(), bytes: new Uint8Array(data.subarray(0, size)) };
  } catch {
    // One that was there and could not be read is passed on empty, so that it is counted as dropped.
    return waitingBytes > 0 ? { from: '', bytes: new Uint8Array() } : null;
  }
}

/** Running the callbacks refreshes the controllers. While they are held for a leaderboard, Steam Input is run alone. */
function refreshPads({ leaderboards }: FlatApi): void {
  if (addonPump().isHeld && leaderboards.ok) leaderboards.value.RunFrame(true);
  else addonPump().run();
}

function wrapClient(binding: Binding, events: SteamEvents, manifestFile: string | undefined): SteamClient {
  const { callback, localplayer, matchmaking, networking } = binding;
  callback.register(CALLBACKS.joinRequest, ({ lobby_steam_id: lobbyId, friend_steam_id: from }) =>
    events.joinRequested(String(lobbyId), String(from) === '0' ? null : String(from)),
  );
  callback.register(CALLBACKS.lobbyData, ({ lobby, success }) => {
    if (!success) events.lobbyGone(String(lobby));
  });
  callback.register(CALLBACKS.sessionRequest, (request) => events.sessionRequested(String(request.remote)));
  const flat = openFlatApi();
  return {
    me: localplayer.getSteamId().steamId64.toString(),
    account: wrapAccount(binding, flat, addonPump()),
    social: { ...wrapSocial(flat, binding.utils.getAppId()), language: () => binding.apps.currentGameLanguage() },
    personaName: () => localplayer.getName(),
    createLobby: async () => wrapLobby(await addonPump().freeFor(matchmaking.createLobby(FRIENDS_ONLY, LOBBY_SIZE))),
    joinLobby: async (id) => wrapLobby(await addonPump().freeFor(matchmaking.joinLobby(BigInt(id)))),
    send: (to, bytes, delivery) => {
      if (isSteamId(to)) networking.sendP2PPacket(BigInt(to), SEND_TYPES[delivery], Buffer.from(bytes));
    },
    read: () => readPacket(binding),
    devices: steamDevices(binding, flat, () => refreshPads(flat), manifestFile),
    accept: (from) => networking.acceptP2PSession(BigInt(from)),
  };
}

/** Starts Steam. It may be tried again after a failure, but never after a success. `manifestFile` is Steam Input's. */
export function connectSteam(
  appId: number | undefined,
  events: SteamEvents,
  manifestFile?: string,
): Result<SteamClient, Message> {
  const steamworks = attempt(load);
  if (!steamworks.ok) return fail(message('steam.noAddon', { detail: steamworks.error }));
  const client = attempt(() => wrapClient((started ??= steamworks.value.init(appId)), events, manifestFile));
  return client.ok ? client : fail(message('steam.notRunning', { detail: client.error }));
}

/** False until Steam has been started. */
export function steamSaysDeck(): boolean {
  return started?.utils.isSteamRunningOnSteamDeck() ?? false;
}

/** Whether Steam is now launching the game itself, so that this process should go. After `init` it is always false. */
export function relaunchesThroughSteam(appId: number): boolean {
  // The game is still worth playing without the addon, and `connectSteam` tells the player why Steam is missing.
  return orNull(() => load().restartAppIfNecessary(appId)) ?? false;
}

/** Adds the Chromium switches that the overlay needs. Call it in Electron, before `ready`. */
export function enableOverlay(): void {
  // Without the addon there is no overlay to prepare for, and `connectSteam` tells the player why.
  attempt(() => load().electronEnableSteamOverlay());
}
