import type { Applicant, Contact, PlayerId } from '../../transport/transport';
import type { GameTypes } from '../game';
import {
  admit,
  depart,
  type Departure,
  mayResize,
  promoteWatchers,
  seatedForNextRun,
  unseat,
  withMember,
  withoutRun,
  withPlaces,
  withRun,
} from './seating';
import { hostOf, type Member, playerCount, type Run, type Stage, type Table } from './table';

/** What a peer says about itself. */
export type Introduction<G extends GameTypes> = Pick<Member<G>, 'player' | 'localPlayers'>;

/** Every way in which a table can change. */
export type TableEvent<G extends GameTypes> =
  | ({ type: 'admitted'; watch: boolean } & Contact & Introduction<G>)
  | { type: 'departed'; id: PlayerId; departure: Departure }
  | { type: 'addressChanged'; id: PlayerId; address: string | null }
  | ({ type: 'playerChanged'; id: PlayerId; absent: boolean } & Introduction<G>)
  | { type: 'linkChanged'; id: PlayerId; linkLost: boolean }
  | { type: 'stageChanged'; id: PlayerId; stage: Stage }
  | { type: 'applicantsChanged'; applicants: Applicant[] }
  /** `departure` is the old host's, and null if they stay. */
  | { type: 'hostChanged'; id: PlayerId; epoch: number; departure: Departure | null }
  | { type: 'epochRaised'; epoch: number }
  | { type: 'codeChanged'; code: string }
  | { type: 'settingsChanged'; settings: G['settings'] }
  /** Places go in seat order, or with `samePlaces` stay as in the last run. */
  | { type: 'runDealt'; id: number; terms: G['terms']; samePlaces?: boolean }
  /** A run from disk. The host takes `places`, and `lastHolders` says whose the others were. */
  | ({ type: 'runContinued'; places: number[] } & Pick<Run<G>, 'id' | 'terms' | 'lastHolders'>)
  | { type: 'runStarted'; loaded: PlayerId[] }
  /** Whether that member's places are played by them or by bots. */
  | { type: 'controlChanged'; id: PlayerId; playing: boolean }
  | { type: 'newcomerEntered'; id: PlayerId }
  | { type: 'stallChanged'; waitingOn: PlayerId | null }
  | { type: 'runEnded'; summary: G['summary'] }
  | { type: 'runCleared' }
  /** A new host has no copy of the shared document. */
  | { type: 'documentLost' }
  | { type: 'game'; event: G['event'] };

/** Is given each event, and the table after the session's own part of it. Returns the game's part. */
export type GameReducer<G extends GameTypes> = (
  table: Table<G>,
  event: TableEvent<G>,
) => Pick<Table<G>, 'settings' | 'data'>;

function withNewRun<G extends GameTypes>(
  table: Table<G>,
  { id, terms, lastHolders }: Pick<Run<G>, 'id' | 'terms' | 'lastHolders'>,
  holders: (PlayerId | undefined)[],
): Table<G> {
  const places = lastHolders.map((_, index) => {
    const holder = holders[index];
    return holder === undefined ? null : { id: holder, entered: true, playing: false };
  });
  return { ...table, run: { id, terms, places, lastHolders, started: false, waitingOn: null, over: false } };
}

/** Each of `players` gets the place that they last held. The rest take the others in order, first those that nobody held. */
function keepPlaces(players: PlayerId[], lastHolders: (PlayerId | null)[]): (PlayerId | undefined)[] {
  const waiting = [...players];
  const holders = lastHolders.map((id) =>
    id !== null && waiting.includes(id) ? waiting.splice(waiting.indexOf(id), 1)[0] : undefined,
  );
  const wasHeld = (place: number): number => Number(lastHolders[place] !== null);
  for (const place of [...holders.keys()].sort((a, b) => wasHeld(a) - wasHeld(b))) holders[place] ??= waiting.shift();
  return holders;
}

