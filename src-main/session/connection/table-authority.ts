import type { Delivery, PlayerId } from '../../transport/transport';
import type { GameTypes } from '../game';
import { RESEND_MS } from '../limits';
import type { Peer } from '../peer';
import { applyEvent, type TableEvent } from '../roster/events';
import { membersOf, type Table } from '../roster/table';
import type { ToGuest } from '../wire/messages';
import type { GuestConnection } from './guest-connection';

const LOADS_PER_EPOCH = 0x1_0000;

/** The table's one owner, on the host: it applies events, and sends the result to the guests. */
export class TableAuthority<G extends GameTypes> {
  readonly connections = new Map<PlayerId, GuestConnection<G>>();
  private loads = 0;

  constructor(
    private readonly peer: Peer<G>,
    private draft: Table<G>,
  ) {}

  /** With the events since the last `publish`, so that several in one update make one revision. */
  get table(): Table<G> {
    return this.draft;
  }

  dispatch(event: TableEvent<G>): void {
    this.draft = applyEvent(this.draft, event, this.peer.game);
  }

  /** A guest who slept while this peer lost the table and took it back still holds a load from the earlier epoch. */
  nextLoad(): number {
    return (this.loads = (this.loads || (this.draft.epoch * LOADS_PER_EPOCH) >>> 0) + 1);
  }

  send({ id, nonce }: { id: PlayerId; nonce: number }, message: ToGuest<G>, delivery?: Delivery): void {
    this.peer.send(id, { kind: 'toGuest', nonce, message }, delivery);
  }

  broadcast(message: ToGuest<G>, delivery?: Delivery): void {
    for (const connection of this.connections.values()) this.send(connection, message, delivery);
  }

  /** Sends each guest the table if it has changed, or if their heartbeats show that they never got it. */
  publish(): void {
    const { peer } = this;
    if (this.draft !== peer.table) {
      this.draft = { ...this.draft, revision: this.draft.revision + 1 };
      peer.adopt(this.draft);
    }
    const { table } = this;
    for (const connection of this.connections.values()) {
      if (connection.sentRevision !== table.revision) connection.resends.hurry();
      else if (connection.knownRevision === table.revision || connection.link.isBroken(peer.nowMs)) continue;
      if (!connection.resends.due(peer.nowMs, 2 * RESEND_MS) || !connection.tables.spend(peer.nowMs)) continue;
      connection.sentRevision = table.revision;
      this.send(connection, { type: 'table', table });
    }
  }

  /** Sends those that are due, with everyone's ping in them. */
  sendHeartbeats(): void {
    const { peer, table } = this;
    for (const connection of this.connections.values()) {
      const heartbeat = connection.link.nextHeartbeat(peer.nowMs, table.revision);
      if (!heartbeat) continue;
      peer.pings = new Map(membersOf(table).map(({ id }) => [id, this.pingOf(id)]));
      this.send(connection, { ...heartbeat, pings: [...peer.pings.values()] }, 'datagram');
    }
  }

  private pingOf(id: PlayerId): number | null {
    const pingMs = this.connections.get(id)?.link.pingMs ?? null;
    return pingMs === null ? null : Math.round(pingMs);
  }
}
