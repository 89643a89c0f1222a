import type { PlayerId, Status, WaitingFor } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { message, type MessageCode } from '@shared/text/message';
import type { Contact } from '../transport/transport';
import { versionRefusal } from './admission';
import type { Context, Ending, Role } from './context';
import {
  ANSWER_TIMEOUT_MS,
  CONNECT_TIMEOUT_MS,
  GREET_OTHERS_MS,
  KNOCK_TIMEOUT_MS,
  MAX_GREETED,
  PROBE_TIMEOUT_MS,
  QUEUED_HELLO_MS,
  REPEAT_MS,
} from './limits';
import type { Refusal, ToGuest } from './messages';
import { hostOf, memberOf, type Table } from './table';
import type { Packet } from './wire';

export interface JoinPlan {
  watch: boolean;
  /** For REJOIN: the only table worth joining. */
  tableId: number | null;
  /** For CONTINUE, which gives up on a silent table sooner. */
  probing?: boolean;
}

export function endingOf(reason: Refusal): Ending {
  if (reason === 'ended') return { notice: message('notice.ended') };
  const notice = message('notice.refused', { reason: message(`refusal.${reason}`) });
  return reason === 'full' ? { notice, offer: 'watch' } : { notice };
}

/** A table is only believed from its own host, and only if it has this player in it. */
export function isWelcome(table: Table, from: PlayerId, me: PlayerId): boolean {
  return hostOf(table).id === from && memberOf(table, me) !== undefined;
}

/** Says a connection's Leave twice: the datagram is prompt, and the reliable one is sure. */
export function sendLeave<State>(context: Context<State>, to: PlayerId, nonce: number): void {
  context.send(to, { kind: 'toHost', nonce, message: { type: 'leave' } }, 'datagram');
  context.send(to, { kind: 'toHost', nonce, message: { type: 'leave' } });
}

/** Someone who is not in yet. They say Hello until they are welcomed, refused, or out of time. */
export class Joiner<State> implements Role {
  private readonly nonce: number;
  private readonly greeted = new Set<PlayerId>();
  private readonly hellos = new Cadence();
  private deadlineMs: number;
  private knockedAtMs: number | null = null;
  private wasQueued = false;
  private firstHelloMs: number | null = null;
  private referral: PlayerId | null = null;
  private toldToWait = false;

  constructor(
    private readonly context: Context<State>,
    private readonly plan: JoinPlan,
  ) {
    this.nonce = context.randomId();
    this.deadlineMs = context.nowMs + (plan.probing ? PROBE_TIMEOUT_MS : CONNECT_TIMEOUT_MS);
  }

  status(): Status {
    return 'connecting';
  }

  get waitingFor(): WaitingFor {
    if (!this.context.room) return 'lobby';
    if (this.context.room.ownKnock === 'knocking') return 'approval';
    if (this.toldToWait) return 'election';
    return this.isConnecting ? 'link' : 'answer';
  }

  stance(): null {
    return null;
  }

  receive(from: Contact, packet: Packet): boolean {
    if (!('nonce' in packet) || packet.nonce !== this.nonce || !this.greeted.has(from.id)) return false;
    if (packet.kind === 'toGuest') return this.takeAnswer(from, packet.message);
    if (packet.kind !== 'mismatch') return false;
    const reason = versionRefusal(packet.build, this.context.config.build);
    this.context.end({ notice: message('notice.refused', { reason }) });
    return true;
  }

  update(): void {
    const { context, plan } = this;
    const failure = this.failure();
    if (failure) {
      this.sayGoodbye();
      return context.end({ notice: message(failure) });
    }
    const { contacts } = this;
    const [first] = contacts;
    if (first === undefined) return;
    this.firstHelloMs ??= context.nowMs;
    const queued = this.isQueued;
    if (this.wasQueued && !queued && context.nowMs - this.firstHelloMs >= REPEAT_MS) this.hellos.hurry();
    this.wasQueued = queued;
    const slowly = queued && context.nowMs - this.firstHelloMs > GREET_OTHERS_MS + REPEAT_MS;
    if (!this.hellos.due(context.nowMs, slowly ? QUEUED_HELLO_MS : REPEAT_MS)) return;
    const everyone = first === context.me || context.nowMs - this.firstHelloMs >= GREET_OTHERS_MS;
    const hello = {
      ...context.player,
      watch: plan.watch,
      tableId: plan.tableId,
      secret: null,
      epoch: 0,
      carried: null,
    };
    for (const id of everyone ? contacts : [first]) {
      if (id === context.me || (!this.greeted.has(id) && this.greeted.size >= MAX_GREETED)) continue;
      this.greeted.add(id);
      context.send(id, { kind: 'hello', nonce: this.nonce, build: context.config.build, hello });
    }
  }

  sayGoodbye(): void {
    for (const id of this.greeted) sendLeave(this.context, id, this.nonce);
  }

  /** The likeliest host first. */
  private get contacts(): Set<PlayerId> {
    return new Set([...(this.referral === null ? [] : [this.referral]), ...(this.context.room?.contacts ?? [])]);
  }

  private get isConnecting(): boolean {
    const [first] = this.contacts;
    return first !== undefined && (this.context.room?.connecting?.includes(first) ?? false);
  }

  /** Whether a Hello would only wait in the transport. */
  private get isQueued(): boolean {
    return this.isConnecting || this.knockedAtMs !== null;
  }

  private failure(): MessageCode | null {
    const { room, nowMs } = this.context;
    if (room?.ownKnock === 'declined') return 'notice.declined';
    this.knockedAtMs = room?.ownKnock === 'knocking' ? (this.knockedAtMs ?? nowMs) : null;
    if (nowMs - (this.knockedAtMs ?? nowMs) >= KNOCK_TIMEOUT_MS) return 'notice.knockUnanswered';
    if (this.isQueued) this.deadlineMs = Math.max(this.deadlineMs, nowMs + ANSWER_TIMEOUT_MS);
    return nowMs >= this.deadlineMs ? 'notice.unreachable' : null;
  }

  private takeAnswer(from: Contact, said: ToGuest): boolean {
    const { context } = this;
    switch (said.type) {
      case 'table':
        if (!isWelcome(said.table, from.id, context.me)) return false;
        context.adopt(said.table);
        context.transition = { to: 'guest', host: from, nonce: this.nonce };
        return true;
      case 'refusal':
        context.end({ ...endingOf(said.reason), results: said.results });
        return true;
      case 'redirect':
        context.emit({ type: 'locate', contact: said.host });
        if (this.referral !== said.host.id) this.hellos.hurry();
        this.referral = said.host.id;
        return true;
      case 'wait':
        if (!this.toldToWait) context.log(message('log.waitForHost'));
        [this.toldToWait, this.deadlineMs] = [true, context.nowMs + CONNECT_TIMEOUT_MS];
        return true;
      default:
        // Beats and loads can overtake the Welcome. They will come again.
        return true;
    }
  }
}
