import type { PlayerId, Status, WaitingFor } from '@shared/bridge/view';
import { AwakeClock } from '@shared/core/awake-clock';
import type { Blueprint } from '@shared/parks/blueprint';
import type { Edit } from '@shared/parks/edits';
import { message, type MessageCode } from '@shared/text/message';
import type { Contact, SeatTable, TransportEvent } from '../transport/transport';
import { Context, type Effect, type Role, type SessionConfig, type Transition } from './context';
import { Gate } from './gate';
import { Guest } from './guest';
import { Heir } from './heir';
import { Host } from './host';
import { Joiner, type JoinPlan } from './joiner';
import { LINK_LOST_MS } from './limits';
import type { Gossip } from './messages';
import { gossipOf } from './nod';
import { type HostPlan, Opener } from './opener';
import type { Introduction } from './roster';
import { knownTo, memberOf, type Table } from './table';
import type { Timelines } from './timelines';
import { decodePacket } from './wire';

export type Plan = ({ to: 'join' } & JoinPlan) | ({ to: 'host' } & HostPlan);

export type Command =
  | { type: 'leave' }
  | { type: 'claim' }
  | { type: 'setBatter'; batter: Introduction['batter'] }
  | { type: 'setAbsent'; absent: boolean }
  | { type: 'hurryDraft' }
  | { type: 'parkBuilt'; runId: number }
  // For the host alone.
  /** With `handmade`, that park is loaded as the scene first. */
  | { type: 'change'; edit: (table: Table) => Table; handmade?: Blueprint }
  | { type: 'editScene'; edits: Edit[] }
  | { type: 'answerKnock'; id: PlayerId; admit: boolean }
  | { type: 'remove'; id: PlayerId };

export interface SessionView<State> {
  status: Status;
  waitingFor: WaitingFor | null;
  table: Table | null;
  /** The seats according to lobby metadata. */
  listed: SeatTable | null;
  pings: ReadonlyMap<PlayerId, number | null>;
  claim: 'open' | 'made' | null;
  parkBuilt: boolean;
  timelines: Timelines<State> | null;
  /** The table's handmade park, if it has one and it has been received. */
  handmade: Blueprint | null;
}

/**
 * One player's time at one table, from the first Hello to the notice that ends it. It takes events and the time, and
 * returns effects: it reads no clock, opens no socket and sets no timer.
 */
export class Session<State> {
  private readonly context: Context<State>;
  private readonly gate: Gate;
  private readonly clock = new AwakeClock();
  private role: Role | null;

  constructor(config: SessionConfig<State>, plan: Plan) {
    this.context = new Context(config);
    this.gate = new Gate(this.context.streamMsAt(Infinity));
    this.role = plan.to === 'host' ? new Opener(this.context, plan) : new Joiner(this.context, plan);
  }

  view(): SessionView<State> {
    const { context, role } = this;
    const { table, pings, currentTimelines: timelines } = context;
    const [status, listed] = [role?.status() ?? 'offline', context.room?.listed ?? null];
    const parkBuilt = table?.run ? context.hasBuilt(table.run.id) : false;
    const [claim, handmade] = [role instanceof Guest ? role.claim : null, context.currentScene?.park ?? null];
    const waitingFor = role instanceof Joiner ? role.waitingFor : role instanceof Opener ? 'lobby' : null;
    return { status, waitingFor, table, listed, pings, claim, parkBuilt, timelines, handmade };
  }

  /** `nowMs` is a monotonic clock. The date serves only to notice a sleep. */
  update(events: readonly TransportEvent[], nowMs: number, dateMs: number): Effect[] {
    const elapsedMs = this.clock.advance(nowMs);
    this.context.nowMs = this.clock.nowMs;
    this.context.sleep.advance(this.clock.nowMs, this.clock.gapMs, dateMs);
    if (this.context.sleep.gapMs >= LINK_LOST_MS && this.role instanceof Host) this.role.unsettle();
    for (const event of events) {
      if (this.role) this.take(event, this.role);
      this.changeRole();
    }
    this.role?.update(elapsedMs);
    return this.finish();
  }

