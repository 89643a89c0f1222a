import type { LanAddress, NearbyGame, PlayerId } from '@shared/bridge/view';
import type { Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';

export type { PlayerId };

export const MAX_DATAGRAM_BYTES = 1200;
export const MAX_MESSAGE_BYTES = 57_344;

/** A datagram may be lost, repeated or reordered. Reliable messages keep their order, but a link may still drop them. */
export type Delivery = 'datagram' | 'reliable';

/** Who sits where. Of two for one table, the higher epoch wins, and then the higher revision. */
export interface SeatTable {
  id: number;
  epoch: number;
  revision: number;
  /** P0, the host, first. */
  seats: PlayerId[];
}

export function isNewer(a: Omit<SeatTable, 'seats'>, b: Omit<SeatTable, 'seats'>): boolean {
  return a.epoch === b.epoch ? a.revision > b.revision : a.epoch > b.epoch;
}

/** A player, and where to reach them on a backend that needs telling. An address has at most 64 characters. */
export interface Contact {
  id: PlayerId;
  address: string | null;
}

/** More than a Steam lobby of ours holds. */
export const MAX_APPLICANTS = 24;
export const APPLICANT_STATUSES = ['knocking', 'approved', 'declined'] as const;

/** Someone who has entered the lobby, and what the host has decided about them. */
export interface Applicant {
  id: PlayerId;
  status: (typeof APPLICANT_STATUSES)[number];
}

/** What the transport makes known about the table: in lobby metadata on Steam, in a beacon on LOCAL. */
export interface Listing extends SeatTable {
  /** The table's title, or if it has none its host's name. */
  name: string;
  titled: boolean;
  /** The code that the table's host gives out. */
  code: string;
  /** `seats`, with each id repeated for every player on that machine. */
  occupants: PlayerId[];
  inProgress: boolean;
  /** How many newcomers could be seated. A seat that is held for a dropped player is not free. */
  freeSeats: number;
  hosting: boolean;
  /** Everyone whom the table knows, here or dropped. */
  known: Contact[];
  /** The players and the watchers. */
  present: PlayerId[];
  removed: PlayerId[];
  /** On a backend with a lobby, no packet goes to or comes from one who is not approved. */
  applicants: Applicant[];
  /** Anyone with the code may join. */
  open: boolean;
  /** This player hosts, or hears the host. */
  hostHeard: boolean;
}

/** What the transport knows of the place where the table meets. */
export interface Room {
  /** The code that would bring someone to this player, were they the host. At most 64 characters. */
  code: string;
  /** Where others can reach this player. */
  address: string | null;
  /** Whom a joiner should greet, the likeliest host first. */
  contacts: PlayerId[];
  /** Who is in the lobby; null on a backend without one, where anyone who can connect may be admitted. */
  members: PlayerId[] | null;
  listed: SeatTable | null;
  /** Of the members who are not at the table: this player's friends, and those whom this player has blocked. */
  friends?: PlayerId[];
  blocked?: PlayerId[];
  /** What the lobby says of this player, if they have had to knock. */
  ownKnock?: 'knocking' | 'declined';
  /** The members whose link is still being set up, on a backend where that is slow. Each is listed for a limited time. */
  connecting?: PlayerId[];
}

export type TransportEvent =
  /** The first one means that the transport is up. */
  | { type: 'room'; room: Room }
  /** The transport vouches for `from`. The bytes are unchecked. */
  | { type: 'packet'; from: Contact; bytes: Uint8Array }
  /** Something malformed, oversized or foreign was thrown away. */
  | { type: 'dropped' }
  | { type: 'log'; message: Message }
  /** The transport is of no more use; `ended` means that the lobby is there but no game is. */
  | { type: 'failed'; cause: 'broken' | 'ended' | 'offline' | 'rateLimited' | 'duplicate' };

/** One session's way of reaching the others. It has no timers: it works when polled. */
export interface Transport {
  poll: (nowMs: number) => TransportEvent[];
  send: (to: PlayerId, bytes: Uint8Array, delivery: Delivery) => void;
  /** Names someone whom the session has reason to reach, on the word of a peer. */
  locate: (contact: Contact) => void;
  publish: (listing: Listing) => void;
  /** Opens the platform's invite dialog, where there is one. */
  invite?: () => void;
  /** Leaves the lobby and stops the beacon at once. Settles when what was already sent has had time to get out. */
  close: () => Promise<void>;
}

/** A way of finding and reaching other players. */
export interface Backend {
  /** The same at every launch: 1 to 40 ASCII letters, digits, `_` and `-`. */
  readonly me: PlayerId;
  /** The name that the platform gives this player, if it does. */
  personaName: () => string | null;
  /** A code as pasted or typed, in the form that `join` takes and a host shows. */
  readCode: (text: string) => Result<string, Message>;
  host: (port?: number) => Transport;
  /** `others` are more players to try, for when the one behind the code has gone. */
  join: (code: string, others?: Contact[]) => Transport;
  /** Where a code names one of this machine's addresses. */
  readonly ownAddresses?: OwnAddresses;
  /** Starts listening for games nearby, where the backend can. */
  browse?: () => Browser;
}

export interface Browser {
  games: (nowMs: number) => NearbyGame[];
  close: () => void;
}

export interface OwnAddresses {
  /** The likeliest first. */
  list: () => LanAddress[];
  /** Returns false if the machine has no such address. */
  pick: (address: string) => boolean;
}
