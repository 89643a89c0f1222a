import { cleanName, uniqueName } from '@shared/bridge/names';
import { SEATS } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { hostOf, isSeated, memberOf, membersOf } from '../session';
import { type DerbyData, type DerbyTable, placeOf } from './table';

// The table holds only names that players typed, and seat numbers. "Player 2" is worded by each reader's own game.

type Names = DerbyData['names'];

function displayNames(names: Names): Map<PlayerId, string> {
  const shown = new Map(names.filter(({ name }) => name).map(({ id, name }) => [id, name]));
  for (const { id, name, seat } of names)
    if (!name) shown.set(id, uniqueName(t('name.seat', { seat }), [...shown.values()]));
  return shown;
}

export function displayName(table: DerbyTable, id: PlayerId): string {
  return displayNames(table.data.names).get(id) ?? id;
}

/** Empty for a player who goes by their seat. */
export function typedName(table: DerbyTable, id: PlayerId): string {
  return table.data.names.find((entry) => entry.id === id)?.name ?? '';
}

export function tableName(table: DerbyTable): string {
  return table.data.title ?? t('name.table', { name: displayName(table, hostOf(table).id) });
}

/** Watchers are numbered on from the last seat. */
function seatNumber(table: DerbyTable, id: PlayerId): number {
  const [list, before] = isSeated(table, id) ? [table.seats, 0] : [table.watchers, SEATS];
  return before + 1 + list.findIndex((member) => member.id === id);
}

/** Forgets those who have gone, and names `newcomer`. Between runs a number follows its seat; during one, it stays. */
export function updateNames(table: DerbyTable, newcomer: PlayerId | null): Names {
  const stays = (id: PlayerId): boolean => memberOf(table, id) !== undefined || placeOf(table, id) !== null;
  const names = table.data.names.filter(({ id }) => id !== newcomer && stays(id));
  for (const { id, player } of membersOf(table).filter((member) => member.id === newcomer)) {
    const typed = cleanName(player.name);
    const name = typed && uniqueName(typed, [...displayNames(names).values()]);
    names.push({ id, name, seat: seatNumber(table, id) });
  }
  return table.run ? names : names.map((entry) => ({ ...entry, seat: seatNumber(table, entry.id) }));
}
