import type { Avatar, Friend } from '@shared/bridge/friends';
import type { PlayerId } from '@shared/bridge/view';

export interface FriendStatus {
  state: Friend['state'];
  /** The lobby that they are in, if they are playing this game. */
  lobbyId: string | null;
}

export interface SteamFriends {
  /** 0 while Steam is offline. */
  count: () => number;
  idAt: (index: number) => PlayerId;
  statusOf: (id: PlayerId) => FriendStatus;
  /** Null until Steam has fetched it, which asking starts. */
  nameOf: (id: PlayerId) => string | null;
  relationshipTo: (id: PlayerId) => 'friend' | 'blocked' | 'none';
}

/** What Steam knows and does between players, beyond the binding. Each part is missing if its flat calls are. */
export interface SteamSocial {
  friends?: SteamFriends;
  /** Null if they have none, and until Steam has fetched it, which asking starts. */
  avatarOf?: (id: PlayerId) => Avatar | null;
  isOnline?: () => boolean;
  /** False for the first seconds, even where the overlay works. */
  isOverlayEnabled?: () => boolean;
  setPlayedWith?: (id: PlayerId) => void;
  /** True means only that it was sent. */
  inviteToLobby?: (lobbyId: string, id: PlayerId) => boolean;
  /** Takes effect later, only for the owner, and only if `id` is a member. */
  setLobbyOwner?: (lobbyId: string, id: PlayerId) => void;
  /** If the lobby is gone, `SteamEvents.lobbyGone` follows. */
  checkLobby?: (lobbyId: string) => void;
  /** By the reader's own settings, so call it where the text is shown. Where Steam has no filter, the text is unchanged. */
  filterChat?: (from: PlayerId, text: string) => string;
  /** Invites a friend to Remote Play Together. True means only that it was sent. */
  inviteToRemotePlay?: (id: PlayerId) => boolean;
  /** The game's language in Steam, by Steam's own name for it: `english`, `schinese`, `brazilian`. It needs no flat call. */
  language?: () => string;
}
