import { sum } from '@shared/core/list';
import type { PlayerId } from '../../transport/transport';
import type { GameTypes } from '../game';
import { MAX_AWAY, MAX_REMOVED } from '../limits';
import {
  isSeated,
  liveRun,
  type Member,
  memberOf,
  type Place,
  placesOf,
  playerCount,
  type Run,
  type Table,
} from './table';

// Each function returns a new table, or the same one if nothing changed. `capacity` is the game's number of places.

/** `dropped` keeps a member's places in the run for them; the others free them. */
export type Departure = 'left' | 'dropped' | 'removed';

function changes<Item extends object>(item: Item, change: Partial<Item>): boolean {
  return (Object.keys(change) as (keyof Item)[]).some((key) => item[key] !== change[key]);
}

export function withMember<G extends GameTypes>(table: Table<G>, id: PlayerId, change: Partial<Member<G>>): Table<G> {
  const current = memberOf(table, id);
  if (!current || !changes(current, change)) return table;
  const apply = (member: Member<G>): Member<G> => (member === current ? { ...member, ...change } : member);
  return { ...table, seats: table.seats.map(apply), watchers: table.watchers.map(apply) };
}

export function withRun<G extends GameTypes>(table: Table<G>, change: Partial<Run<G>>): Table<G> {
  return table.run && changes(table.run, change) ? { ...table, run: { ...table.run, ...change } } : table;
}

export function withPlaces<G extends GameTypes>(table: Table<G>, id: PlayerId, change: Partial<Place>): Table<G> {
  const places = table.run?.places ?? [];
  if (!places.some((place) => place?.id === id && changes(place, change))) return table;
  return withRun(table, { places: places.map((place) => (place?.id === id ? { ...place, ...change } : place)) });
}

/** How many newcomers could be seated. During a run each needs a free place too, and on its results the queue comes first. */
export function freeSeats<G extends GameTypes>(table: Table<G>, capacity: number): number {
  const free = capacity - playerCount(table);
  const places = liveRun(table)?.places;
  if (places) return Math.min(free, places.filter((place) => place === null).length);
  return table.run ? Math.max(0, free - sum(table.watchers.map(({ localPlayers }) => localPlayers))) : free;
}

/** Someone whose places are being held gets them back only with as many local players as they had. */
export function hasRoomFor<G extends GameTypes>(
  table: Table<G>,
  { id, localPlayers }: Pick<Member<G>, 'id' | 'localPlayers'>,
  capacity: number,
): boolean {
  const held = placesOf(table, id).length;
  if (liveRun(table) && held > 0 && held !== localPlayers) return false;
  const hasClaim = held > 0 || (!liveRun(table) && memberOf(table, id) !== undefined);
  return localPlayers <= (hasClaim ? capacity - playerCount(table) : freeSeats(table, capacity));
}

/** Whether a member may now play with this many people. During a run its places are fixed. */
export function mayResize<G extends GameTypes>(
  table: Table<G>,
  { id, localPlayers }: Pick<Member<G>, 'id' | 'localPlayers'>,
  capacity: number,
): boolean {
  const added = localPlayers - (memberOf(table, id)?.localPlayers ?? localPlayers);
  if (added === 0) return true;
  return !liveRun(table) && (!isSeated(table, id) || added <= freeSeats(table, capacity));
}

function takeSeat<G extends GameTypes>(table: Table<G>, member: Member<G>): Table<G> {
  const { id, localPlayers } = member;
  const seated = { ...table, seats: [...table.seats, member] };
  const run = liveRun(table);
  if (!run || placesOf(table, id).length > 0) return seated;
  const { places, lastHolders } = run;
  // Their own places if those are free; or else ones that nobody is likely to come back to.
  const rank = (index: number): number => (lastHolders[index] === id ? 0 : lastHolders[index] === null ? 1 : 2);
  const free = places.flatMap((place, index) => (place ? [] : [index]));
  const taken = free.sort((a, b) => rank(a) - rank(b)).slice(0, localPlayers);
  const entered = taken.every((index) => rank(index) === 0);
  return withRun(seated, {
    places: places.map((place, index) => (taken.includes(index) ? { id, entered, playing: false } : place)),
  });
}

/** Adds someone whom the admission rules have passed, in the last seat or at the back of the queue. */
export function admit<G extends GameTypes>(table: Table<G>, member: Member<G>, watch: boolean): Table<G> {
  const present = { ...table, away: table.away.filter(({ id }) => id !== member.id) };
  return watch ? { ...present, watchers: [...table.watchers, member] } : takeSeat(present, member);
}

/** Seats watchers, in queue order, while there is room. */
export function promoteWatchers<G extends GameTypes>(table: Table<G>, capacity: number, most = capacity): Table<G> {
  const [first, ...watchers] = table.watchers;
  if (!first || most <= 0 || !hasRoomFor(table, first, capacity)) return table;
  return promoteWatchers(takeSeat({ ...table, watchers }, first), capacity, most - first.localPlayers);
}

/** Takes someone out of their seat or the queue. Those behind them move up, in order. */
export function unseat<G extends GameTypes>(table: Table<G>, id: PlayerId, departure: Departure): Table<G> {
  const others = <Item extends { id: PlayerId }>(items: Item[]): Item[] => items.filter((item) => item.id !== id);
  const member = memberOf(table, id);
  const next = { ...table, seats: others(table.seats), watchers: others(table.watchers), away: others(table.away) };
  const run = liveRun(table);
  if (departure === 'dropped') {
    if (!member) return table;
    next.away = [...next.away, { id, address: member.address }].slice(-MAX_AWAY);
    return run ? withPlaces(next, id, { playing: false }) : next;
  }
  if (departure === 'removed') next.removed = [...table.removed, id].slice(-MAX_REMOVED);
  if (!run) return next;
  const holderOf = (place: Place): PlayerId | null => (departure === 'left' && place.entered ? id : null);
  return withRun(next, {
    places: run.places.map((place) => (place?.id === id ? null : place)),
    lastHolders: run.places.map((place, index) =>
      place?.id === id ? holderOf(place) : (run.lastHolders[index] ?? null),
    ),
  });
}

/** `unseat`, with the room that it frees going to the head of the queue. */
export function depart<G extends GameTypes>(
  table: Table<G>,
  id: PlayerId,
  departure: Departure,
  capacity: number,
): Table<G> {
  const next = unseat(table, id, departure);
  const freed = Math.max(
    playerCount(table) - playerCount(next),
    placesOf(table, id).length - placesOf(next, id).length,
  );
  return promoteWatchers(next, capacity, freed);
}

/** Who would play in a run that was dealt now: the queue is seated in place of bots. */
export function seatedForNextRun<G extends GameTypes>(table: Table<G>, capacity: number): Table<G> {
  return promoteWatchers({ ...table, run: null }, capacity);
}

/** The seats that were held for dropped players go to the queue. */
export function withoutRun<G extends GameTypes>(table: Table<G>, capacity: number): Table<G> {
  const held = table.run?.places.filter((place) => place && !isSeated(table, place.id)).length ?? 0;
  return promoteWatchers({ ...table, run: null }, capacity, held);
}
