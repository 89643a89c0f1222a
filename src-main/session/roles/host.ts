import { TokenBucket } from '@shared/core/token-bucket';
import { type Contact, isNewer, type PlayerId } from '../../transport/transport';
import { Admission } from '../admission/admission';
import { Screening } from '../admission/screening';
import type { GuestConnection } from '../connection/guest-connection';
import { TableAuthority } from '../connection/table-authority';
import type { Status } from '../events';
import type { GameTypes } from '../game';
import { MESSAGES, OUTBID_MS, SILENCE_MS } from '../limits';
import { HostLockstep } from '../lockstep/host-lockstep';
import { Handover } from '../migration/handover';
import { SplitBrainResolver } from '../migration/split-brain';
import type { Peer } from '../peer';
import { HostReplica } from '../replication/host-replica';
import type { TableEvent } from '../roster/events';
import { memberOf, membersOf } from '../roster/table';
import type { PeerStatus, ToHost } from '../wire/messages';
import type { Packet } from '../wire/packets';
import type { Role, Transition } from './role';

export type HostCommand<G extends GameTypes> =
  | Extract<TableEvent<G>, { type: 'settingsChanged' | 'runDealt' | 'runCleared' | 'game' }>
  | { type: 'remove' | 'handOver'; id: PlayerId }
  | { type: 'answerKnock'; id: PlayerId; admit: boolean }
  | { type: 'loadDocument'; document: G['document'] }
  /** They must fit the document. */
  | { type: 'editDocument'; edits: G['edit'][] };

/** The one peer who decides who sits where, and which inputs make each frame. */
export class Host<G extends GameTypes> implements Role<G> {
  private readonly authority: TableAuthority<G>;
  private readonly admission: Admission<G>;
  private readonly screening: Screening<G>;
  private readonly replica: HostReplica<G>;
  private readonly splitBrain: SplitBrainResolver<G>;
  private readonly handover: Handover<G>;
  private readonly messages = new TokenBucket(MESSAGES);
  private readonly sinceMs: number;
  private lockstep: HostLockstep<G> | null = null;
  private outrankedSinceMs: number | null = null;

  constructor(
    private readonly peer: Peer<G>,
    { table, events, hellos }: Extract<Transition<G>, { to: 'host' }>,
  ) {
    const authority = (this.authority = new TableAuthority(peer, table));
    for (const event of events) authority.dispatch(event);
    this.admission = new Admission(peer, authority, (connection) => this.lockstep?.enrol(connection));
    this.screening = new Screening(peer, authority);
    this.replica = new HostReplica(peer, authority);
    this.replica.recover();
    this.splitBrain = new SplitBrainResolver(peer, authority);
    this.handover = new Handover(peer, authority);
    this.sinceMs = peer.nowMs;
    this.unsettle();
    for (const hello of hellos) this.admission.receiveHello(hello);
    this.update(0);
  }

  status(): Status {
    return 'hosting';
  }

  peerStatus(): PeerStatus {
    return this.splitBrain.peerStatus();
  }

  unsettle(): void {
    this.splitBrain.unsettle();
  }

  obey(command: HostCommand<G>): void {
    switch (command.type) {
      case 'remove':
        return this.admission.close(command.id, 'removed');
      case 'handOver':
        return this.handover.offerTo(command.id);
      case 'answerKnock':
        return this.screening.answer(command.id, command.admit);
      case 'loadDocument':
        return this.replica.load(command.document);
      case 'editDocument':
        return this.replica.edit(command.edits);
      default:
        return this.authority.dispatch(command);
    }
  }

  sendMessage(message: G['message']): void {
    this.relayMessage(this.peer.me, message, this.messages);
  }

  dropFlooder(id: PlayerId): void {
    if (!memberOf(this.authority.table, id)) return;
    this.peer.emit({ type: 'flooding', id });
    this.admission.close(id, 'dropped');
  }

  receive(from: Contact, packet: Packet<G>): boolean {
    if (packet.kind === 'hello') return this.admission.receiveHello({ from, packet });
    if (packet.kind !== 'inputs' && packet.kind !== 'toHost') return false;
    const connection = this.authority.connections.get(from.id);
    if (!connection?.carries(packet)) {
      // A Leave can overtake its own Hello, which must then be ignored.
      if (packet.kind === 'toHost' && packet.message.type === 'leave') this.admission.retire(from.id, packet.nonce);
      return false;
    }
    connection.link.heardAtMs = this.peer.nowMs;
    if (packet.kind === 'toHost') return this.receiveMessage(connection, packet.message);
    return this.lockstep?.receiveInputs(connection, packet.stream) ?? false;
  }

