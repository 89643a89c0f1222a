import { Throttle } from '@shared/core/throttle';
import type { Contact, PlayerId } from '../../transport/transport';
import type { Ending, EndReason, Status, WaitingFor } from '../events';
import type { GameTypes } from '../game';
import {
  ANSWER_TIMEOUT_MS,
  CONNECT_TIMEOUT_MS,
  HELLO_OTHERS_MS,
  KNOCK_TIMEOUT_MS,
  MAX_HELLO_PEERS,
  PROBE_TIMEOUT_MS,
  QUEUED_HELLO_MS,
  RESEND_MS,
} from '../limits';
import type { Peer } from '../peer';
import { hostOf, memberOf, type Table } from '../roster/table';
import type { ToGuest } from '../wire/messages';
import type { Packet } from '../wire/packets';
import type { Role } from './role';

export interface JoinPlan {
  watch: boolean;
  /** For a rejoin: the only table worth joining. */
  tableId: number | null;
  /** Gives up on a silent table sooner, for a peer that will then host its run itself. */
  probing?: boolean;
}

export function endingOf<G extends GameTypes>({ reason, data }: Extract<ToGuest<G>, { type: 'refusal' }>): Ending<G> {
  return reason === 'ended' ? { reason } : { reason: 'refused', refusal: reason, data };
}

/** A table is only believed from its own host, and only if it has this player in it. */
export function isWelcome<G extends GameTypes>(table: Table<G>, from: PlayerId, me: PlayerId): boolean {
  return hostOf(table).id === from && memberOf(table, me) !== undefined;
}

/** Sends a connection's Leave twice: the datagram is prompt, and the reliable one is sure. */
export function sendLeave<G extends GameTypes>(peer: Peer<G>, to: PlayerId, nonce: number): void {
  peer.send(to, { kind: 'toHost', nonce, message: { type: 'leave' } }, 'datagram');
  peer.send(to, { kind: 'toHost', nonce, message: { type: 'leave' } });
}

/** Someone who is not in yet. They say Hello until they are welcomed, refused, or out of time. */
export class Joiner<G extends GameTypes> implements Role<G> {
  private readonly nonce: number;
  private readonly contacted = new Set<PlayerId>();
  private readonly hellos = new Throttle();
  private deadlineMs: number;
  private knockedAtMs: number | null = null;
  private wasQueued = false;
  private firstHelloMs: number | null = null;
  private referral: PlayerId | null = null;
  private toldToWait = false;

  constructor(
    private readonly peer: Peer<G>,
    private readonly plan: JoinPlan,
  ) {
    this.nonce = peer.randomId();
    this.deadlineMs = peer.nowMs + (plan.probing ? PROBE_TIMEOUT_MS : CONNECT_TIMEOUT_MS);
  }

  status(): Status {
    return 'connecting';
  }

  get waitingFor(): WaitingFor {
    if (!this.peer.room) return 'lobby';
    if (this.peer.room.ownKnock === 'knocking') return 'approval';
    if (this.toldToWait) return 'election';
    return this.isConnecting ? 'link' : 'answer';
  }

  peerStatus(): null {
    return null;
  }

  receive(from: Contact, packet: Packet<G>): boolean {
    if (!('nonce' in packet) || packet.nonce !== this.nonce || !this.contacted.has(from.id)) return false;
    if (packet.kind === 'toGuest') return this.receiveAnswer(from, packet.message);
    if (packet.kind !== 'mismatch') return false;
    this.peer.end({ reason: 'otherVersion', hostBuild: packet.build, guestBuild: this.peer.build });
    return true;
  }

  update(): void {
    const { peer, plan } = this;
    const failure = this.failure();
    if (failure) {
      this.sayGoodbye();
      return peer.end({ reason: failure });
    }
    const { contacts } = this;
    const [first] = contacts;
    if (first === undefined) return;
    this.firstHelloMs ??= peer.nowMs;
    const queued = this.isQueued;
    if (this.wasQueued && !queued && peer.nowMs - this.firstHelloMs >= RESEND_MS) this.hellos.hurry();
    this.wasQueued = queued;
    const slowly = queued && peer.nowMs - this.firstHelloMs > HELLO_OTHERS_MS + RESEND_MS;
    if (!this.hellos.due(peer.nowMs, slowly ? QUEUED_HELLO_MS : RESEND_MS)) return;
    const everyone = first === peer.me || peer.nowMs - this.firstHelloMs >= HELLO_OTHERS_MS;
    const hello = {
      ...peer.introduction,
      watch: plan.watch,
      tableId: plan.tableId,
      secret: null,
      epoch: 0,
      handover: null,
    };
    for (const id of everyone ? contacts : [first]) {
      if (id === peer.me || (!this.contacted.has(id) && this.contacted.size >= MAX_HELLO_PEERS)) continue;
      this.contacted.add(id);
      peer.send(id, { kind: 'hello', nonce: this.nonce, build: peer.build, hello });
    }
  }

  sayGoodbye(): void {
    for (const id of this.contacted) sendLeave(this.peer, id, this.nonce);
  }

  /** The likeliest host first. */
  private get contacts(): Set<PlayerId> {
    return new Set([...(this.referral === null ? [] : [this.referral]), ...(this.peer.room?.contacts ?? [])]);
  }

  private get isConnecting(): boolean {
    const [first] = this.contacts;
    return first !== undefined && (this.peer.room?.connecting?.includes(first) ?? false);
  }

  /** Whether a Hello would only wait in the transport. */
  private get isQueued(): boolean {
    return this.isConnecting || this.knockedAtMs !== null;
  }

  private failure(): EndReason | null {
    const { room, nowMs } = this.peer;
    if (room?.ownKnock === 'declined') return 'declined';
    this.knockedAtMs = room?.ownKnock === 'knocking' ? (this.knockedAtMs ?? nowMs) : null;
    if (nowMs - (this.knockedAtMs ?? nowMs) >= KNOCK_TIMEOUT_MS) return 'knockUnanswered';
    if (this.isQueued) this.deadlineMs = Math.max(this.deadlineMs, nowMs + ANSWER_TIMEOUT_MS);
    return nowMs >= this.deadlineMs ? 'unreachable' : null;
  }

  private receiveAnswer(from: Contact, message: ToGuest<G>): boolean {
    const { peer } = this;
    switch (message.type) {
      case 'table':
        if (!isWelcome(message.table, from.id, peer.me)) return false;
        peer.adopt(message.table);
        peer.transition = { to: 'guest', host: from, nonce: this.nonce };
        return true;
      case 'refusal':
        peer.end(endingOf(message));
        return true;
      case 'redirect':
        peer.emit({ type: 'locate', contact: message.host });
        if (this.referral !== message.host.id) this.hellos.hurry();
        this.referral = message.host.id;
        return true;
      case 'wait':
        if (!this.toldToWait) peer.emit({ type: 'awaitingElection' });
        [this.toldToWait, this.deadlineMs] = [true, peer.nowMs + CONNECT_TIMEOUT_MS];
        return true;
      default:
        // Heartbeats and loads can overtake the Welcome. They will come again.
        return true;
    }
  }
}
