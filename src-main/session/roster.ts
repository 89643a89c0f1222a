import { cleanName, uniqueName } from '@shared/bridge/names';
import { SEATS, type Settings } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import type { Contact } from '../transport/transport';
import { MAX_AWAY, MAX_REMOVED } from './limits';
import { liveRun, type Member, memberOf, membersOf, type Place, placeOf, type Run, type Table } from './table';

// Each function returns a new table, or the same one if nothing changed.

/** What a player says about themselves. */
export type Introduction = Pick<Member, 'name' | 'batter' | 'cosmetics'>;

/** `dropped` keeps a place in the run for them; the others free it. */
export type Departure = 'left' | 'dropped' | 'removed';

function changes<Item extends object>(item: Item, change: Partial<Item>): boolean {
  return (Object.keys(change) as (keyof Item)[]).some((key) => item[key] !== change[key]);
}

export function withMember(table: Table, id: PlayerId, change: Partial<Member>): Table {
  const current = memberOf(table, id);
  if (!current || !changes(current, change)) return table;
  const apply = (member: Member): Member => (member === current ? { ...member, ...change } : member);
  return { ...table, seats: table.seats.map(apply), watchers: table.watchers.map(apply) };
}

export function withRun(table: Table, change: Partial<Run>): Table {
  return table.run && changes(table.run, change) ? { ...table, run: { ...table.run, ...change } } : table;
}

export function withPlace(table: Table, id: PlayerId, change: Partial<Place>): Table {
  const current = table.run?.places.find((place) => place?.id === id);
  if (!table.run || !current || !changes(current, change)) return table;
  return withRun(table, {
    places: table.run.places.map((place) => (place === current ? { ...place, ...change } : place)),
  });
}

function namesBesides(table: Table, id: PlayerId): string[] {
  const people = [...membersOf(table), ...(table.run?.places ?? [])];
  return people.flatMap((person) => (person && person.id !== id ? [person.name] : []));
}

function newMember(contact: Contact, { name, batter, cosmetics }: Introduction, seat: number, taken: string[]): Member {
  const clean = cleanName(name);
  const unique = uniqueName(clean || t('name.seat', { seat }), taken);
  const state = { stage: 'admitted', linkLost: false, absent: false } as const;
  return { ...contact, name: unique, named: clean !== '', batter, cosmetics, ...state };
}

/** Between runs, "Player N" follows its seat. During one, nobody's name changes. */
export function renumber(table: Table): Table {
  if (table.run) return table;
  const taken = membersOf(table).flatMap((member) => (member.named ? [member.name] : []));
  return membersOf(table).reduce((renamed, { id, named }, index) => {
    const seat = index < table.seats.length ? index + 1 : SEATS + index - table.seats.length + 1;
    return named ? renamed : withMember(renamed, id, { name: uniqueName(t('name.seat', { seat }), taken) });
  }, table);
}

export function defaultTableName({ name }: Member): string {
  return t('name.table', { name });
}

export function openTable(
  keys: Pick<Table, 'id' | 'secret' | 'code'>,
  host: Contact,
  player: Introduction,
  settings: Settings,
): Table {
  const member = newMember(host, player, 1, []);
  return {
    ...keys,
    epoch: 1,
    revision: 1,
    name: defaultTableName(member),
    editing: false,
    seats: [member],
    watchers: [],
    away: [],
    removed: [],
    applicants: [],
    settings,
    series: { run: 0, crowns: [], champion: null },
    results: [],
    run: null,
  };
}

/** How many newcomers could be seated. During a run each needs a free place too, and on its results the queue comes first. */
export function freeSeats(table: Table): number {
  const free = SEATS - table.seats.length;
  const places = liveRun(table)?.places;
  if (places) return Math.min(free, places.filter((place) => place === null).length);
  return table.run ? Math.max(0, free - table.watchers.length) : free;
}

