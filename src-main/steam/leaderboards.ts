import type { PlayerId } from '@shared/bridge/view';
import type { Result } from '@shared/core/result';

/** `interrupted` is a call whose answer was lost because the lobby needed the pump. It may still have taken effect. */
export type CallFailure = 'refused' | 'interrupted';

/** A call that Steam has yet to answer, and may never. Steam's callbacks wait until it is answered or abandoned. */
export interface PendingCall<Value> {
  /** Null while there is no answer. */
  poll: () => Result<Value, CallFailure> | null;
  abandon: () => void;
}

export interface SteamEntry {
  user: PlayerId;
  /** Among all players, from 1. */
  rank: number;
  score: number;
  details: Uint8Array;
  /** The shared file that is attached, if any. */
  file: string | null;
}

/** Files that one player shares for others to fetch. They are known by a handle. */
export interface SharedFiles {
  /** To the player's cloud, without blocking on the disk. */
  write: (name: string, bytes: Uint8Array) => PendingCall<undefined>;
  share: (name: string) => PendingCall<string>;
  /** To the player's own entry. */
  attach: (board: string, file: string) => PendingCall<undefined>;
  /** Null if Steam no longer has it. Of one that is larger than `maxBytes`, only one byte more than that is read. */
  download: (file: string, maxBytes: number) => PendingCall<Uint8Array | null>;
}

/** Only one call can be under way, and only while `isFree`. A board is known by the handle that `find` gives. */
export interface SteamLeaderboards {
  isFree: () => boolean;
  /** Null if there is no such board, and `create` is not set. */
  find: (name: string, create: boolean) => PendingCall<string | null>;
  /** Steam keeps the player's best, with its details. It takes ten uploads in ten minutes. */
  upload: (board: string, score: number, details: Uint8Array) => PendingCall<undefined>;
  /** `friends` includes the player, `top` is the first `most` of everyone, and `own` is the player's entry alone. */
  download: (board: string, whose: 'friends' | 'top' | 'own', most: number) => PendingCall<SteamEntry[]>;
  /** Missing if its flat calls are. */
  files?: SharedFiles;
}