  update(elapsedMs: number): void {
    const { peer, authority } = this;
    authority.dispatch({ type: 'playerChanged', id: peer.me, ...peer.introduction, absent: peer.absent });
    this.followRun();
    this.checkLinks();
    this.lockstep?.advance(elapsedMs);
    this.updateStages();
    this.followRoom();
    this.screening.update();
    authority.publish();
    this.replica.serve();
    this.lockstep?.serve();
    authority.sendHeartbeats();
    this.handover.update();
    if (!peer.transition) this.splitBrain.update();
  }

  sayGoodbye(): void {
    const farewell = { type: 'farewell', rule: this.authority.table.settings.onHostLeave } as const;
    // The datagram does not queue behind anything that the link is still resending.
    this.authority.broadcast(farewell, 'datagram');
    this.authority.broadcast(farewell);
  }

  private receiveMessage(connection: GuestConnection<G>, message: ToHost<G>): boolean {
    switch (message.type) {
      case 'heartbeat':
        connection.link.receiveHeartbeat(message, this.peer.nowMs);
        connection.knownRevision = message.revision;
        connection.knownDocument = message.document ?? connection.knownDocument;
        return true;
      case 'player':
        this.authority.dispatch({ ...message, type: 'playerChanged', id: connection.id });
        return true;
      case 'message':
        return this.relayMessage(connection.id, message.message, connection.messages);
      case 'relations':
        connection.relations = message.relations;
        return true;
      case 'leave':
        this.admission.close(connection.id, 'left');
        return true;
      default:
        return this.lockstep?.receiveMessage(connection, message) ?? false;
    }
  }

  private relayMessage(from: PlayerId, message: G['message'], limit: TokenBucket): boolean {
    if (!limit.spend(this.peer.nowMs)) return false;
    this.authority.broadcast({ type: 'message', from, message });
    this.peer.emit({ type: 'message', from, message });
    return true;
  }

  /** Hosts whichever run the table names, from this peer's own copy of it if it has one. */
  private followRun(): void {
    const { peer, authority } = this;
    const { run } = authority.table;
    if (!run) this.lockstep = null;
    if (!run || run.id === this.lockstep?.runId) return;
    const own = peer.timelines?.runId === run.id ? peer.timelines : null;
    this.lockstep = new HostLockstep(
      peer,
      authority,
      own ?? peer.resume(run.id, peer.config.simulation.create(run.terms), 0),
    );
  }

  private checkLinks(): void {
    const { peer, authority } = this;
    for (const { id } of membersOf(authority.table)) {
      // Someone inherited from the last host has no connection until they say Hello.
      const link = authority.connections.get(id)?.link;
      if (id === peer.me) authority.dispatch({ type: 'linkChanged', id, linkLost: false });
      else if (peer.nowMs - (link?.heardAtMs ?? this.sinceMs) >= SILENCE_MS) this.admission.close(id, 'dropped');
      else authority.dispatch({ type: 'linkChanged', id, linkLost: link?.isBroken(peer.nowMs) ?? true });
    }
  }

  private updateStages(): void {
    for (const { id } of membersOf(this.authority.table)) {
      const stage = this.lockstep?.stageOf(id) ?? (this.replica.isLoading(id) ? 'receiving' : 'admitted');
      this.authority.dispatch({ type: 'stageChanged', id, stage });
    }
  }

  /** Gives out this host's own code. If the lobby's metadata keeps naming a higher table, takes an epoch above it. */
  private followRoom(): void {
    const { peer, authority } = this;
    if (!peer.room) return;
    const { code, address, listed } = peer.room;
    authority.dispatch({ type: 'codeChanged', code });
    authority.dispatch({ type: 'addressChanged', id: peer.me, address });
    const { table } = authority;
    const outranked =
      listed?.id === table.id && (listed.seats[0] === peer.me ? isNewer(listed, table) : listed.epoch >= table.epoch);
    this.outrankedSinceMs = outranked ? (this.outrankedSinceMs ?? peer.nowMs) : null;
    if (outranked && peer.nowMs - (this.outrankedSinceMs ?? 0) >= OUTBID_MS)
      authority.dispatch({ type: 'epochRaised', epoch: listed.epoch + 1 });
  }
}
