import { AwakeClock } from '@shared/core/awake-clock';
import type { Contact, PlayerId, SeatTable, TransportEvent } from '../transport/transport';
import type { Effect, EndReason, Status, WaitingFor } from './events';
import type { GameTypes } from './game';
import { CONFIRMED_SILENCE_MS, LINK_LOST_MS } from './limits';
import { InputSharing } from './lockstep/input-sharing';
import type { Timelines } from './lockstep/timelines';
import { Peer, type SessionConfig } from './peer';
import { Guest } from './roles/guest';
import { Host, type HostCommand } from './roles/host';
import { HostTakeover } from './roles/host-takeover';
import { Joiner, type JoinPlan } from './roles/joiner';
import { type HostPlan, Opener } from './roles/opener';
import type { Role, Transition } from './roles/role';
import { knownTo, memberOf, playingIds, type Table } from './roster/table';
import type { Gossip } from './wire/messages';
import { gossipOf } from './wire/peer-heartbeat';
import { RateLimiter } from './wire/rate-limiter';

export type Plan<G extends GameTypes> = ({ to: 'join' } & JoinPlan) | ({ to: 'host' } & HostPlan<G>);

export type Command<G extends GameTypes> =
  | { type: 'leave' }
  /** Offers to be the next host, while one is being chosen. */
  | { type: 'claim' }
  /** The number of local players can change only between runs, and while there is room. */
  | { type: 'setPlayer'; player: G['player']; localPlayers?: number }
  /** While absent, bots play this peer's places. */
  | { type: 'setAbsent'; absent: boolean }
  | { type: 'built'; runId: number }
  /** Reaches every member, this one too, by way of the host. It is lost if there is none just now, or if too many are sent. */
  | { type: 'sendMessage'; message: G['message'] }
  /** Anyone but the host is ignored. */
  | HostCommand<G>;

export interface SessionView<G extends GameTypes> {
  status: Status;
  waitingFor: WaitingFor | null;
  table: Table<G> | null;
  /** The seats according to lobby metadata. */
  listed: SeatTable | null;
  pings: ReadonlyMap<PlayerId, number | null>;
  /** Whether `claim` can be sent, or has been. */
  claim: 'open' | 'made' | null;
  built: boolean;
  timelines: Timelines<G> | null;
  /** The table's document, if it has one and it has been received. */
  document: G['document'] | null;
}

/**
 * One peer's time at one table, from the first Hello to the event that ends it. It takes events and the time, and returns
 * effects: it reads no clock, opens no socket and sets no timer.
 */
export class Session<G extends GameTypes> {
  private readonly peer: Peer<G>;
  private readonly limiter: RateLimiter;
  private readonly sharing: InputSharing<G>;
  private readonly clock = new AwakeClock();
  private role: Role<G> | null;

  constructor(config: SessionConfig<G>, plan: Plan<G>) {
    this.peer = new Peer(config);
    this.sharing = new InputSharing(this.peer);
    this.limiter = new RateLimiter(this.peer.streamMsAt(Infinity));
    this.role = plan.to === 'host' ? new Opener(this.peer, plan) : new Joiner(this.peer, plan);
  }

  view(): SessionView<G> {
    const { peer, role } = this;
    const { table, pings, currentTimelines: timelines } = peer;
    return {
      status: role?.status() ?? 'offline',
      waitingFor: role instanceof Joiner ? role.waitingFor : role instanceof Opener ? 'lobby' : null,
      table,
      listed: peer.room?.listed ?? null,
      pings,
      claim: this.guest?.claim ?? null,
      built: table?.run ? peer.hasBuilt(table.run.id) : false,
      timelines,
      document: peer.currentReplica?.document ?? null,
    };
  }

  /** `nowMs` is a monotonic clock. The date serves only to notice a sleep. */
  update(events: readonly TransportEvent[], nowMs: number, dateMs: number): Effect<G>[] {
    const { peer, clock } = this;
    const elapsedMs = clock.advance(nowMs);
    peer.nowMs = clock.nowMs;
    peer.sleep.advance(clock.nowMs, clock.gapMs, dateMs);
    if (peer.sleep.gapMs >= LINK_LOST_MS) this.host?.unsettle();
    for (const event of events) {
      if (this.role) this.handleTransportEvent(event, this.role);
      this.changeRole();
    }
    const makesUpHitch = clock.gapMs > elapsedMs && this.leadsOthers;
    this.role?.update(makesUpHitch ? Math.min(clock.gapMs, CONFIRMED_SILENCE_MS) : elapsedMs);
    this.changeRole();
    if (this.role) this.sharing.update(this.role.status() === 'reconnecting');
    return peer.takeEffects();
  }

