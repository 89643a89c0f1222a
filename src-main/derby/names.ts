import { cleanName, uniqueName } from '@shared/bridge/names';
import { SEATS } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { hostOf, membersOf } from '../session';
import { holdersOf, peopleOf, type Person } from './people';
import type { DerbyData, DerbyTable } from './table';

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
  const indexAmong = (members: DerbyTable['seats']): number =>
    peopleOf(members).findIndex((person) => person.id === id);
  return 1 + (indexAmong(table.seats) >= 0 ? indexAmong(table.seats) : SEATS + indexAmong(table.watchers));
}

/** Forgets those who have gone, and names the `newcomers`. Between runs a number follows its seat; during one, it stays. */
export function updateNames(table: DerbyTable, newcomers: readonly Person[] = []): Names {
  const staying = [...peopleOf(membersOf(table)).map(({ id }) => id), ...holdersOf(table)];
  const names = table.data.names.filter(({ id }) => staying.includes(id) && !newcomers.some((each) => each.id === id));
  for (const { id, name: given } of newcomers) {
    const typed = cleanName(given);
    const name = typed && uniqueName(typed, [...displayNames(names).values()]);
    names.push({ id, name, seat: seatNumber(table, id) });
  }
  return table.run ? names : names.map((entry) => ({ ...entry, seat: seatNumber(table, entry.id) }));
}
