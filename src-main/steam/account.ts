import type { SteamLeaderboards } from './leaderboards';
import type { SteamWorkshop } from './workshop';

/** One account's files for this game in Steam Cloud. They hold text only. Any call may block on the disk. */
export interface SteamCloud {
  /** The player can turn it off for their account, or for this game. */
  isEnabled: () => boolean;
  list: () => { name: string; sizeBytes: number }[];
  /** Null if there is no such file. It throws if the file cannot be read whole, or as text. */
  read: (name: string) => string | null;
  /** Only reading the file back tells whether this worked. */
  write: (name: string, text: string) => void;
}

/** Every call fails until Steam has fetched the player's stats, and for a name that the app has not published. */
export interface SteamStats {
  isActivated: (achievement: string) => boolean;
  /** Uploads too. It can return false with the achievement set and only the upload refused. */
  activate: (achievement: string) => boolean;
  get: (stat: string) => number | null;
  set: (stat: string, value: number) => boolean;
  /** Steam limits how often this may be done. */
  upload: () => boolean;
}

/** What Steam keeps and shows for the player who is signed in, in or out of a lobby. */
export interface SteamAccount {
  readonly id: string;
  /** Missing without the flat calls, since the addon's own read can spin for ever. */
  readonly cloud?: SteamCloud;
  readonly stats: SteamStats;
  /** Missing without the flat calls. */
  readonly leaderboards?: SteamLeaderboards;
  readonly workshop: SteamWorkshop;
  /** Why no cloud file, stat, achievement, score or Workshop item may be written, if so. */
  readonly readOnly?: 'testApp' | 'scratchProfile' | 'selfTest';
  /** Null deletes the key. */
  setPresence: (key: string, value: string | null) => void;
}
