import { cleanName } from '@shared/bridge/names';
import type { AppState } from '@shared/bridge/view';
import { BATTER_IDS, type BatterId } from '@shared/game/content/batters';
import { DIFFICULTY_IDS, type DifficultyId } from '@shared/game/content/difficulties';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import type { GameState } from '@shared/game/state';
import { type SaveFile, unlockedDifficulties, withWin } from '../profile/save';
import type { AppOptions } from './app';

const FULL_RUN_INNINGS = 5;

/** Who the player is and what they have unlocked: the save, with `--name` and `--dev` laid over it. */
export class Progress {
  private nameOverride: string | null;

  constructor(
    private readonly save: SaveFile,
    private readonly options: AppOptions,
  ) {
    this.nameOverride = options.name;
  }

  get name(): string {
    return cleanName(this.nameOverride ?? this.save.current.name);
  }

  get batter(): BatterId {
    return this.save.current.batter;
  }

  difficultiesOf(park: ParkId): DifficultyId[] {
    return this.options.dev ? DIFFICULTY_IDS : unlockedDifficulties(this.save.current, park);
  }

  view(name: string): AppState['player'] {
    const entries = PARK_IDS.map((park) => [park, this.difficultiesOf(park)]);
    const difficulties = Object.fromEntries(entries) as Record<ParkId, DifficultyId[]>;
    return { name, batter: this.batter, batters: BATTER_IDS, difficulties };
  }

  setName(name: string): void {
    this.nameOverride = null;
    this.save.update({ ...this.save.current, name: cleanName(name) });
  }

  setBatter(batter: BatterId): void {
    if (batter !== this.batter) this.save.update({ ...this.save.current, batter });
  }

  /** Takes the last confirmed state of a run that this player had a place in. */
  recordRun({ result, terms }: GameState): void {
    if (result !== 'won' || terms.innings !== FULL_RUN_INNINGS || this.options.dev) return;
    this.save.update(withWin(this.save.current, terms.park, terms.difficulty));
  }
}
