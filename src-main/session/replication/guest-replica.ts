import type { GameTypes } from '../game';
import type { Peer } from '../peer';
import type { ToGuest } from '../wire/messages';
import { editReplica, type Replica, unpackReplica } from './document';

type DocumentMessage<G extends GameTypes> = Extract<ToGuest<G>, { type: 'document' | 'edits' }>;

/** The document as a guest follows it over one connection. What an earlier host sent stands until this one's snapshot. */
export class GuestReplica<G extends GameTypes> {
  private replica: Replica<G> | null = null;

  constructor(private readonly peer: Peer<G>) {}

  /** Sent in each heartbeat, from which the host learns that the load is done, or that edits went missing. */
  get serial(): number | undefined {
    return this.replica?.serial;
  }

  /**
   * A snapshot always stands, since a host's serial can go back after a split. Returns false for edits that do not
   * follow on from the document, or do not fit it.
   */
  receive(message: DocumentMessage<G>): boolean {
    const next = this.after(message);
    if (next) this.replica = this.peer.replica = next;
    return next !== null;
  }

  private after(message: DocumentMessage<G>): Replica<G> | null {
    const { replica, peer } = this;
    if (message.type === 'document') return unpackReplica(message.packed, peer.game);
    return replica?.serial === message.serial - 1 ? editReplica(replica, message.edits, peer.game) : null;
  }
}
