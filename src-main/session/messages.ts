import { z } from 'zod';
import { HOST_LEAVE_RULES, MAX_WATCHERS, SEATS } from '@shared/bridge/settings';
import { batterSchema } from '@shared/game/terms';
import { batchSchema } from '@shared/parks/edits';
import { MAX_APPLICANTS } from '../transport/transport';
import { MAX_TICK } from './limits';
import { savedSceneSchema } from './scene';
import { contactSchema, cosmeticsSchema, countSchema, idSchema, nameSchema, resultsSchema, tableSchema } from './table';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const tick = countSchema.max(MAX_TICK);

/** A confirmed state, and the number of steps that led to it. */
const savedRunSchema = z.object({ run: countSchema, tick, state: bytes });
export type SavedRun = z.infer<typeof savedRunSchema>;

export const helloSchema = z.object({
  name: nameSchema,
  batter: batterSchema,
  cosmetics: cosmeticsSchema,
  watch: z.boolean(),
  /** The table that they are coming back to, if any. A host of another one refuses them. */
  tableId: countSchema.nullable(),
  /** The table's secret, from someone who has not left it since they were welcomed. They keep their seat's position. */
  secret: countSchema.nullable(),
  /** The highest epoch that they have seen. */
  epoch: countSchema,
  /** What they bring to a new host, who goes on from the furthest state that any survivor has. */
  carried: z
    .object({ table: tableSchema, saved: savedRunSchema.nullable(), scene: savedSceneSchema.nullable() })
    .nullable(),
});
export type Hello = z.infer<typeof helloSchema>;

/** The heartbeat, sent both ways in every phase. */
const beatSchema = z.object({
  type: z.literal('beat'),
  sent: z.number(),
  /** The other side's last `sent`, plus the time that it was held here. */
  echo: z.number().nullable(),
  /** The table revision that the sender has. */
  revision: countSchema,
  /** The sender has not heard from the other side lately. */
  deaf: z.boolean(),
  /** From a guest who has been sent a scene: its serial. */
  scene: countSchema.optional(),
  /** From the host: each member's ping, in the order of that revision. */
  pings: z.array(countSchema.nullable()).max(SEATS + MAX_WATCHERS),
});
export type Beat = z.infer<typeof beatSchema>;

export const REFUSALS = ['ended', 'removed', 'full', 'noRoomToWatch'] as const;
export type Refusal = (typeof REFUSALS)[number];

export const toGuestSchema = z.discriminatedUnion('type', [
  beatSchema,
  /** The first on a connection is the Welcome. */
  z.object({ type: z.literal('table'), table: tableSchema }),
  /** Someone who is refused for want of room may still be owed for a run. */
  z.object({ type: z.literal('refusal'), reason: z.enum(REFUSALS), results: resultsSchema.optional() }),
  /** The players are choosing a host. */
  z.object({ type: z.literal('wait') }),
  z.object({ type: z.literal('redirect'), host: contactSchema }),
  z.object({ type: z.literal('farewell'), rule: z.enum(HOST_LEAVE_RULES) }),
  z.object({ type: z.literal('load'), load: countSchema, run: countSchema }),
  /** `lead` is how far the host's frame clock is ahead of the saved tick. */
  z.object({ type: z.literal('snapshot'), load: countSchema, saved: savedRunSchema, lead: countSchema.max(255) }),
  z.object({ type: z.literal('scene'), saved: savedSceneSchema }),
  /** One batch. `serial` is the scene's once it is applied. */
  z.object({ type: z.literal('edits'), serial: countSchema, edits: batchSchema }),
  /** The host's state at a check that differed, if it still has it. */
  z.object({ type: z.literal('evidence'), frame: countSchema, state: bytes.nullable() }),
]);
export type ToGuest = z.infer<typeof toGuestSchema>;

const applicantIds = z.array(idSchema).max(MAX_APPLICANTS);
/** The newcomers whom a guest sees in the lobby, and those among them who are its friends or whom it has blocked. */
const relationsSchema = z.object({ seen: applicantIds, friends: applicantIds, blocked: applicantIds });
export type Relations = z.infer<typeof relationsSchema>;

export const toHostSchema = z.discriminatedUnion('type', [
  beatSchema,
  z.object({ type: z.literal('batter'), batter: batterSchema }),
  z.object({ type: z.literal('relations'), relations: relationsSchema }),
  z.object({ type: z.literal('absent'), absent: z.boolean() }),
  z.object({ type: z.literal('hurry') }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('want'), load: countSchema }),
  z.object({ type: z.literal('loaded'), load: countSchema }),
  z.object({ type: z.literal('desync'), load: countSchema, frame: countSchema, state: bytes }),
]);
export type ToHost = z.infer<typeof toHostSchema>;

/** How one player sees the table. Players tell each other, so that they can agree when the host cannot tell them. */
export const stanceSchema = z.object({
  epoch: countSchema,
  /** Whom they follow: themselves, if they host. */
  host: contactSchema,
  /** How long since they heard that host. */
  silentMs: countSchema,
  /** That host said farewell, or the game has ended without them. */
  hostGone: z.boolean(),
  canHost: z.boolean(),
  claims: z.boolean(),
  /** From a settled host: what its side weighs, should the table have split. */
  side: z.object({ humans: countSchema.max(SEATS), tick, slept: z.boolean() }).nullable(),
  /** From a host: the rival whose side it has judged the lighter. */
  beats: idSchema.nullable(),
});
export type Stance = z.infer<typeof stanceSchema>;

export const gossipSchema = stanceSchema.extend({
  secret: countSchema,
  /** Random for each session, and a count within it: together they expose a stale copy. */
  life: countSchema,
  serial: countSchema,
  hearsYou: z.boolean(),
  wantsReply: z.boolean(),
});
export type Gossip = z.infer<typeof gossipSchema>;
