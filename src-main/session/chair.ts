import type { PlayerId } from '@shared/bridge/view';
import { Budget } from '@shared/core/budget';
import { Cadence } from '@shared/core/cadence';
import type { Delivery } from '../transport/transport';
import type { Context } from './context';
import { Feed } from './feed';
import { DESYNCS, REPEAT_MS, TABLES_SENT } from './limits';
import { Link } from './link';
import type { Relations, ToGuest } from './messages';
import { streamTag } from './stream-codec';
import { membersOf, type Table } from './table';

const LOADS_PER_EPOCH = 0x1_0000;

/** The host's end of one guest's connection. */
export class Connection {
  readonly link: Link;
  /** Replaced for each run. */
  feed = new Feed();
  /** The table revision that the guest says it has. */
  knownRevision: number | null = null;
  sentRevision: number | null = null;
  /** The serial of the scene that the guest says it has. */
  knownScene: number | null = null;
  /** The run that the guest was playing under the last host, whose park it need not build again. */
  builtRunId: number | null = null;
  relations: Relations = { seen: [], friends: [], blocked: [] };
  readonly resends = new Cadence();
  readonly tables = new Budget(TABLES_SENT);
  readonly desyncs = new Budget(DESYNCS);

  constructor(
    readonly id: PlayerId,
    readonly nonce: number,
    nowMs: number,
  ) {
    this.link = new Link(nowMs);
  }

  carries(packet: { nonce: number } | { tag: number }): boolean {
    return 'tag' in packet ? packet.tag === streamTag(this.nonce, this.feed.load) : packet.nonce === this.nonce;
  }
}

/** The host's authority: the one copy of the table that may be changed, and the connections that are told of it. */
export class Chair<State> {
  readonly connections = new Map<PlayerId, Connection>();
  private loads: number;

  /** Changes to `table` are drafts until `publish`, so that several in one update make one revision. */
  constructor(
    private readonly context: Context<State>,
    public table: Table,
  ) {
    // A guest who slept while this player lost the table and took it back still holds a load from the earlier epoch.
    this.loads = (table.epoch * LOADS_PER_EPOCH) >>> 0;
  }

  nextLoad(): number {
    return ++this.loads;
  }

  send({ id, nonce }: Pick<Connection, 'id' | 'nonce'>, message: ToGuest, delivery?: Delivery): void {
    this.context.send(id, { kind: 'toGuest', nonce, message }, delivery);
  }

  /** Sends each guest the table if it has changed, or if their beats show that they never got it. */
  publish(): void {
    const { context } = this;
    if (this.table !== context.table) {
      this.table = { ...this.table, revision: this.table.revision + 1 };
      context.adopt(this.table);
    }
    const { table } = this;
    for (const connection of this.connections.values()) {
      if (connection.sentRevision !== table.revision) connection.resends.hurry();
      else if (connection.knownRevision === table.revision || connection.link.isBroken(context.nowMs)) continue;
      if (!connection.resends.due(context.nowMs, 2 * REPEAT_MS) || !connection.tables.spend(context.nowMs)) continue;
      connection.sentRevision = table.revision;
      this.send(connection, { type: 'table', table });
    }
  }

  /** Sends the beats that are due, with everyone's ping in them. */
  beat(): void {
    const { context, table } = this;
    for (const connection of this.connections.values()) {
      const beat = connection.link.nextBeat(context.nowMs, table.revision);
      if (!beat) continue;
      context.pings = new Map(membersOf(table).map(({ id }) => [id, this.pingOf(id)]));
      this.send(connection, { ...beat, pings: [...context.pings.values()] }, 'datagram');
    }
  }

  private pingOf(id: PlayerId): number | null {
    const pingMs = this.connections.get(id)?.link.pingMs ?? null;
    return pingMs === null ? null : Math.round(pingMs);
  }
}
