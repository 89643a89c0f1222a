import { z } from 'zod';
import type { Result } from '../core/result';
import { COSMETIC_IDS } from '../game/content/cosmetics';
import { PLACES } from '../game/input';
import { batterSchema, drillSchema, seedSchema } from '../game/terms';
import { DRAFT, SPOT_DEAL } from '../game/tuning';
import { blueprintSchema } from '../parks/blueprint';
import type { Message } from '../text/message';
import { CHAT_REQUESTS } from './chat';
import { COUCH_REQUESTS, localIndexSchema } from './couch';
import { BOARD_REQUESTS } from './boards';
import { fieldBoxSchema, pageFactsSchema, type SteamPad } from './devices';
import type { Avatar, Friend } from './friends';
import { PARK_REQUESTS, type ParkAnswers } from './parks';
import { nothing, text } from './payloads';
import { pickChangesSchema } from './picks';
import { preferencesSchema } from './preferences';
import { REPLAY_REQUESTS, type ReplayAnswers } from './replays';
import { BACKENDS, MAX_PORT, settingsSchema } from './settings';
import type { AppState, LanAddress, PlayerId, RenderState } from './view';
import { WORKSHOP_REQUESTS, type WorkshopAnswers } from './workshop';

export { MAX_TEXT_LENGTH } from './payloads';

/** What a player's character can do in the lobby. */
export const EMOTES = ['cheer', 'swing'] as const;
export type Emote = (typeof EMOTES)[number];

const indexBelow = (count: number): z.ZodInt => z.int().min(0).lt(count);
const axis = z.number().min(-1).max(1);
/** Which of this machine's players does it. Left out, it is the machine's own. */
const localIndex = localIndexSchema.optional();
/** Giving `handmade` picks that park. */
const settings = settingsSchema.extend({ handmade: blueprintSchema }).partial().strict();

