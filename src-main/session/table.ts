import { z } from 'zod';
import { MAX_NAME_UNITS } from '@shared/bridge/names';
import { MAX_WATCHERS, SEATS, settingsSchema } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { PLACES } from '@shared/game/input';
import { batterSchema, termsSchema } from '@shared/game/terms';
import { runEndSchema } from '@shared/progress/run-credit';
import { APPLICANT_STATUSES, type Contact, MAX_APPLICANTS, type SeatTable } from '../transport/transport';
import { MAX_AWAY, MAX_CROWN_HOLDERS, MAX_REMOVED, MAX_RESULTS } from './limits';

const MAX_COSMETICS = 8;

export const idSchema = z.string().regex(/^[\w-]{1,40}$/);
export const countSchema = z.int().min(0).max(0xffff_ffff);
export const contactSchema = z.object({ id: idSchema, address: z.string().max(64).nullable() });
/** A clean name, with room for the " 2" that makes it unique or the words that make it a table's. */
export const nameSchema = z.string().max(MAX_NAME_UNITS + 16);
export const cosmeticsSchema = z.array(z.string().max(32)).max(MAX_COSMETICS);

/**
 * A connection's stage. In the lobby it is `admitted`, once any scene is received; in a run it goes on through building
 * the park and receiving the snapshot. Before any of these, someone who is still connecting is not in the table at all.
 */
const STAGES = ['admitted', 'building', 'receiving', 'active'] as const;
export type Stage = (typeof STAGES)[number];

const memberSchema = contactSchema.extend({
  name: nameSchema,
  /** False when the name was made from the seat number. */
  named: z.boolean(),
  batter: batterSchema,
  cosmetics: cosmeticsSchema,
  stage: z.enum(STAGES),
  linkLost: z.boolean(),
  /** Their page has gone, so a bot plays for them. */
  absent: z.boolean(),
});
export type Member = z.infer<typeof memberSchema>;

const placeSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** False for a newcomer until the pitch on which they take over. */
  entered: z.boolean(),
  /** Their inputs are being waited for. Otherwise a bot plays. */
  playing: z.boolean(),
});
export type Place = z.infer<typeof placeSchema>;

const runSchema = z.object({
  id: countSchema,
  terms: termsSchema,
  places: z.array(placeSchema.nullable()).length(PLACES),
  /** Who last gave up each place. They get it back if it is still free. */
  lastHolders: z.array(idSchema.nullable()).length(PLACES),
  started: z.boolean(),
  waitingOn: idSchema.nullable(),
  /** From this frame, a card is picked for anyone who still holds up the draft. */
  hurryAtFrame: countSchema.nullable(),
  /** Set once the run is over and its crown is given. */
  outcome: z.object({ mvp: idSchema.nullable() }).nullable(),
});
export type Run = z.infer<typeof runSchema>;

/** How the table's last runs ended, so that a player who was away at the end is paid on coming back. */
export const resultsSchema = z.array(runEndSchema.extend({ run: countSchema })).max(MAX_RESULTS);
export type RunResults = z.infer<typeof resultsSchema>;

function distinct(items: readonly ({ id: string } | null)[]): boolean {
  const ids = items.flatMap((item) => (item ? [item.id] : []));
  return new Set(ids).size === ids.length;
}

/** Everything that the host decides. It is never changed in place, and is always sent whole. */
export const tableSchema = z
  .object({
    id: countSchema,
    /** Known only to those who were let in, so that the two halves of a split table can recognise each other. */
    secret: countSchema,
    /** Rises with each change of host. */
    epoch: countSchema,
    revision: countSchema,
    name: nameSchema,
    code: z.string().max(64),
    seats: z.array(memberSchema).min(1).max(SEATS),
    watchers: z.array(memberSchema).max(MAX_WATCHERS),
    /** Those who fell silent without leaving, newest last. */
    away: z.array(contactSchema).max(MAX_AWAY),
    removed: z.array(idSchema).max(MAX_REMOVED),
    /** Those who have entered the Steam lobby, and whether they may say Hello. */
    applicants: z.array(z.object({ id: idSchema, status: z.enum(APPLICANT_STATUSES) })).max(MAX_APPLICANTS),
    settings: settingsSchema,
    /** The host has the park open in the editor. */
    editing: z.boolean(),
    series: z.object({
      run: countSchema,
      crowns: z.array(z.object({ id: idSchema, count: countSchema })).max(MAX_CROWN_HOLDERS),
      champion: idSchema.nullable(),
    }),
    results: resultsSchema,
    run: runSchema.nullable(),
  })
  .refine((table) => distinct([...table.seats, ...table.watchers]) && distinct(table.run?.places ?? []));
export type Table = z.infer<typeof tableSchema>;

export function hostOf(table: Table): Member {
  return at(table.seats, 0);
}

export function membersOf(table: Table): Member[] {
  return [...table.seats, ...table.watchers];
}

export function memberOf(table: Table, id: PlayerId): Member | undefined {
  return table.seats.find((member) => member.id === id) ?? table.watchers.find((member) => member.id === id);
}

export function isSeated(table: Table, id: PlayerId): boolean {
  return table.seats.some((member) => member.id === id);
}

/** Everyone who is here or has dropped. */
export function knownTo(table: Table): Contact[] {
  return [...membersOf(table), ...table.away].map(({ id, address }) => ({ id, address }));
}

export function placeOf(table: Table, id: PlayerId): number | null {
  const place = table.run?.places.findIndex((holder) => holder?.id === id) ?? -1;
  return place < 0 ? null : place;
}

/** The run, while it is loading or being played. */
export function liveRun(table: Table): Run | null {
  return table.run?.outcome === null ? table.run : null;
}

export function seatTableOf({ id, epoch, revision, seats }: Table): SeatTable {
  return { id, epoch, revision, seats: seats.map((member) => member.id) };
}
