import { Throttle } from '@shared/core/throttle';
import { hashOf } from '@shared/core/hash';
import { type Contact, type Delivery, isNewer } from '../../transport/transport';
import { RelationsReporter } from '../admission/screening';
import { LinkMonitor } from '../connection/link-monitor';
import type { Status } from '../events';
import type { GameTypes, SessionSettings } from '../game';
import { HEARTBEAT_MS, PEER_HEARTBEAT_MS, RECONNECT_TIMEOUT_MS, RESEND_MS } from '../limits';
import { GuestLockstep } from '../lockstep/guest-lockstep';
import { type ElectionStep, nextElectionStep } from '../migration/host-election';
import type { Peer } from '../peer';
import { packReplica } from '../replication/document';
import { GuestReplica } from '../replication/guest-replica';
import { hostOf, isSeated, liveRun, memberOf, membersOf, type Table } from '../roster/table';
import type { Heartbeat, PeerStatus, ToGuest, ToHost } from '../wire/messages';
import type { Packet } from '../wire/packets';
import { endingOf, isWelcome, sendLeave } from './joiner';
import type { Role } from './role';

const NEVER_HEARD_MS = 0xffff_ffff;

/** A player or watcher who follows one host, over one connection. Turning to another host makes a new Guest. */
export class Guest<G extends GameTypes> implements Role<G> {
  private readonly nonce: number;
  private readonly link: LinkMonitor;
  private readonly lockstep: GuestLockstep<G>;
  private readonly replica: GuestReplica<G>;
  private readonly relations: RelationsReporter<G>;
  private readonly hellos = new Throttle();
  private readonly playerRequests = new Throttle();
  private readonly gossip = new Throttle();
  private welcomed: boolean;
  private compared: { shown: G['player']; wanted: G['player']; same: boolean } | null = null;
  private wasLost = false;
  private farewell: SessionSettings['onHostLeave'] | null = null;
  private election: ElectionStep['next'] = 'reconnect';
  private goneAtMs: number | null = null;
  private claimedAtMs: number | null = null;

  /** With a `nonce`, the connection is already open. Without one, this guest has yet to say Hello to this host. */
  constructor(
    private readonly peer: Peer<G>,
    private table: Table<G>,
    private readonly host: Contact,
    nonce?: number,
  ) {
    this.nonce = nonce ?? peer.randomId();
    this.welcomed = nonce !== undefined;
    this.link = new LinkMonitor(peer.nowMs);
    this.lockstep = new GuestLockstep(peer, {
      nonce: this.nonce,
      link: this.link,
      send: (message) => this.send(message),
      stream: (tag, stream) => peer.send(host.id, { kind: 'inputs', tag, stream }, 'datagram'),
    });
    this.replica = new GuestReplica(peer);
    this.relations = new RelationsReporter(peer);
    peer.emit({ type: 'locate', contact: host });
  }

  status(): Status {
    if (this.isConnected) return isSeated(this.table, this.peer.me) ? 'joined' : 'watching';
    return this.election === 'choose' ? 'choosing-host' : 'reconnecting';
  }

  peerStatus(): PeerStatus {
    const { peer, host, canHost } = this;
    const silentMs = this.welcomed ? Math.round(this.link.silentMs(peer.nowMs)) : NEVER_HEARD_MS;
    const [hostGone, claims] = [this.farewell !== null, this.claimedAtMs !== null];
    return { epoch: peer.epoch, host, silentMs, hostGone, canHost, claims, side: null, loser: null };
  }

  /** Whether this guest may offer to host, or has. */
  get claim(): 'open' | 'made' | null {
    if (this.status() !== 'choosing-host' || !this.canHost) return null;
    return this.claimedAtMs === null ? 'open' : 'made';
  }

  claimHost(): void {
    this.claimedAtMs ??= this.peer.nowMs;
    this.gossip.hurry();
  }

  sendMessage(message: G['message']): void {
    if (this.isConnected) this.send({ type: 'message', message });
  }

  receive(from: Contact, packet: Packet<G>): boolean {
    if (packet.kind === 'hello') return this.answerHello(from, packet.nonce);
    if (packet.kind !== 'frames' && packet.kind !== 'toGuest' && packet.kind !== 'mismatch') return false;
    if (from.id !== this.host.id || this.farewell !== null) return false;
    if (packet.kind === 'frames' ? packet.tag !== this.lockstep.tag : packet.nonce !== this.nonce) return false;
    // The host has restarted as another version, so the table that we sat at has lost them.
    if (packet.kind === 'mismatch') return this.receiveMessage({ type: 'refusal', reason: 'ended' });
    if (packet.kind === 'toGuest') return this.receiveMessage(packet.message);
    this.hear();
    return this.lockstep.receiveFrames(packet.stream);
  }