/** The new host takes the first seat, and the others close up behind in order. The run's places stay. */
function passHost<G extends GameTypes>(
  table: Table<G>,
  { id, epoch, departure }: Extract<TableEvent<G>, { type: 'hostChanged' }>,
  capacity: number,
): Table<G> {
  const oldHost = hostOf(table).id;
  const seats = table.seats.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  const passed = withRun({ ...table, epoch, seats }, { waitingOn: null });
  return oldHost === id || departure === null ? passed : depart(passed, oldHost, departure, capacity);
}

function applySessionPart<G extends GameTypes>(table: Table<G>, event: TableEvent<G>, capacity: number): Table<G> {
  switch (event.type) {
    case 'admitted': {
      const { id, address, player, localPlayers, watch } = event;
      const member = { id, address, player, localPlayers, stage: 'admitted', linkLost: false, absent: false } as const;
      return admit(unseat(table, id, 'dropped'), member, watch);
    }
    case 'departed':
      return depart(table, event.id, event.departure, capacity);
    case 'addressChanged':
      return withMember(table, event.id, { address: event.address });
    case 'playerChanged': {
      const { id, player, localPlayers, absent } = event;
      if (!mayResize(table, event, capacity)) return withMember(table, id, { absent });
      const next = withMember(table, id, { player, localPlayers, absent });
      return next.run ? next : promoteWatchers(next, capacity, playerCount(table) - playerCount(next));
    }
    case 'linkChanged':
      return withMember(table, event.id, { linkLost: event.linkLost });
    case 'stageChanged':
      return withMember(table, event.id, { stage: event.stage });
    case 'applicantsChanged':
      return { ...table, applicants: event.applicants };
    case 'hostChanged':
      return passHost(table, event, capacity);
    case 'epochRaised':
      return { ...table, epoch: event.epoch };
    case 'codeChanged':
      return table.code === event.code ? table : { ...table, code: event.code };
    case 'settingsChanged':
      return { ...table, settings: event.settings };
    case 'runDealt': {
      const seated = seatedForNextRun(table, capacity);
      const holders = seated.seats.flatMap(({ id, localPlayers }) => Array<PlayerId>(localPlayers).fill(id));
      const last = event.samePlaces ? table.run : null;
      const lastHolders = Array.from(
        { length: capacity },
        (_, at) => last?.places[at]?.id ?? last?.lastHolders[at] ?? null,
      );
      return withNewRun(seated, { ...event, lastHolders }, keepPlaces(holders, lastHolders));
    }
    case 'runContinued':
      return withNewRun(
        table,
        event,
        event.lastHolders.map((_, place) => (event.places.includes(place) ? hostOf(table).id : undefined)),
      );
    case 'runStarted':
      return withRun(
        event.loaded.reduce((next, id) => withPlaces(next, id, { playing: true }), table),
        { started: true },
      );
    case 'controlChanged':
      return withPlaces(table, event.id, { playing: event.playing });
    case 'newcomerEntered':
      return withPlaces(table, event.id, { entered: true });
    case 'stallChanged':
      return withRun(table, { waitingOn: event.waitingOn });
    case 'runEnded':
      return withRun(table, { over: true, waitingOn: null });
    case 'runCleared':
      return withoutRun(table, capacity);
    case 'documentLost':
    case 'game':
      return table;
  }
}

/** The one place where a table changes. It returns the same table if the event changes nothing. */
export function applyEvent<G extends GameTypes>(
  table: Table<G>,
  event: TableEvent<G>,
  game: { places: number; reduce?: GameReducer<G> },
): Table<G> {
  const next = applySessionPart(table, event, game.places);
  const isGames = event.type === 'game' || event.type === 'documentLost';
  if (!game.reduce || (next === table && !isGames)) return next;
  const { settings, data } = game.reduce(next, event);
  return settings === next.settings && data === next.data ? next : { ...next, settings, data };
}