  command(command: Command): Effect[] {
    const { context, role } = this;
    switch (command.type) {
      case 'leave':
        role?.sayGoodbye();
        context.end({ notice: message('notice.left') });
        return this.finish();
      case 'claim':
        if (role instanceof Guest) role.claimHost();
        break;
      case 'setBatter':
        context.player = { ...context.player, batter: command.batter };
        break;
      case 'setAbsent':
        context.absent = command.absent;
        break;
      case 'hurryDraft':
        if (role instanceof Host || role instanceof Guest) role.hurryDraft();
        break;
      case 'parkBuilt':
        context.builtRunId = command.runId;
        break;
      case 'change':
        if (role instanceof Host && command.handmade) role.scene.load(command.handmade);
        if (role instanceof Host) role.change(command.edit);
        break;
      case 'editScene':
        if (role instanceof Host) role.scene.edit(command.edits);
        break;
      case 'answerKnock':
        if (role instanceof Host) role.screening.answer(command.id, command.admit);
        break;
      case 'remove':
        if (role instanceof Host) role.remove(command.id);
        break;
    }
    role?.update(0);
    return this.finish();
  }

  private finish(): Effect[] {
    this.changeRole();
    return this.context.takeEffects();
  }

  private changeRole(): void {
    const { context } = this;
    for (let transition; (transition = context.transition);) {
      context.transition = null;
      if (this.role) this.role = this.roleFor(transition);
    }
  }

  private roleFor(transition: Transition): Role | null {
    const { context, role } = this;
    if (transition.to === 'host') return new Host(context, transition.table, transition.greetings);
    if (transition.to === 'ended') {
      context.emit({ type: 'ended', ending: transition.ending });
      return null;
    }
    if (!context.table) throw new Error(`There is no table to be the ${transition.to} of`);
    if (transition.to === 'heir') return new Heir(context, context.table, transition.departure);
    if (!(role instanceof Guest)) context.hostHeardAtMs = context.nowMs;
    return new Guest(context, context.table, transition.host, transition.nonce);
  }

  private take(event: TransportEvent, role: Role): void {
    const { context } = this;
    switch (event.type) {
      case 'room':
        context.room = event.room;
        break;
      case 'packet':
        if (!this.receive(event.from, event.bytes, role)) context.emit({ type: 'dropped' });
        if (role instanceof Host && this.gate.isMuted(event.from.id, context.nowMs)) role.dropFlooder(event.from.id);
        break;
      case 'dropped':
        context.emit(event);
        break;
      case 'log':
        context.log(event.message);
        break;
      case 'failed':
        role.sayGoodbye();
        context.end({ notice: message(failureNotice(event.cause, role)) });
        break;
    }
  }

  private receive(from: Contact, bytes: Uint8Array, role: Role): boolean {
    const { context, gate } = this;
    if (from.id === context.me || !gate.admits(from.id, this.isExpected(from.id), bytes.length, context.nowMs))
      return false;
    const packet = decodePacket(bytes);
    if (!packet) gate.strike(from.id, context.nowMs);
    if (packet?.kind === 'gossip') return this.takeGossip(from.id, packet.gossip, role);
    if (packet?.kind === 'nod') {
      const gossip = context.table && gossipOf(packet.nod, knownTo(context.table));
      return gossip !== null && this.takeGossip(from.id, gossip, role);
    }
    return packet !== null && role.receive(from, packet);
  }

  private isExpected(id: PlayerId): boolean {
    const { table, room } = this.context;
    if (!table) return room?.contacts.includes(id) ?? false;
    return memberOf(table, id) !== undefined || table.away.some((away) => away.id === id);
  }

  /** Only a host listens to a removed player, and only to tell them to stand down if they host the other half. */
  private takeGossip(from: PlayerId, gossip: Gossip, role: Role): boolean {
    const { table, peers, nowMs } = this.context;
    const stance = role.stance();
    if (!stance || gossip.secret !== table?.secret) return false;
    if ((table.removed.includes(from) && !(role instanceof Host)) || !peers.hear(from, gossip, nowMs)) return false;
    if (gossip.wantsReply) this.context.tell(from, stance, false);
    return true;
  }
}

function failureNotice(cause: Extract<TransportEvent, { type: 'failed' }>['cause'], role: Role): MessageCode {
  if (cause === 'ended' || cause === 'duplicate') return `notice.${cause}`;
  if (cause !== 'broken') return `steam.${cause}`;
  if (role instanceof Opener) return 'notice.couldNotHost';
  return role instanceof Joiner ? 'notice.unreachable' : 'notice.closed';
}