  update(elapsedMs: number): void {
    const { peer, table } = this;
    this.lockstep.update(elapsedMs);
    const following = this.welcomed && this.farewell === null;
    const heartbeat = following && this.link.nextHeartbeat(peer.nowMs, table.revision, this.replica.serial);
    if (heartbeat) this.send(heartbeat, 'datagram');
    if (this.isConnected) this.sendRequests();
    else this.seekHost();
    if (peer.transition || !this.gossip.due(peer.nowMs, this.isConnected ? PEER_HEARTBEAT_MS : HEARTBEAT_MS)) return;
    for (const { id } of membersOf(table).filter((member) => member.id !== this.host.id)) {
      peer.sendStatus(id, this.peerStatus(), this.isConnected ? 'compact' : 'wantsReply');
    }
  }

  sayGoodbye(): void {
    sendLeave(this.peer, this.host.id, this.nonce);
  }

  private get isConnected(): boolean {
    return this.welcomed && this.farewell === null && !this.link.isLost(this.peer.nowMs);
  }

  /** A watcher never hosts, nor does someone who has yet to load a run that is under way. */
  private get canHost(): boolean {
    const { table, peer } = this;
    if (!isSeated(table, peer.me)) return false;
    return !table.run || peer.currentTimelines !== null || (!table.run.started && peer.places.length > 0);
  }

  private send(message: ToHost<G>, delivery?: Delivery): void {
    this.peer.send(this.host.id, { kind: 'toHost', nonce: this.nonce, message }, delivery);
  }

  private hear(): void {
    if (this.welcomed) this.link.heardAtMs = this.peer.hostHeardAtMs = this.peer.nowMs;
  }

  /** A joiner who says Hello to a guest is sent on to the host, or asked to wait while one is chosen. */
  private answerHello(from: Contact, nonce: number): boolean {
    const { peer, host } = this;
    const members = peer.room?.members;
    if (members && !members.includes(from.id) && !memberOf(this.table, from.id)) return false;
    if (this.isConnected) peer.send(from.id, { kind: 'toGuest', nonce, message: { type: 'redirect', host } });
    else if (this.election === 'choose' || this.election === 'await-links')
      peer.send(from.id, { kind: 'toGuest', nonce, message: { type: 'wait' } });
    return true;
  }

  private receiveMessage(message: ToGuest<G>): boolean {
    const { peer } = this;
    switch (message.type) {
      case 'table':
        return this.receiveTable(message.table);
      case 'heartbeat':
        return this.receiveHeartbeat(message);
      case 'refusal':
        if (message.reason === 'ended') this.receiveFarewell(this.table.settings.onHostLeave);
        else peer.end(message.reason === 'removed' ? { reason: 'removed' } : endingOf(message));
        return true;
      case 'message':
        if (this.welcomed) peer.emit({ type: 'message', from: message.from, message: message.message });
        return true;
      case 'farewell':
        this.receiveFarewell(message.rule);
        return true;
      case 'redirect':
        if (message.host.id === peer.me) return false;
        if (this.welcomed && !message.handedOver) peer.emit({ type: 'merged' });
        peer.transition = { to: 'guest', host: message.host };
        return true;
      case 'handOver':
        if (this.welcomed && this.canHost) peer.transition = { to: 'takeover', departure: null };
        return this.welcomed;
      case 'wait':
        return true;
      case 'document':
      case 'edits':
        this.hear();
        return this.welcomed && this.replica.receive(message);
      default:
        this.hear();
        return this.welcomed && this.lockstep.receiveMessage(message);
    }
  }

  private receiveTable(table: Table<G>): boolean {
    const { peer } = this;
    if (table.id !== this.table.id || !isWelcome(table, this.host.id, peer.me)) return false;
    if (this.welcomed && isNewer(this.table, table)) return false;
    if (membersOf(table).length > membersOf(this.table).length) this.gossip.hurry();
    this.welcomed = true;
    this.hear();
    peer.adopt((this.table = table));
    return true;
  }

  private receiveHeartbeat(heartbeat: Heartbeat): boolean {
    const { peer, table } = this;
    this.hear();
    this.link.receiveHeartbeat(heartbeat, peer.nowMs);
    if (heartbeat.revision !== table.revision) return true;
    peer.pings = new Map(membersOf(table).map(({ id }, index) => [id, heartbeat.pings[index] ?? null]));
    return true;
  }

