import type { PlayerId } from '@shared/bridge/view';
import type { SteamDevices } from './devices';
import type { Delivery } from '../transport/transport';
import type { SteamAccount } from './account';
import type { SteamSocial } from './social';

/** A lobby that this account has entered. It may have been dropped from it since. */
export interface SteamLobby {
  readonly id: string;
  /** In an order that differs from client to client. */
  members: () => PlayerId[];
  owner: () => PlayerId;
  /** With the keys in lower case. */
  data: () => Partial<Record<string, string>>;
  /** Takes effect later, and only for the owner. An empty value clears the key. */
  write: (key: string, value: string) => void;
  openInviteDialog: () => void;
  leave: () => void;
}

/** The part of Steam that the game uses, with ids as decimal strings. Its promises may never settle. */
export interface SteamClient {
  readonly me: PlayerId;
  readonly account: SteamAccount;
  readonly social: SteamSocial;
  personaName: () => string;
  createLobby: () => Promise<SteamLobby>;
  joinLobby: (id: string) => Promise<SteamLobby>;
  send: (to: PlayerId, bytes: Uint8Array, delivery: Delivery) => void;
  /** The next packet, or null once there is none. An oversized one arrives a byte over the limit. */
  read: () => { from: PlayerId; bytes: Uint8Array } | null;
  accept: (from: PlayerId) => void;
  readonly devices?: SteamDevices;
}

export interface SteamEvents {
  /** The player accepted an invite, or chose Join Game in the friends list. `from` is that friend, if Steam says. */
  joinRequested: (lobbyId: string, from: PlayerId | null) => void;
  /** The answer to `checkLobby`, for a lobby that no longer exists. */
  lobbyGone: (lobbyId: string) => void;
  /** Someone's first packet is waiting to be accepted. */
  sessionRequested: (from: PlayerId) => void;
}
