import type { PlayerId } from '@shared/bridge/view';
import type { WorkshopList, WorkshopVisibility } from '@shared/bridge/workshop';
import type { Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';

/** As its author wrote it, unchecked. */
export interface SteamItem {
  id: string;
  title: string;
  description: string;
  author: PlayerId;
  votesUp: number;
  /** Valve has taken it down. */
  banned: boolean;
}

/** The paths are absolute, and Steam reads them until the upload ends. */
export interface ItemUpdate {
  title: string;
  description: string;
  visibility: WorkshopVisibility;
  contentFolder: string;
  previewFile: string;
}

/** The game's items in the Steam Workshop. A promise rejects with Steam's reason, and may never settle. */
export interface SteamWorkshop {
  /** `page` counts from 1. A search replaces the list's own order. */
  browse: (query: {
    list: WorkshopList;
    page: number;
    search: string;
  }) => Promise<{ items: SteamItem[]; total: number }>;
  /** False if it has been deleted. */
  exists: (id: string) => Promise<boolean>;
  /** Makes an empty item. */
  create: () => Promise<string>;
  /** Nobody else sees the item until its author has accepted the Workshop's terms. */
  update: (id: string, update: ItemUpdate) => Promise<{ needsAgreement: boolean }>;
  setSubscribed: (id: string, subscribed: boolean) => Promise<void>;
  subscriptions: () => string[];
  /** Asks Steam to fetch it now, and not when the game has closed. False if it cannot. */
  download: (id: string) => boolean;
  /** What tells one installed version from the next. Null until the newest has been installed whole. */
  installedVersion: (id: string) => string | null;
  /** A file of an installed item. Of one that is larger than `maxBytes`, only one byte more than that is read. */
  readFile: (id: string, name: string, maxBytes: number) => Result<Uint8Array, Message>;
  /** In the overlay, or else in Steam's own window. */
  openPage: (id: string) => void;
}

/** Every park has it. It also keeps other games' items out of the lists under app 480, which all developers share. */
export const PARK_TAG = 'Derby park';

/** By `EItemState`: installed, and neither outdated, being downloaded nor waiting to be. */
export function isInstalled(state: number): boolean {
  return (state & (4 | 8 | 16 | 32)) === 4;
}
