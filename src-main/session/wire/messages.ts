import { z } from 'zod';
import { MAX_APPLICANTS } from '../../transport/transport';
import type { GameDefinition } from '../definition';
import type { GameTypes } from '../game';
import { MAX_MEMBERS, MAX_TICK } from '../limits';
import { type PackedDocument, packedDocumentSchema } from '../replication/document';
import type { Introduction } from '../roster/events';
import { contactSchema, countSchema, idSchema, type Table, tableSchemaFor } from '../roster/table';

// The messages that travel as MessagePack. To add one, put it in TO_HOST or TO_GUEST, handle it in `roles/host.ts` or
// `roles/guest.ts`, and raise PROTOCOL. A game's own messages need none of that: see `GameTypes.message`, which for the
// derby is `messageSchema` in `derby/table.ts`.

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const tick = countSchema.max(MAX_TICK);

/** A confirmed state, and the number of steps that led to it. */
const snapshotSchema = z.object({ run: countSchema, tick, state: bytes });
export type Snapshot = z.infer<typeof snapshotSchema>;

const helloSchema = z.object({
  watch: z.boolean(),
  /** The table that they are coming back to, if any. A host of another one refuses them. */
  tableId: countSchema.nullable(),
  /** The table's secret, from someone who has not left it since they were welcomed. They keep their seat's position. */
  secret: countSchema.nullable(),
  /** The highest epoch that they have seen. */
  epoch: countSchema,
});
export type Hello<G extends GameTypes> = z.infer<typeof helloSchema> &
  Introduction<G> & {
    /** What they bring to a new host, who goes on from the furthest state that any survivor has. */
    handover: { table: Table<G>; snapshot: Snapshot | null; document: PackedDocument | null } | null;
  };

/** Sent both ways in every phase. */
const heartbeatSchema = z.object({
  type: z.literal('heartbeat'),
  sent: z.number(),
  /** The other side's last `sent`, plus the time that it was held here. */
  echo: z.number().nullable(),
  /** The table revision that the sender has. */
  revision: countSchema,
  /** The sender has not heard from the other side lately. */
  deaf: z.boolean(),
  /** From a guest who has been sent the document: its serial. */
  document: countSchema.optional(),
  /** From the host: each member's ping, in the order of that revision. */
  pings: z.array(countSchema.nullable()).max(MAX_MEMBERS),
});
export type Heartbeat = z.infer<typeof heartbeatSchema>;

const REFUSALS = ['ended', 'removed', 'full', 'noRoomToWatch'] as const;
export type Refusal = (typeof REFUSALS)[number];

const TO_GUEST = [
  heartbeatSchema,
  /** The players are electing a host. */
  z.object({ type: z.literal('wait') }),
  /** `handedOver` is set when the host has chosen that successor, and has not lost a split. */
  z.object({ type: z.literal('redirect'), host: contactSchema, handedOver: z.boolean().optional() }),
  /** The host asks this guest to take over. */
  z.object({ type: z.literal('handOver') }),
  z.object({ type: z.literal('farewell'), rule: z.enum(['end', 'auto', 'claim']) }),
  z.object({ type: z.literal('load'), load: countSchema, run: countSchema }),
  /** `lead` is how far the host's frame clock is ahead of the snapshot's tick. */
  z.object({ type: z.literal('snapshot'), load: countSchema, snapshot: snapshotSchema, lead: countSchema.max(255) }),
  z.object({ type: z.literal('document'), packed: packedDocumentSchema }),
  /** The host's state at a check that differed, if it still has it. */
  z.object({ type: z.literal('desyncState'), frame: countSchema, state: bytes.nullable() }),
] as const;
export type ToGuest<G extends GameTypes> =
  | z.infer<(typeof TO_GUEST)[number]>
  /** The first on a connection is the Welcome. */
  | { type: 'table'; table: Table<G> }
  /** The game's data comes too, since it may hold something that the refused player is owed. */
  | { type: 'refusal'; reason: Refusal; data?: G['data'] }
  /** One batch. `serial` is the document's once it is applied. */
  | { type: 'edits'; serial: number; edits: G['edit'][] }
  | { type: 'message'; from: string; message: G['message'] };

const applicantIds = z.array(idSchema).max(MAX_APPLICANTS);
/** The newcomers whom a guest sees in the lobby, and those among them who are its friends or whom it has blocked. */
const relationsSchema = z.object({ seen: applicantIds, friends: applicantIds, blocked: applicantIds });
export type Relations = z.infer<typeof relationsSchema>;

const TO_HOST = [
  heartbeatSchema,
  z.object({ type: z.literal('relations'), relations: relationsSchema }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('snapshotRequest'), load: countSchema }),
  z.object({ type: z.literal('loaded'), load: countSchema }),
  z.object({ type: z.literal('desync'), load: countSchema, frame: countSchema, state: bytes }),
] as const;
export type ToHost<G extends GameTypes> =
  | z.infer<(typeof TO_HOST)[number]>
  | ({ type: 'player'; absent: boolean } & Introduction<G>)
  | { type: 'message'; message: G['message'] };

/** How one peer sees the table. Peers tell each other, so that they can agree when the host cannot tell them. */
const peerStatusSchema = z.object({
  epoch: countSchema,
  /** Whom they follow: themselves, if they host. */
  host: contactSchema,
  /** How long since they heard that host. */
  silentMs: countSchema,
  /** That host said farewell, or the game has ended without them. */
  hostGone: z.boolean(),
  canHost: z.boolean(),
  claims: z.boolean(),
  /** From a settled host: the figures that decide a split brain. */
  side: z.object({ humans: countSchema.max(MAX_MEMBERS), tick, slept: z.boolean() }).nullable(),
  /** From a host: the rival that it has judged to lose the split. */
  loser: idSchema.nullable(),
});
export type PeerStatus = z.infer<typeof peerStatusSchema>;

export const gossipSchema = peerStatusSchema.extend({
  secret: countSchema,
  /** Random for each session, and a count within it: together they expose a stale copy. */
  incarnation: countSchema,
  serial: countSchema,
  hearsYou: z.boolean(),
  wantsReply: z.boolean(),
});
export type Gossip = z.infer<typeof gossipSchema>;

/** The schemas of the messages that hold something of the game's. */
export function messageSchemas<G extends GameTypes>(
  game: GameDefinition<G>,
): Record<'hello' | 'toHost' | 'toGuest', z.ZodType> {
  const { player, data, message } = game.schemas;
  const table = tableSchemaFor(game);
  const localPlayers = countSchema.min(1).max(game.places);
  const handover = z.object({ table, snapshot: snapshotSchema.nullable(), document: packedDocumentSchema.nullable() });
  return {
    hello: helloSchema.extend({
      player,
      localPlayers,
      handover: handover.nullable(),
    }),
    toHost: z.discriminatedUnion('type', [
      ...TO_HOST,
      z.object({ type: z.literal('player'), player, localPlayers, absent: z.boolean() }),
      z.object({ type: z.literal('message'), message }),
    ]),
    toGuest: z.discriminatedUnion('type', [
      ...TO_GUEST,
      z.object({ type: z.literal('table'), table }),
      z.object({ type: z.literal('refusal'), reason: z.enum(REFUSALS), data: data.optional() }),
      z.object({ type: z.literal('edits'), serial: countSchema, edits: game.document?.editsSchema ?? z.never() }),
      z.object({ type: z.literal('message'), from: idSchema, message }),
    ]),
  };
}
