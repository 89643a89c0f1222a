import { z } from 'zod';
import { at, sum } from '@shared/core/list';
import {
  APPLICANT_STATUSES,
  type Contact,
  MAX_APPLICANTS,
  type PlayerId,
  type SeatTable,
} from '../../transport/transport';
import type { GameTypes } from '../game';
import { MAX_AWAY, MAX_REMOVED } from '../limits';

export const idSchema = z.string().regex(/^[\w-]{1,40}$/);
export const countSchema = z.int().min(0).max(0xffff_ffff);
export const contactSchema = z.object({ id: idSchema, address: z.string().max(64).nullable() });

/**
 * How far a member has loaded. In the lobby it is `admitted`, once any document is received. In a run it goes on through
 * building what the game draws and receiving the snapshot.
 */
const STAGES = ['admitted', 'building', 'receiving', 'active'] as const;
export type Stage = (typeof STAGES)[number];

const memberSchema = contactSchema.extend({
  /** How many people play on this peer. */
  localPlayers: countSchema.min(1),
  stage: z.enum(STAGES),
  linkLost: z.boolean(),
  /** They have asked for bots to play for them. */
  absent: z.boolean(),
});
export type Member<G extends GameTypes> = z.infer<typeof memberSchema> & { player: G['player'] };

const placeSchema = z.object({
  id: idSchema,
  /** False for a newcomer until the tick on which they take over. */
  entered: z.boolean(),
  /** Their inputs are being waited for. Otherwise a bot plays. */
  playing: z.boolean(),
});
export type Place = z.infer<typeof placeSchema>;

const runSchema = z.object({
  id: countSchema,
  places: z.array(placeSchema.nullable()),
  /** Who last gave up each place. They get it back if it is still free. */
  lastHolders: z.array(idSchema.nullable()),
  started: z.boolean(),
  waitingOn: idSchema.nullable(),
  over: z.boolean(),
});
export type Run<G extends GameTypes> = z.infer<typeof runSchema> & { terms: G['terms'] };

const tableSchema = z.object({
  id: countSchema,
  /** Known only to those who were let in, so that the two halves of a split table can recognise each other. */
  secret: countSchema,
  /** Rises with each change of host. */
  epoch: countSchema,
  revision: countSchema,
  code: z.string().max(64),
  /** Those who fell silent without leaving, newest last. */
  away: z.array(contactSchema).max(MAX_AWAY),
  removed: z.array(idSchema).max(MAX_REMOVED),
  /** Those who have entered the lobby, and whether they may say Hello. */
  applicants: z.array(z.object({ id: idSchema, status: z.enum(APPLICANT_STATUSES) })).max(MAX_APPLICANTS),
});

/** Everything that the host decides. It changes only by the events in `events.ts`, and is always sent whole. */
export type Table<G extends GameTypes> = z.infer<typeof tableSchema> & {
  /** The host is first. */
  seats: Member<G>[];
  watchers: Member<G>[];
  settings: G['settings'];
  data: G['data'];
  run: Run<G> | null;
};

export interface TableFormat<G extends GameTypes> {
  /** How many can play. Each peer takes one place for each of its local players. */
  places: number;
  maxWatchers: number;
  /** Everything that arrives is checked against these. */
  schemas: { [Part in 'settings' | 'player' | 'terms' | 'data' | 'message']: z.ZodType<G[Part]> };
}

export function tableSchemaFor<G extends GameTypes>({
  schemas,
  places,
  maxWatchers,
}: TableFormat<G>): z.ZodType<Table<G>> {
  const member = memberSchema.extend({ player: schemas.player });
  const whole = tableSchema.extend({
    seats: z.array(member).min(1).max(places),
    watchers: z.array(member).max(maxWatchers),
    settings: schemas.settings,
    data: schemas.data,
    run: runSchema.extend({ terms: schemas.terms }).nullable(),
  }) as unknown as z.ZodType<Table<G>>;
  return whole.refine((table) => {
    const { run } = table;
    const members = membersOf(table);
    if (new Set(members.map(({ id }) => id)).size !== members.length || playerCount(table) > places) return false;
    const holdsTooMany = ({ id, localPlayers }: Member<G>): boolean => placesOf(table, id).length > localPlayers;
    return (
      !run ||
      (run.places.length === places && run.lastHolders.length === places && (run.over || !members.some(holdsTooMany)))
    );
  });
}

export function hostOf<G extends GameTypes>(table: Table<G>): Member<G> {
  return at(table.seats, 0);
}

export function membersOf<G extends GameTypes>(table: Table<G>): Member<G>[] {
  return [...table.seats, ...table.watchers];
}

export function memberOf<G extends GameTypes>(table: Table<G>, id: PlayerId): Member<G> | undefined {
  return table.seats.find((member) => member.id === id) ?? table.watchers.find((member) => member.id === id);
}

export function isSeated<G extends GameTypes>(table: Table<G>, id: PlayerId): boolean {
  return table.seats.some((member) => member.id === id);
}

export function playerCount<G extends GameTypes>(table: Table<G>): number {
  return sum(table.seats.map(({ localPlayers }) => localPlayers));
}

/** Everyone who is here or has dropped. */
export function knownTo<G extends GameTypes>(table: Table<G>): Contact[] {
  return [...membersOf(table), ...table.away].map(({ id, address }) => ({ id, address }));
}

/** One for each of that peer's local players, in their order. */
export function placesOf<G extends GameTypes>(table: Table<G> | null, id: PlayerId): number[] {
  const places: number[] = [];
  table?.run?.places.forEach((holder, place) => holder?.id === id && places.push(place));
  return places;
}

/** The run, while it is loading or being played. */
export function liveRun<G extends GameTypes>(table: Table<G>): Run<G> | null {
  return table.run?.over === false ? table.run : null;
}

export function seatTableOf<G extends GameTypes>({ id, epoch, revision, seats }: Table<G>): SeatTable {
  return { id, epoch, revision, seats: seats.map((member) => member.id) };
}

/** The peers whose own inputs make the frames just now. */
export function playingIds<G extends GameTypes>(table: Table<G> | null): PlayerId[] {
  const places = (table && liveRun(table)?.places) ?? [];
  return [...new Set(places.flatMap((place) => (place?.playing ? [place.id] : [])))];
}
