import { TokenBucket } from '@shared/core/token-bucket';
import { Throttle } from '@shared/core/throttle';
import type { PlayerId } from '../../transport/transport';
import type { GuestConnection } from '../connection/guest-connection';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { EDITS_SENT, MAX_EDITS_SENT, RESEND_MS } from '../limits';
import type { Peer } from '../peer';
import { editReplica, packReplica } from './document';

/** A batch costs one, and this much for each edit in it: about what it weighs in kilobytes. */
const COST_PER_EDIT = 0.1;

/** What one guest has been sent of the document. */
class Subscription {
  sentSerial: number | null = null;
  /** The serial that their heartbeats gave, and when that last changed or was last all that they had been sent. */
  heard: { serial: number | null; atMs: number } | null = null;
  readonly snapshots = new Throttle();
  readonly batches = new TokenBucket(EDITS_SENT);
}

/**
 * The document as its host shares it. A guest is sent a snapshot, and then each batch of edits, on the same ordered
 * channel, so none is missed while they load. One who falls behind, or whose link dropped some, is sent a new snapshot.
 */
export class HostReplica<G extends GameTypes> {
  private readonly subscriptions = new WeakMap<GuestConnection<G>, Subscription>();

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
  ) {}

  load(document: G['document']): void {
    this.peer.replica = { serial: (this.peer.replica?.serial ?? 0) + 1, document };
    for (const connection of this.authority.connections.values()) this.subscriptionOf(connection).snapshots.hurry();
  }

  /** The edits have been checked against this document, so a failure is a bug. */
  edit(edits: G['edit'][]): void {
    const { peer, authority } = this;
    const replica = peer.replica && editReplica(peer.replica, edits, peer.game);
    if (!replica) throw new Error('The edits do not fit the document');
    const { serial } = (peer.replica = replica);
    for (const connection of authority.connections.values()) {
      const subscription = this.subscriptionOf(connection);
      const next = subscription.sentSerial === serial - 1 && edits.length <= MAX_EDITS_SENT;
      if (!next || !subscription.batches.spend(peer.nowMs, 1 + edits.length * COST_PER_EDIT)) continue;
      subscription.sentSerial = serial;
      authority.send(connection, { type: 'edits', serial, edits });
    }
  }

  isLoading(id: PlayerId): boolean {
    return this.isShared && this.authority.connections.get(id)?.knownDocument === null;
  }

  /** A new host may have been handed a table whose document no survivor had loaded. */
  recover(): void {
    const { peer, authority } = this;
    if (!this.isShared || peer.replica) return;
    const document = peer.game.document?.recover(authority.table) ?? null;
    if (document !== null) return this.load(document);
    authority.dispatch({ type: 'documentLost' });
    peer.emit({ type: 'documentLost' });
  }

  /** Comes after the table is published, since the Welcome has to be a guest's first message. */
  serve(): void {
    const { replica, nowMs, game } = this.peer;
    if (!replica || !this.isShared) return;
    for (const connection of this.authority.connections.values()) {
      const subscription = this.subscriptionOf(connection);
      const { knownDocument: serial, link, sentRevision } = connection;
      const heard =
        subscription.heard?.serial !== serial || serial === subscription.sentSerial
          ? { serial, atMs: nowMs }
          : subscription.heard;
      subscription.heard = heard;
      const stuck = nowMs - heard.atMs >= 2 * RESEND_MS && !link.isBroken(nowMs);
      if ((subscription.sentSerial === replica.serial && !stuck) || sentRevision === null) continue;
      if (!subscription.snapshots.due(nowMs, RESEND_MS)) continue;
      [subscription.sentSerial, heard.atMs] = [replica.serial, nowMs];
      this.authority.send(connection, { type: 'document', packed: packReplica(replica, game) });
    }
  }

  private get isShared(): boolean {
    return this.peer.game.document?.isShared(this.authority.table) ?? false;
  }

  private subscriptionOf(connection: GuestConnection<G>): Subscription {
    const subscription = this.subscriptions.get(connection) ?? new Subscription();
    this.subscriptions.set(connection, subscription);
    return subscription;
  }
}
