import type { PlayerId } from '@shared/bridge/view';
import type { BatterId } from '@shared/game/content/batters';
import type { Member } from '../session';
import type { Derby, DerbyTable } from './table';

// The session knows machines. Names, crowns and seats belong to people, of whom a machine with a couch has several.

export interface Person {
  id: PlayerId;
  /** The id of their machine, which is also that of its own player. */
  peer: PlayerId;
  /** As typed. */
  name: string;
  batter: BatterId;
  cosmetics: string[];
}

export function personId(peer: PlayerId, localIndex: number): PlayerId {
  return localIndex === 0 ? peer : `${peer}-${localIndex + 1}`;
}

export function personOn(peer: PlayerId, player: Derby['player'], localIndex: number): Person {
  const guest = player.couch?.[localIndex - 1] ?? { name: '', batter: player.batter };
  const { name, batter, cosmetics } = localIndex === 0 ? player : { ...guest, cosmetics: [] };
  return { id: personId(peer, localIndex), peer, name, batter, cosmetics };
}

export function peopleOf(members: readonly Member<Derby>[]): Person[] {
  return members.flatMap(({ id, player, localPlayers }) =>
    Array.from({ length: localPlayers }, (_, localIndex) => personOn(id, player, localIndex)),
  );
}

/** Whose each place in the table's run is, here or not. */
export function holdersOf({ run }: DerbyTable): (PlayerId | null)[] {
  return (run?.places ?? []).map((place, index, places) => {
    const localIndex = places.slice(0, index).filter((earlier) => earlier?.id === place?.id).length;
    return place && personId(place.id, localIndex);
  });
}
