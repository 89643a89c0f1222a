import { Throttle } from '@shared/core/throttle';
import { type Contact, isNewer, type PlayerId } from '../../transport/transport';
import type { Status } from '../events';
import type { GameTypes } from '../game';
import { GATHER_MS, HEARTBEAT_MS, MAX_HELLO_PEERS, SURVIVOR_MS } from '../limits';
import type { Peer } from '../peer';
import { unpackReplica } from '../replication/document';
import type { Departure } from '../roster/seating';
import { hostOf, isSeated, memberOf, membersOf, type Table } from '../roster/table';
import type { PeerStatus } from '../wire/messages';
import type { Packet } from '../wire/packets';
import type { ReceivedHello, Role } from './role';

/** A guest who has been elected, or handed the table. It calls the survivors, and starts from the newest table, document and state among them. */
export class HostTakeover<G extends GameTypes> implements Role<G> {
  private readonly epoch: number;
  private readonly expected: PlayerId[];
  private readonly untilMs: number;
  private readonly hellos = new Map<PlayerId, ReceivedHello<G>>();
  private readonly calls = new Throttle();

  constructor(
    private readonly peer: Peer<G>,
    private readonly table: Table<G>,
    private readonly departure: Departure | null,
  ) {
    const reports = peer.gossip.recent(peer.nowMs, SURVIVOR_MS);
    this.epoch = Math.max(peer.epoch, ...reports.map(({ epoch }) => epoch)) + 1;
    const oldHost = hostOf(table).id;
    const guests = reports.map(({ id }) => id).filter((id) => memberOf(table, id) && id !== oldHost);
    this.expected = departure === null ? [...guests, oldHost] : guests;
    this.untilMs = peer.nowMs + GATHER_MS;
    this.update(0);
  }

  status(): Status {
    return 'reconnecting';
  }

  peerStatus(): PeerStatus {
    return this.peer.hostStatus(this.epoch);
  }

  receive(from: Contact, packet: Packet<G>): boolean {
    if (packet.kind !== 'hello' || packet.hello?.secret !== this.table.secret) return false;
    if (this.table.removed.includes(from.id) || this.hellos.size >= MAX_HELLO_PEERS) return false;
    this.hellos.set(from.id, { from, packet });
    return true;
  }

  update(elapsedMs: number): void {
    const { peer, hellos } = this;
    if (this.table.run?.started) peer.currentTimelines?.advance(elapsedMs, peer.places);
    if (this.calls.due(peer.nowMs, HEARTBEAT_MS)) {
      for (const { id } of membersOf(this.table)) if (!hellos.has(id)) peer.sendStatus(id, this.peerStatus());
    }
    if (peer.nowMs < this.untilMs && !this.expected.every((id) => hellos.has(id))) return;
    const event = { type: 'hostChanged', id: peer.me, epoch: this.epoch, departure: this.departure } as const;
    peer.transition = { to: 'host', table: this.inherit(), events: [event], hellos: [...hellos.values()] };
  }

  sayGoodbye(): void {
    const farewell = { type: 'farewell', rule: this.table.settings.onHostLeave } as const;
    for (const [id, { packet }] of this.hellos) {
      this.peer.send(id, { kind: 'toGuest', nonce: packet.nonce, message: farewell });
    }
  }

  private inherit(): Table<G> {
    const { peer } = this;
    const handovers = [...this.hellos.values()].flatMap(({ packet }) => packet.hello?.handover ?? []);
    const table = handovers
      .map((each) => each.table)
      .filter((other) => other.id === this.table.id && isSeated(other, peer.me))
      .reduce((newest, other) => (isNewer(other, newest) ? other : newest), this.table);
    const runId = table.run?.id;
    for (const { snapshot, document } of handovers) {
      if (document && document.serial > (peer.replica?.serial ?? 0))
        peer.replica = unpackReplica(document, peer.game) ?? peer.replica;
      const ownTick = peer.timelines && peer.timelines.runId === runId ? peer.timelines.tick : -1;
      if (!snapshot || snapshot.run !== runId || snapshot.tick <= ownTick) continue;
      const state = peer.config.simulation.restore(snapshot.state);
      if (state !== null) peer.resume(snapshot.run, state, snapshot.tick);
    }
    return table;
  }
}