export function hasRoomFor(table: Table, id: PlayerId): boolean {
  const hasClaim = placeOf(table, id) !== null || (!liveRun(table) && memberOf(table, id) !== undefined);
  return hasClaim ? table.seats.length < SEATS : freeSeats(table) > 0;
}

function takeSeat(table: Table, member: Member): Table {
  const seated = { ...table, seats: [...table.seats, member] };
  const run = liveRun(table);
  if (!run || placeOf(table, member.id) !== null) return withPlace(seated, member.id, { name: member.name });
  const { places, lastHolders } = run;
  const freeOf = (holder: PlayerId | null): number =>
    places.findIndex((place, at) => !place && lastHolders[at] === holder);
  // Their own place if it is free; or else one that nobody is likely to come back to.
  const index = [freeOf(member.id), freeOf(null)].find((found) => found >= 0) ?? places.indexOf(null);
  const entered = lastHolders[index] === member.id;
  return withRun(seated, { places: places.with(index, { id: member.id, name: member.name, entered, playing: false }) });
}

/** Adds someone whom the admission rules have passed, in the last seat or at the back of the queue. */
export function admit(table: Table, contact: Contact, player: Introduction, watch: boolean): Table {
  const seat = watch ? SEATS + table.watchers.length + 1 : table.seats.length + 1;
  const member = newMember(contact, player, seat, namesBesides(table, contact.id));
  const present = { ...table, away: table.away.filter(({ id }) => id !== contact.id) };
  return watch ? { ...present, watchers: [...table.watchers, member] } : takeSeat(present, member);
}

/** Seats watchers, in queue order, while there is room. */
export function promoteWatchers(table: Table, most = SEATS): Table {
  const [first, ...watchers] = table.watchers;
  if (!first || most === 0 || !hasRoomFor(table, first.id)) return table;
  return promoteWatchers(takeSeat({ ...table, watchers }, first), most - 1);
}

/** Takes someone out of their seat or the queue. Those behind them move up, in order. */
export function unseat(table: Table, id: PlayerId, departure: Departure): Table {
  const others = <Item extends { id: PlayerId }>(items: Item[]): Item[] => items.filter((item) => item.id !== id);
  const member = memberOf(table, id);
  const next = { ...table, seats: others(table.seats), watchers: others(table.watchers), away: others(table.away) };
  if (departure === 'dropped') {
    if (!member) return table;
    next.away = [...next.away, { id, address: member.address }].slice(-MAX_AWAY);
    return liveRun(next) ? withPlace(next, id, { playing: false }) : next;
  }
  if (departure === 'removed') next.removed = [...table.removed, id].slice(-MAX_REMOVED);
  const [run, index] = [liveRun(table), placeOf(table, id)];
  if (!run || index === null) return next;
  const holder = departure === 'left' && run.places[index]?.entered ? id : null;
  return withRun(next, { places: run.places.with(index, null), lastHolders: run.lastHolders.with(index, holder) });
}

/** `unseat`, with the seat that it frees going to the head of the queue. */
export function depart(table: Table, id: PlayerId, departure: Departure): Table {
  const next = unseat(table, id, departure);
  const freed = next.seats.length < table.seats.length || placeOf(next, id) !== placeOf(table, id);
  return renumber(freed ? promoteWatchers(next, 1) : next);
}

/** The new host takes P0, and the others close up behind in order. The batting order stays. */
export function passHost(table: Table, heir: PlayerId, epoch: number, departure: Departure): Table {
  const [oldHost] = table.seats;
  const seats = table.seats.toSorted((a, b) => Number(b.id === heir) - Number(a.id === heir));
  const name =
    oldHost && seats[0] && table.name === defaultTableName(oldHost) ? defaultTableName(seats[0]) : table.name;
  const passed = withRun({ ...table, epoch, name, seats, editing: false }, { waitingOn: null });
  return oldHost && oldHost.id !== heir ? depart(passed, oldHost.id, departure) : passed;
}
