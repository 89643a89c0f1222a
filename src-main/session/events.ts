import type { Contact, Delivery, PlayerId, TransportEvent } from '../transport/transport';
import type { GameTypes } from './game';
import type { Table } from './roster/table';
import type { Refusal } from './wire/messages';
import type { Build } from './wire/packets';

// What a session reports. It holds codes and values only: putting them into words is the game's job.

export type Status = 'offline' | 'connecting' | 'hosting' | 'joined' | 'watching' | 'reconnecting' | 'choosing-host';

/** What hosting or joining waits for: the lobby, the link to the host, approval of a knock, an election, or an answer. */
export type WaitingFor = 'lobby' | 'link' | 'approval' | 'election' | 'answer';

export type EndReason =
  | 'left'
  | 'removed'
  | 'hostLeft'
  | 'lostHost'
  | 'closed'
  | 'unreachable'
  | 'couldNotHost'
  | 'declined'
  | 'knockUnanswered'
  | Exclude<Extract<TransportEvent, { type: 'failed' }>['cause'], 'broken'>;

export type Ending<G extends GameTypes> =
  /** `mayRejoin`: the table may still be there, with this player's places held. */
  | { reason: EndReason; mayRejoin?: boolean }
  | { reason: 'refused'; refusal: Exclude<Refusal, 'ended'>; data?: G['data'] }
  | { reason: 'otherVersion'; hostBuild: Build; guestBuild: Build };

/** Two states that should have been the same. The host's is null if it no longer had it. */
export interface Desync {
  runId: number;
  frame: number;
  guest: PlayerId;
  guestState: Uint8Array;
  hostState: Uint8Array | null;
}

export type SessionEvent<G extends GameTypes> =
  | { type: 'table'; before: Table<G> | null; after: Table<G> }
  | { type: 'message'; from: PlayerId; message: G['message'] }
  /** On the host. `player` is null if their Hello could not be read. */
  | {
      type: 'refused';
      id: PlayerId;
      player: G['player'] | null;
      hostBuild: Build;
      guestBuild: Build;
      reason: Exclude<Refusal, 'ended'> | 'version';
    }
  /** This peer has been put back to the number of local players that the table has for it. */
  | { type: 'resizeRefused'; localPlayers: number }
  | { type: 'flooding'; id: PlayerId }
  | { type: 'linkLost' | 'linkRestored' | 'merged' | 'awaitingElection' | 'awaitingLinks' | 'documentLost' }
  | { type: 'desyncFound'; id: PlayerId; frame: number }
  | { type: 'desyncReport'; desync: Desync }
  | Extract<TransportEvent, { type: 'log' | 'dropped' }>
  | { type: 'ended'; ending: Ending<G> };

/** What a session wants done. It does nothing itself. */
export type Effect<G extends GameTypes> =
  | { type: 'send'; to: PlayerId; bytes: Uint8Array; delivery: Delivery }
  | { type: 'locate'; contact: Contact }
  | SessionEvent<G>;
