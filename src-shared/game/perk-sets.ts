import { sum } from '../core/list';
import { FAMILIES, type Family } from './content/perk';
import { type PerkId, PERKS } from './content/perks';
import type { Player } from './state';
import { PERK_SET } from './tuning';

// Under Routes, perks of one family pay more in one player's hands, so a crew has a reason to pass cards around.

export function familyCount({ perks }: { perks: readonly { id: PerkId }[] }, family: Family): number {
  return perks.filter(({ id }) => PERKS[id].family === family).length;
}

export function setsOf(player: Pick<Player, 'perks'>): number {
  return sum(FAMILIES.map((family) => Math.floor(familyCount(player, family) / PERK_SET.cards)));
}