/** Every request that a front end can make, with the schema that its payload must meet. */
export const REQUESTS = {
  getState: nothing,
  /** Leaves any session if the backend changes. Asking for `steam` while it is off tries Steam again. */
  useBackend: z.strictObject({ backend: z.enum(BACKENDS) }),
  /** On LOCAL: the first port to try; 0 takes any free one. */
  host: z.strictObject({ port: z.int().min(0).max(MAX_PORT).optional() }),
  /** `code` is the text as pasted or typed. On LOCAL, an empty one is the default port. */
  join: z.strictObject({ code: text, watch: z.boolean().optional() }),
  rejoin: nothing,
  /** Gives up any run under way, which pays for the innings won. Also cancels an attempt. */
  leave: nothing,
  /** Leaves, and keeps any run under way for `continueRun`. Closing the game does the same. */
  saveAndLeave: nothing,
  /** Rejoins the saved run's table if it is still there, and otherwise hosts the run, paused. */
  continueRun: nothing,
  giveUpSavedRun: nothing,
  dismissNotice: nothing,
  /** `offer` logs that it was ignored and keeps it on offer; `join` leaves any table once the other has let the player in; `dismiss` also cancels that. */
  answerJoinRequest: z.strictObject({ serial: z.int(), answer: z.enum(['join', 'offer', 'dismiss']) }),
  /** On STEAM: invites that friend, or with no `id` opens the overlay's dialog. */
  invite: z.strictObject({ id: text.optional() }),
  /** Reads them afresh, those in this game first. */
  listFriends: nothing,
  /** Null if they have none, and until Steam has fetched it, which asking starts. */
  getAvatar: z.strictObject({ id: text }),
  /** A page says while it shows GAMES NEARBY. Until then no socket is opened, so no firewall asks about one. */
  watchNearby: z.strictObject({ on: z.boolean() }),
  /** On LOCAL: this machine's addresses, the likeliest first, and which of them the code should name. */
  listAddresses: nothing,
  pickAddress: z.strictObject({ address: text }),
  /** The name used on LOCAL. It can be changed outside a session only. */
  setName: z.strictObject({ name: text }),
  setBatter: z.strictObject({ batter: batterSchema }),
  /** Buys it first, if it is not owned. Outside a session only. */
  wear: z.strictObject({ id: z.enum(COSMETIC_IDS) }),
  /** Kept in the save, for the next start. What is left out stays as it was. */
  rememberPicks: pickChangesSchema,
  /** Each field that is given is replaced whole. */
  setPreferences: preferencesSchema.partial().strict(),
  claimHost: nothing,
  /** In the lobby. Everyone at the table gets the event, the sender too. */
  emote: z.strictObject({ emote: z.enum(EMOTES) }),

  // For the host alone.
  setSettings: settings,
  setTableName: z.strictObject({ name: text }),
  remove: z.strictObject({ id: text }),
  makeHost: z.strictObject({ id: text }),
  answerKnock: z.strictObject({ id: text, admit: z.boolean() }),
  /** From the lobby or the results. Settings given here are applied first; the seed is random if left out. */
  start: settings.extend({ seed: seedSchema.optional() }),
  /** From the results. */
  toLobby: nothing,
  /** From the results of a Full win under Routes: starts endless innings, with everyone in the same place. */
  goOn: nothing,

  ...CHAT_REQUESTS,
  ...COUCH_REQUESTS,
  ...PARK_REQUESTS,
  ...REPLAY_REQUESTS,
  ...BOARD_REQUESTS,
  ...WORKSHOP_REQUESTS,

  /** Opens a session of one and starts its run. `start` plays again, and `leave` ends it. A `trial` comes from the editor. */
  playSolo: settings.extend({ seed: seedSchema.optional(), trial: z.boolean().optional() }),
  /** Opens the batting cage, a session of one, or starts another drill from the last one's results. */
  playDrill: z.strictObject({ drill: drillSchema }),
  parkReady: z.strictObject({ runId: z.int() }),
  /** Holds until the next one. For the crew it is a direction on the field; for the batter, x is the aim. */
  stick: z.strictObject({ x: axis, y: axis, localIndex }),
  /** `moment` is the one that was on the screen when the button went down. */
  press: z.strictObject({ action: z.enum(['swing', 'dash', 'cheer']), moment: z.number(), localIndex }),
  /** In the draft. Under Routes, `to` hands the card to the friend in that place. */
  pick: z.strictObject({ card: indexBelow(DRAFT.cards), to: indexBelow(PLACES).optional(), localIndex }),
  /** In a Routes draft: gives up one of the player's perks, for a reroll. */
  dropPerk: z.strictObject({ perk: indexBelow(DRAFT.slots), localIndex }),
  reroll: z.strictObject({ localIndex }),
  /** By someone who has picked: in ten seconds, a card is picked for anyone who has not. */
  hurryDraft: nothing,
  /** The batter names who should touch the ball last; null takes it back. */
  ping: z.strictObject({ place: indexBelow(PLACES).nullable(), localIndex }),
  /** Adds a hot spot to the end of the crew's plan, or takes it out. Null clears the plan. */
  pingSpot: z.strictObject({ spot: indexBelow(SPOT_DEAL.most).nullable(), localIndex }),
  /** Moves the lesson on to its next step. A lesson with a skipped step does not count as done. */
  skipLessonStep: nothing,
  pause: nothing,
  resume: nothing,
  autoplay: z.strictObject({ on: z.boolean() }),

  /** Starts the `pads` events. Until a page asks, Steam Input is left alone. */
  watchSteamPads: nothing,
  /** Answers whether Steam's keyboard is up. It is asked for only on a Deck or in Big Picture. */
  showSteamKeyboard: fieldBoxSchema,
  /** Answers with text that has no secrets in it, and that fits `copyText`. */
  diagnosticReport: pageFactsSchema,
  copyText: z.strictObject({ text }),
  pasteText: nothing,
  quit: nothing,
};

export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;

interface Answers extends ParkAnswers, ReplayAnswers, WorkshopAnswers {
  getState: AppState;
  listAddresses: LanAddress[];
  listFriends: Friend[];
  getAvatar: Avatar | null;
  pasteText: string;
  showSteamKeyboard: boolean;
  diagnosticReport: string;
}
export type Reply<Name extends RequestName> = Result<Name extends keyof Answers ? Answers[Name] : undefined, Message>;

export type BridgeEvent =
  | { type: 'state'; state: AppState }
  | { type: 'renderState'; renderState: RenderState }
  /** Steam Input's controllers: when they were read, and the best estimate of when they changed, on the app's own clock. */
  | { type: 'pads'; pads: SteamPad[]; readAtMs: number; changedAtMs: number }
  | { type: 'emote'; from: PlayerId; emote: Emote }
  /** Steam's overlay has the player's input. It is repeated for as long as that is so. */
  | { type: 'overlay'; open: boolean };

/**
 * The app as a front end sees it, whatever carries the calls. Subscribe first, then ask for the state. A request that
 * changes the state is answered after the `state` event that shows the change.
 */
export interface Bridge {
  request: <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<Reply<Name>>;
  /** Returns the function that unsubscribes. */
  subscribe: (listener: (event: BridgeEvent) => void) => () => void;
}
