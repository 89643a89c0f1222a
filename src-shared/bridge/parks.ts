import { z } from 'zod';
import { type Blueprint, blueprintSchema } from '../parks/blueprint';
import { batchSchema } from '../parks/edits';
import type { Message } from '../text/message';
import { nothing, text } from './payloads';

export const MAX_DELETED_PARKS = 50;

/** A file among the player's parks. One that cannot be used is listed with the reason, and is left as it is. */
export type ParkListing = { file: string } & ({ park: Blueprint } | { problem: Message });

/** `dateMs` is when the park was last edited, or for one that does not say, when its file was last written. */
export type DatedPark = ParkListing & { dateMs: number };

/** A park that can be brought back: one that was deleted, or a version that a newer one replaced. */
export type DeletedPark = ParkListing & { cause: 'deleted' | 'replaced'; dateMs: number };

/**
 * How a park from elsewhere stands to the player's own: unknown, there already, or a newer or an older version of one.
 */
export type ParkMatch = 'new' | 'same' | 'newer' | 'older';

export interface KeptPark {
  file: string;
  /** It gains a number if another park has that name. */
  name: string;
  match: ParkMatch;
}

/** The park that is open in the editor. Each edit is saved; `file` is null until there is one to save to. */
export interface ParkDraft {
  park: Blueprint;
  file: string | null;
  /** The last edit has not reached the disk. It is held in memory, and tried again. */
  unsaved: boolean;
}

const aFile = z.strictObject({ file: text });
const aPark = z.strictObject({ park: blueprintSchema });

export const PARK_REQUESTS = {
  /** The last edited first. */
  listParks: nothing,
  /** `file` may also name a subscribed park, by `WORKSHOP_FILE_PREFIX`. */
  readPark: aFile,
  /** What `keepPark` would find. */
  matchPark: aPark,
  /** A newer version replaces the player's own, which joins the deleted parks. An older one is added beside it. */
  keepPark: aPark,
  /** Adds it as a park of its own, with a new id. */
  addPark: aPark,
  deletePark: aFile,
  /** The last deleted first. */
  listDeletedParks: nothing,
  restorePark: aFile,
  /**
   * Offline, or by the host in a lobby. Edits go to `file`; without it, to a file that holds just this park, or else to
   * a new one.
   */
  openEditor: aPark.extend({ file: text.optional() }),
  editPark: z.strictObject({ edits: batchSchema }),
  closeEditor: nothing,
};

export interface ParkAnswers {
  listParks: DatedPark[];
  readPark: Blueprint;
  matchPark: ParkMatch;
  keepPark: KeptPark;
  addPark: KeptPark;
  listDeletedParks: DeletedPark[];
  restorePark: KeptPark;
}
