import { z } from 'zod';
import { CALLS, MAX_CHAT_UNITS } from '@shared/bridge/chat';
import { EMOTES } from '@shared/bridge/contract';
import { localIndexSchema, MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import { MAX_NAME_UNITS } from '@shared/bridge/names';
import type { Settings } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import type { Input } from '@shared/game/input';
import type { GameState } from '@shared/game/state';
import { batterSchema, type Terms } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import type { Edit } from '@shared/parks/edits';
import { type RunEnd, runEndSchema } from '@shared/progress/run-credit';
import { idSchema, placesOf, type SessionView, type Table } from '../session';

// The derby's part of a session: what a player says of themselves, and what the table holds beside the roster.

export const MAX_CROWN_HOLDERS = 32;
export const MAX_RESULTS = 4;
const MAX_COSMETICS = 8;
export const MAX_NAMES = 32;

const count = z.int().min(0).max(0xffff_ffff);
/** A clean name, with room for the " 2" that makes it unique. */
const name = z.string().max(MAX_NAME_UNITS + 16);

export const playerSchema = z.object({
  name,
  batter: batterSchema,
  cosmetics: z.array(z.string().max(32)).max(MAX_COSMETICS),
  /** The others who play on this machine. */
  couch: z
    .array(z.object({ name, batter: batterSchema }))
    .max(MAX_COUCH_GUESTS)
    .optional(),
});

export const dataSchema = z.object({
  /** Null for a table that goes by its host's name. */
  title: name.nullable(),
  /** Of everyone who is here or holds a place. Someone whose `name` is empty goes by `seat`. */
  names: z.array(z.object({ id: idSchema, name, seat: count })).max(MAX_NAMES),
  /** The host has the park open in the editor. */
  editing: z.boolean(),
  series: z.object({
    run: count,
    crowns: z.array(z.object({ id: idSchema, count })).max(MAX_CROWN_HOLDERS),
    champion: idSchema.nullable(),
  }),
  /** How the last runs ended, so that a player who was away at the end is paid on coming back. */
  results: z.array(runEndSchema.extend({ run: count })).max(MAX_RESULTS),
  /** Who took a place after the run was dealt. Its figures also hold what was done there before them. */
  lateJoiners: z.array(idSchema).max(MAX_NAMES),
  /** Of the run that is over. */
  mvp: idSchema.nullable(),
  /** From this frame, a card is picked for anyone who still holds up the draft after this inning. */
  hurry: z.object({ inning: count, atFrame: count }).nullable(),
});
export type DerbyData = z.infer<typeof dataSchema>;
export type RunResults = DerbyData['results'];

/** Messages between players: any member may send one, and the host relays it to all. */
export const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hurryDraft') }),
  z.object({ type: z.literal('emote'), emote: z.enum(EMOTES) }),
  z.object({ type: z.literal('chat'), text: z.string().max(MAX_CHAT_UNITS) }),
  z.object({ type: z.literal('call'), call: z.enum(CALLS), localIndex: localIndexSchema }),
]);

/** Only the host makes these. */
export type DerbyEvent =
  | { type: 'seriesRestarted' }
  | { type: 'editingChanged'; editing: boolean }
  | { type: 'titleChanged'; title: string | null }
  | { type: 'draftHurried'; hurry: DerbyData['hurry'] };

export interface Derby {
  state: GameState;
  input: Input;
  settings: Settings;
  player: z.infer<typeof playerSchema>;
  terms: Terms;
  data: DerbyData;
  event: DerbyEvent;
  /** `ranking` lists the places, from the one that added most. */
  summary: { end: RunEnd; ranking: number[] };
  message: z.infer<typeof messageSchema>;
  /** The handmade park. */
  document: Blueprint;
  edit: Edit;
}

export type DerbyTable = Table<Derby>;
export type DerbyView = SessionView<Derby>;

export const NEW_TABLE: DerbyData = {
  title: null,
  names: [],
  editing: false,
  series: { run: 0, crowns: [], champion: null },
  results: [],
  lateJoiners: [],
  mvp: null,
  hurry: null,
};

/** Of the machine's own player, and not of any guest on its couch. */
export function placeOf(table: DerbyTable, id: PlayerId): number | null {
  return placesOf(table, id)[0] ?? null;
}
