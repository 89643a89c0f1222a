/** In the order in which friends are listed. */
export const FRIEND_STATES = ['inGame', 'online', 'inOtherGame', 'busy', 'away', 'offline'] as const;

/** Steam allows no more. */
export const MAX_FRIENDS = 2000;

export interface Friend {
  id: string;
  name: string;
  state: (typeof FRIEND_STATES)[number];
  /** The code of the table that they are at, if any. */
  code: string | null;
}

export interface Avatar {
  width: number;
  height: number;
  /** Four bytes a pixel, row by row from the top, in base64. */
  rgba: string;
}

/** What Steam can do just now. */
export interface SteamStatus {
  /** False while the Steam client has no connection to Steam's servers. */
  online: boolean;
  /** Whether the overlay has hooked this window. Null if that cannot be told. */
  overlay: boolean | null;
  /** Friends can be listed and invited. */
  friends: boolean;
  /** They can be invited to Remote Play Together. */
  remotePlay: boolean;
}
