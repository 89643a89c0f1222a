import type { BatterId } from '@shared/game/content/batters';
import type { BossId } from '@shared/game/content/bosses';
import type { PerkId } from '@shared/game/content/perks';

/** What a picture shows. Its file is `KIND/ID.svg`. */
export type Subject =
  | { kind: 'perks'; id: PerkId }
  | { kind: 'bosses'; id: BossId }
  | { kind: 'batters'; id: BatterId };