  private receiveFarewell(rule: SessionSettings['onHostLeave']): void {
    this.farewell = rule;
    this.link.heardAtMs = this.peer.nowMs;
    this.gossip.hurry();
  }

  /** A request is repeated until the table shows it. */
  private sendRequests(): void {
    const { peer } = this;
    if (this.wasLost) peer.emit({ type: 'linkRestored' });
    [this.wasLost, this.election, this.goneAtMs, this.claimedAtMs] = [false, 'reconnect', null, null];
    peer.sleep.noteInStep(peer.nowMs);
    const relations = this.relations.next(this.table);
    if (relations) this.send({ type: 'relations', relations });
    const { introduction, absent } = peer;
    const shown = memberOf(this.table, peer.me);
    const upToDate =
      shown?.absent === absent && shown.localPlayers === introduction.localPlayers && this.isShown(shown.player);
    if (upToDate) this.playerRequests.hurry();
    else if (this.playerRequests.due(peer.nowMs, HEARTBEAT_MS)) this.send({ type: 'player', ...introduction, absent });
  }

  /** Player data is compared by value, but only when either copy has been replaced. */
  private isShown(shown: G['player']): boolean {
    const wanted = this.peer.introduction.player;
    if (!this.compared || this.compared.shown !== shown || this.compared.wanted !== wanted)
      this.compared = { shown, wanted, same: hashOf(shown) === hashOf(wanted) };
    return this.compared.same;
  }

  private sayHello(): void {
    const { peer, table, nonce } = this;
    const { currentTimelines: timelines, currentReplica: replica } = peer;
    const handover =
      hostOf(table).id === this.host.id
        ? null
        : { table, snapshot: timelines?.snapshot() ?? null, document: replica && packReplica(replica, peer.game) };
    const watch = !isSeated(table, peer.me);
    const hello = { ...peer.introduction, watch, tableId: table.id, secret: table.secret, epoch: peer.epoch, handover };
    peer.send(this.host.id, { kind: 'hello', nonce, build: peer.build, hello });
  }

  private seekHost(): void {
    const { peer, table, link } = this;
    const { nowMs, me } = peer;
    if (this.farewell === null) {
      if (this.welcomed && !this.wasLost) peer.emit({ type: 'linkLost' });
      this.wasLost = this.welcomed;
      if (this.hellos.due(nowMs, RESEND_MS)) this.sayHello();
      // A host just turned to gets the time to answer that any link gets.
      if (!link.isLost(nowMs)) return;
    }
    this.applyElectionStep(
      nextElectionStep({
        nowMs,
        me,
        host: this.host.id,
        rule: this.farewell ?? table.settings.onHostLeave,
        inRun: liveRun(table) !== null,
        seats: table.seats.map(({ id }) => id),
        reports: peer.gossip.recent(nowMs),
        connecting: peer.room?.connecting ?? [],
        silentSinceMs: link.heardAtMs,
        welcomed: this.welcomed,
        farewell: this.farewell !== null,
        canHost: this.canHost,
        goneAtMs: this.goneAtMs,
        claimedAtMs: this.claimedAtMs,
      }),
    );
  }

  private applyElectionStep(step: ElectionStep): void {
    const { peer, table } = this;
    const left = this.farewell !== null;
    if (step.next === 'await-links' && this.election !== 'await-links') peer.emit({ type: 'awaitingLinks' });
    this.election = step.next;
    this.goneAtMs = step.next === 'reconnect' || step.next === 'await-links' ? null : (this.goneAtMs ?? peer.nowMs);
    const halfJoined = table.run !== null && peer.currentTimelines === null;
    if (step.next === 'follow') {
      peer.transition = { to: 'guest', host: step.host };
    } else if (step.next === 'take-over') {
      peer.transition = { to: 'takeover', departure: left && hostOf(table).id === this.host.id ? 'left' : 'dropped' };
    } else if (step.next === 'end' || (step.next === 'stranded' && left)) {
      // The others would otherwise take this player's sudden silence for a fault in their own link.
      for (const { id } of membersOf(table)) peer.sendStatus(id, { ...this.peerStatus(), hostGone: true }, 'reliable');
      peer.end({ reason: 'hostLeft', mayRejoin: !left });
    } else if (peer.nowMs - peer.hostHeardAtMs >= RECONNECT_TIMEOUT_MS || (step.next === 'stranded' && halfJoined)) {
      peer.end({ reason: 'lostHost', mayRejoin: true });
    }
  }
}
