import { z } from 'zod';
import type { Blueprint } from '@shared/parks/blueprint';
import { packedParkSchema, packPark, unpackPark } from '@shared/parks/packed';
import { countSchema } from './table';

/** The table's handmade park, as one peer has it. `serial` rises by one with each batch of edits, and each load. */
export interface Scene {
  serial: number;
  park: Blueprint;
}

export const savedSceneSchema = z.object({ serial: countSchema, park: packedParkSchema });
export type SavedScene = z.infer<typeof savedSceneSchema>;

export function saveScene({ serial, park }: Scene): SavedScene {
  return { serial, park: packPark(park) };
}

export function restoreScene(saved: SavedScene): Scene | null {
  const park = unpackPark(saved.park);
  return park && { serial: saved.serial, park };
}