  command(commands: Command<G>[]): Effect<G>[] {
    for (const command of commands) this.obey(command);
    if (!this.peer.transition) this.role?.update(0);
    this.changeRole();
    return this.peer.takeEffects();
  }

  /** Guests play on through a host's hitch, so its frame clock must make up all of it. */
  private get leadsOthers(): boolean {
    return this.host !== null && playingIds(this.peer.table).some((id) => id !== this.peer.me);
  }

  private get host(): Host<G> | null {
    return this.role instanceof Host ? (this.role as Host<G>) : null;
  }

  private get guest(): Guest<G> | null {
    return this.role instanceof Guest ? (this.role as Guest<G>) : null;
  }

  private obey(command: Command<G>): void {
    const { peer } = this;
    switch (command.type) {
      case 'leave':
        this.role?.sayGoodbye();
        return peer.end({ reason: 'left' });
      case 'claim':
        return this.guest?.claimHost();
      case 'setPlayer':
        return peer.introduce({
          player: command.player,
          localPlayers: command.localPlayers ?? peer.introduction.localPlayers,
        });
      case 'setAbsent':
        peer.absent = command.absent;
        return;
      case 'built':
        peer.builtRunId = command.runId;
        return;
      case 'sendMessage':
        return (this.host ?? this.guest)?.sendMessage(command.message);
      default:
        return this.host?.obey(command);
    }
  }

  private changeRole(): void {
    const { peer } = this;
    for (let transition; (transition = peer.transition);) {
      peer.transition = null;
      if (this.role) this.role = this.roleFor(transition);
    }
  }

  private roleFor(transition: Transition<G>): Role<G> | null {
    const { peer } = this;
    if (transition.to === 'host') return new Host(peer, transition);
    if (transition.to === 'ended') {
      peer.emit({ type: 'ended', ending: transition.ending });
      return null;
    }
    if (!peer.table) throw new Error(`There is no table for the role ${transition.to}`);
    if (transition.to === 'takeover') return new HostTakeover(peer, peer.table, transition.departure);
    if (!this.guest) peer.hostHeardAtMs = peer.nowMs;
    return new Guest(peer, peer.table, transition.host, transition.nonce);
  }

  private handleTransportEvent(event: TransportEvent, role: Role<G>): void {
    const { peer } = this;
    switch (event.type) {
      case 'room':
        peer.room = event.room;
        break;
      case 'packet':
        if (!this.receive(event.from, event.bytes, role)) peer.emit({ type: 'dropped' });
        if (this.limiter.isMuted(event.from.id, peer.nowMs)) this.host?.dropFlooder(event.from.id);
        break;
      case 'failed':
        role.sayGoodbye();
        peer.end({ reason: event.cause === 'broken' ? this.brokenReason : event.cause });
        break;
      default:
        peer.emit(event);
    }
  }

  private get brokenReason(): EndReason {
    if (this.role instanceof Opener) return 'couldNotHost';
    return this.role instanceof Joiner ? 'unreachable' : 'closed';
  }

  private receive(from: Contact, bytes: Uint8Array, role: Role<G>): boolean {
    const { peer, limiter } = this;
    if (from.id === peer.me || !limiter.admits(from.id, this.isExpected(from.id), bytes.length, peer.nowMs))
      return false;
    const packet = peer.config.codec.decode(bytes);
    if (!packet) limiter.strike(from.id, peer.nowMs);
    if (packet?.kind === 'peerInputs') return this.sharing.receive(from.id, packet.tag, packet.stream);
    if (packet?.kind === 'gossip') return this.receiveGossip(from.id, packet.gossip, role);
    if (packet?.kind === 'peerHeartbeat') {
      const gossip = peer.table && gossipOf(packet.heartbeat, knownTo(peer.table));
      return gossip !== null && this.receiveGossip(from.id, gossip, role);
    }
    return packet !== null && role.receive(from, packet);
  }

  private isExpected(id: PlayerId): boolean {
    const { table, room } = this.peer;
    if (!table) return room?.contacts.includes(id) ?? false;
    return memberOf(table, id) !== undefined || table.away.some((away) => away.id === id);
  }

  /** Only a host listens to a removed player, and only to tell them to stand down if they host the other half. */
  private receiveGossip(from: PlayerId, gossip: Gossip, role: Role<G>): boolean {
    const { peer } = this;
    const status = role.peerStatus();
    if (!status || gossip.secret !== peer.table?.secret) return false;
    if ((peer.table.removed.includes(from) && !this.host) || !peer.gossip.hear(from, gossip, peer.nowMs)) return false;
    if (gossip.wantsReply) peer.sendStatus(from, status);
    return true;
  }
}
