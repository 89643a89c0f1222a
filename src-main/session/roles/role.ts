import type { Contact } from '../../transport/transport';
import type { Ending, Status } from '../events';
import type { GameTypes } from '../game';
import type { TableEvent } from '../roster/events';
import type { Departure } from '../roster/seating';
import type { Table } from '../roster/table';
import type { PeerStatus } from '../wire/messages';
import type { HelloPacket, Packet } from '../wire/packets';

export interface ReceivedHello<G extends GameTypes> {
  from: Contact;
  packet: HelloPacket<G>;
}

/** A change of role. Roles ask for one, and the session makes it. */
export type Transition<G extends GameTypes> =
  | { to: 'guest'; host: Contact; nonce?: number }
  | { to: 'takeover'; departure: Departure | null }
  /** The new host applies `events` to `table`, and then answers the Hellos that came while it was taking over. */
  | { to: 'host'; table: Table<G>; events: TableEvent<G>[]; hellos: ReceivedHello<G>[] }
  | { to: 'ended'; ending: Ending<G> };

/** What a peer is doing at the table: opening it, joining it, following its host, taking it over or hosting it. */
export interface Role<G extends GameTypes> {
  status: () => Status;
  /** Returns false if the packet was stale or out of place. */
  receive: (from: Contact, packet: Packet<G>) => boolean;
  update: (elapsedMs: number) => void;
  /** Null until there is a table to have a view of. */
  peerStatus: () => PeerStatus | null;
  sayGoodbye: () => void;
}
