import type { PlayerId } from '../../transport/transport';
import type { GameDefinition } from '../definition';
import type { GameTypes } from '../game';
import { hasRoomFor } from '../roster/seating';
import { liveRun, memberOf, placesOf, type Table } from '../roster/table';
import type { Hello, Refusal } from '../wire/messages';
import type { Build } from '../wire/packets';

export function isSameBuild(a: Build, b: Build): boolean {
  return a.protocol === b.protocol && a.version === b.version && a.rules === b.rules;
}

/** Someone whose place is being held gets it back, even if they only asked to watch. */
export function willWatch<G extends GameTypes>(id: PlayerId, hello: Hello<G>, table: Table<G>): boolean {
  return hello.watch && !(liveRun(table) && placesOf(table, id).length > 0);
}

/** Why a join is refused, or null if it is not. A different build (`isSameBuild`) and `screening.ts` are checked first. */
export function refusalOf<G extends GameTypes>(
  id: PlayerId,
  hello: Hello<G>,
  table: Table<G>,
  { places, maxWatchers }: GameDefinition<G>,
): Refusal | null {
  if (hello.tableId !== null && hello.tableId !== table.id) return 'ended';
  if (table.removed.includes(id)) return 'removed';
  if (memberOf(table, id)) return null;
  if (willWatch(id, hello, table)) return table.watchers.length < maxWatchers ? null : 'noRoomToWatch';
  return hasRoomFor(table, { id, localPlayers: hello.localPlayers }, places) ? null : 'full';
}
