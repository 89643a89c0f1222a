import { z } from 'zod';
import { type Picks, picksSchema } from '@shared/bridge/picks';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import type { Career } from '@shared/progress/career';
import { frontierOf, type Unlocks } from '@shared/progress/unlocks';

/** `revision` counts changes, for merging. `frontier` is the player's furthest map at the last of them. */
export const savedPicksSchema = picksSchema.extend({ revision: z.int().min(0), frontier: z.string() });
export type SavedPicks = z.infer<typeof savedPicksSchema>;

export function frontierKey(career: Career): string {
  const { park, difficulty } = frontierOf(career);
  return `${park}/${difficulty}`;
}

/** A saved map gives way to the furthest one if that has moved on since, or if it is locked, as after `--dev`. */
export function currentPicks(saved: SavedPicks | undefined, career: Career, unlocks: Unlocks): Picks {
  const furthest = { ...frontierOf(career), file: null };
  if (!saved) {
    const { innings, rules, daily, series, onHostLeave } = DEFAULT_SETTINGS;
    const solo = { ...frontierOf(career), innings, rules, daily, file: null };
    return { mode: 'solo', solo, table: { ...solo, series, onHostLeave } };
  }
  const current = <Pick extends Picks['solo']>(pick: Pick): Pick => {
    const { park, difficulty, file } = pick;
    const open = park === 'handmade' ? file !== null : unlocks.difficulties[park].includes(difficulty);
    return open && saved.frontier === frontierKey(career) ? pick : { ...pick, ...furthest };
  };
  return { mode: saved.mode, solo: current(saved.solo), table: current(saved.table) };
}
