import { z } from 'zod';
import { cleanName } from '@shared/bridge/names';
import { DIFFICULTY_IDS, type DifficultyId } from '@shared/game/content/difficulties';
import type { ParkId } from '@shared/game/content/parks';
import { batterSchema } from '@shared/game/terms';
import { type Message, message } from '@shared/text/message';
import type { Disk } from './disk';
import { parseJson, setAside, writeJson } from './json-file';

const FILE = 'save.json';
const LAST_GOOD = 'save.last-good.json';
const VERSION = 1;

const saveSchema = z.object({
  version: z.literal(VERSION),
  name: z.string().transform(cleanName),
  batter: batterSchema,
  /** Full runs won, as `park/difficulty`. It only ever grows. */
  wins: z.array(z.string()),
});
export type Save = z.infer<typeof saveSchema>;

const newerSchema = z.object({ version: z.number().gt(VERSION) });
const FRESH: Save = { version: VERSION, name: '', batter: 'rook', wins: [] };

/** The first difficulty is always open, and a Full win opens the next. */
export function unlockedDifficulties({ wins }: Save, park: ParkId): DifficultyId[] {
  const hardestWon = DIFFICULTY_IDS.findLastIndex((difficulty) => wins.includes(`${park}/${difficulty}`));
  return DIFFICULTY_IDS.slice(0, hardestWon + 2);
}

export function withWin(save: Save, park: ParkId, difficulty: DifficultyId): Save {
  return { ...save, wins: [...new Set([...save.wins, `${park}/${difficulty}`])] };
}

/** The player's save, written whenever it changes. */
export class SaveFile {
  current = FRESH;
  private writable = true;

  constructor(
    private readonly disk: Disk,
    private readonly warn: (warning: Message) => void,
  ) {
    const bytes = disk.read(FILE);
    const json = bytes && parseJson(bytes);
    const save = saveSchema.safeParse(json).data;
    if (save) {
      this.current = save;
    } else if (newerSchema.safeParse(json).success) {
      this.writable = false;
      warn(message('log.saveNewer'));
    } else {
      this.recover(bytes !== null);
    }
  }

  update(save: Save): void {
    this.current = save;
    if (!this.writable) return;
    const failure = writeJson(this.disk, FILE, save) ?? writeJson(this.disk, LAST_GOOD, save);
    if (failure) this.warn(failure);
  }

  private recover(damaged: boolean): void {
    const bytes = this.disk.read(LAST_GOOD);
    const copy = saveSchema.safeParse(bytes && parseJson(bytes)).data;
    if (damaged) this.warn(message(copy ? 'log.saveRestored' : 'log.saveLost', { path: setAside(this.disk, FILE) }));
    if (copy) this.update(copy);
  }
}
