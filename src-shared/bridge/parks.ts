import { z } from 'zod';
import { type Blueprint, blueprintSchema, type Palette } from '../parks/blueprint';
import { batchSchema } from '../parks/edits';
import type { Message } from '../text/message';
import { nothing, text } from './payloads';

/** A file among the player's parks. One that cannot be used is listed with the reason, and is left as it is. */
export type ParkListing = { file: string } & (
  | { name: string; palette: Palette; objects: number }
  | { problem: Message }
);

/** The park that is open in the editor. Each edit is saved; `file` is null until there is one to save to. */
export interface ParkDraft {
  park: Blueprint;
  file: string | null;
}

export const PARK_REQUESTS = {
  listParks: nothing,
  readPark: z.strictObject({ file: text }),
  /** Adds it to the player's parks, unless the very same is there, and answers with its file. Nothing is overwritten. */
  keepPark: z.strictObject({ park: blueprintSchema }),
  deletePark: z.strictObject({ file: text }),
  /** Offline, or by the host in a lobby. If it is one of the player's parks, edits go to its file; if not, to a new one. */
  openEditor: z.strictObject({ park: blueprintSchema }),
  editPark: z.strictObject({ edits: batchSchema }),
  closeEditor: nothing,
};

export interface ParkAnswers {
  listParks: ParkListing[];
  readPark: Blueprint;
  keepPark: string;
}
