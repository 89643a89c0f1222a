import type { Settings } from '@shared/bridge/settings';
import type { Status } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { message } from '@shared/text/message';
import { type Contact, type Delivery, isNewer } from '../transport/transport';
import type { Context, Role } from './context';
import { FollowedRun } from './followed-run';
import { FollowedScene } from './followed-scene';
import { endingOf, isWelcome, sendLeave } from './joiner';
import { BEAT_MS, NOD_MS, RECONNECT_TIMEOUT_MS, REPEAT_MS } from './limits';
import { Link } from './link';
import type { Beat, Refusal, Stance, ToGuest, ToHost } from './messages';
import { saveScene } from './scene';
import { RelationsReporter } from './screening';
import { type Advice, advise } from './succession';
import { hostOf, isSeated, memberOf, membersOf, placeOf, type Table } from './table';
import type { Packet } from './wire';

const NEVER_HEARD_MS = 0xffff_ffff;

/** A player or watcher who follows one host, over one connection. Turning to another host makes a new Guest. */
export class Guest<State> implements Role {
  private readonly nonce: number;
  private readonly link: Link;
  private readonly run: FollowedRun<State>;
  private readonly scene: FollowedScene<State>;
  private readonly relations: RelationsReporter<State>;
  private readonly hellos = new Cadence();
  private readonly absenceRequests = new Cadence();
  private readonly batterRequests = new Cadence();
  private readonly gossip = new Cadence();
  private welcomed: boolean;
  private wasLost = false;
  private farewell: Settings['onHostLeave'] | null = null;
  private advice: Advice['next'] = 'reconnect';
  private goneAtMs: number | null = null;
  private claimedAtMs: number | null = null;

  /** With a `nonce`, the connection is already open. Without one, this guest has yet to say Hello to this host. */
  constructor(
    private readonly context: Context<State>,
    private table: Table,
    private readonly host: Contact,
    nonce?: number,
  ) {
    this.nonce = nonce ?? context.randomId();
    this.welcomed = nonce !== undefined;
    this.link = new Link(context.nowMs);
    this.run = new FollowedRun(context, {
      nonce: this.nonce,
      link: this.link,
      send: (said) => this.send(said),
      stream: (tag, stream) => context.send(host.id, { kind: 'inputs', tag, stream }, 'datagram'),
    });
    this.scene = new FollowedScene(context);
    this.relations = new RelationsReporter(context);
    context.emit({ type: 'locate', contact: host });
  }

  status(): Status {
    if (this.isConnected) return isSeated(this.table, this.context.me) ? 'joined' : 'watching';
    return this.advice === 'choose' ? 'choosing-host' : 'reconnecting';
  }

  stance(): Stance {
    const { context, host, canHost } = this;
    const silentMs = this.welcomed ? Math.round(this.link.silentMs(context.nowMs)) : NEVER_HEARD_MS;
    const [hostGone, claims] = [this.farewell !== null, this.claimedAtMs !== null];
    return { epoch: context.epoch, host, silentMs, hostGone, canHost, claims, side: null, beats: null };
  }

  /** Whether I'LL HOST can be pressed, or has been. */
  get claim(): 'open' | 'made' | null {
    if (this.status() !== 'choosing-host' || !this.canHost) return null;
    return this.claimedAtMs === null ? 'open' : 'made';
  }

  claimHost(): void {
    this.claimedAtMs ??= this.context.nowMs;
    this.gossip.hurry();
  }

  hurryDraft(): void {
    this.send({ type: 'hurry' });
  }

  receive(from: Contact, packet: Packet): boolean {
    if (packet.kind === 'hello') return this.answerHello(from, packet.nonce);
    if (packet.kind !== 'frames' && packet.kind !== 'toGuest' && packet.kind !== 'mismatch') return false;
    if (from.id !== this.host.id || this.farewell !== null) return false;
    if (packet.kind === 'frames' ? packet.tag !== this.run.tag : packet.nonce !== this.nonce) return false;
    // The host has restarted as another version, so the table that we sat at has lost them.
    if (packet.kind === 'mismatch') return this.takeRefusal('ended');
    if (packet.kind === 'toGuest') return this.takeMessage(packet.message);
    this.hear();
    return this.run.takeFrames(packet.stream);
  }

  update(elapsedMs: number): void {
    const { context, table } = this;
    this.run.update(elapsedMs);
    const scene = this.scene.serial ?? undefined;
    const beat = this.welcomed && this.farewell === null && this.link.nextBeat(context.nowMs, table.revision, scene);
    if (beat) this.send(beat, 'datagram');
    if (this.isConnected) this.keepUp();
    else this.seekHost();
    if (context.transition || !this.gossip.due(context.nowMs, this.isConnected ? NOD_MS : BEAT_MS)) return;
    for (const { id } of membersOf(table).filter((member) => member.id !== this.host.id)) {
      if (this.isConnected) context.nod(id, this.stance());
      else context.tell(id, this.stance(), true);
    }
  }

  sayGoodbye(): void {
    sendLeave(this.context, this.host.id, this.nonce);
  }

  private get isConnected(): boolean {
    return this.welcomed && this.farewell === null && !this.link.isLost(this.context.nowMs);
  }

  /** A watcher never hosts, nor does someone who has yet to load a run that is under way. */
  private get canHost(): boolean {
    const { table, context } = this;
    if (!isSeated(table, context.me)) return false;
    return (
      !table.run || context.currentTimelines !== null || (!table.run.started && placeOf(table, context.me) !== null)
    );
  }

  private send(said: ToHost, delivery?: Delivery): void {
    this.context.send(this.host.id, { kind: 'toHost', nonce: this.nonce, message: said }, delivery);
  }

  private hear(): void {
    if (this.welcomed) this.link.heardAtMs = this.context.hostHeardAtMs = this.context.nowMs;
  }

  /** A joiner who greets a guest is sent on to the host, or asked to wait while one is chosen. */
  private answerHello(from: Contact, nonce: number): boolean {
    const { context, host } = this;
    const members = context.room?.members;
    if (members && !members.includes(from.id) && !memberOf(this.table, from.id)) return false;
    if (this.isConnected) context.send(from.id, { kind: 'toGuest', nonce, message: { type: 'redirect', host } });
    else if (this.advice === 'choose' || this.advice === 'await-links')
      context.send(from.id, { kind: 'toGuest', nonce, message: { type: 'wait' } });
    return true;
  }

  private takeMessage(said: ToGuest): boolean {
    const { context } = this;
    switch (said.type) {
      case 'table':
        return this.takeTable(said.table);
      case 'beat':
        return this.takeBeat(said);
      case 'refusal':
        return this.takeRefusal(said.reason);
      case 'farewell':
        this.takeFarewell(said.rule);
        return true;
      case 'redirect':
        if (said.host.id === context.me) return false;
        if (this.welcomed) context.log(message('log.merged'), true);
        context.transition = { to: 'guest', host: said.host };
        return true;
      case 'wait':
        return true;
      case 'scene':
      case 'edits':
        this.hear();
        return this.welcomed && this.scene.take(said);
      default:
        this.hear();
        return this.welcomed && this.run.takeMessage(said);
    }
  }

  private takeTable(table: Table): boolean {
    const { context } = this;
    if (table.id !== this.table.id || !isWelcome(table, this.host.id, context.me)) return false;
    if (this.welcomed && isNewer(this.table, table)) return false;
    if (membersOf(table).length > membersOf(this.table).length) this.gossip.hurry();
    this.welcomed = true;
    this.hear();
    context.adopt((this.table = table));
    return true;
  }

  private takeBeat(beat: Beat): boolean {
    const { context, table } = this;
    this.hear();
    this.link.takeBeat(beat, context.nowMs);
    if (beat.revision !== table.revision) return true;
    context.pings = new Map(membersOf(table).map(({ id }, index) => [id, beat.pings[index] ?? null]));
    return true;
  }

  private takeRefusal(reason: Refusal): boolean {
    if (reason === 'ended') this.takeFarewell(this.table.settings.onHostLeave);
    else this.context.end(reason === 'removed' ? { notice: message('notice.removed') } : endingOf(reason));
    return true;
  }

  private takeFarewell(rule: Settings['onHostLeave']): void {
    this.farewell = rule;
    this.link.heardAtMs = this.context.nowMs;
    this.gossip.hurry();
  }

  /** A request is repeated until the table shows it. */
  private keepUp(): void {
    const { context } = this;
    if (this.wasLost) context.log(message('log.linkBack'));
    [this.wasLost, this.advice, this.goneAtMs, this.claimedAtMs] = [false, 'reconnect', null, null];
    context.sleep.noteInStep(context.nowMs);
    const relations = this.relations.next(this.table);
    if (relations) this.send({ type: 'relations', relations });
    const { absent } = context;
    if (memberOf(this.table, context.me)?.absent === absent) this.absenceRequests.hurry();
    else if (this.absenceRequests.due(context.nowMs, BEAT_MS)) this.send({ type: 'absent', absent });
    const { batter } = context.player;
    if (memberOf(this.table, context.me)?.batter === batter) this.batterRequests.hurry();
    else if (this.batterRequests.due(context.nowMs, BEAT_MS)) this.send({ type: 'batter', batter });
  }

  private sayHello(): void {
    const { context, table, nonce } = this;
    const { currentTimelines: timelines, currentScene: scene } = context;
    const carried =
      hostOf(table).id === this.host.id
        ? null
        : { table, saved: timelines?.save() ?? null, scene: scene && saveScene(scene) };
    const watch = !isSeated(table, context.me);
    const hello = { ...context.player, watch, tableId: table.id, secret: table.secret, epoch: context.epoch, carried };
    context.send(this.host.id, { kind: 'hello', nonce, build: context.config.build, hello });
  }

  private seekHost(): void {
    const { context, table, link } = this;
    const { nowMs, me } = context;
    if (this.farewell === null) {
      if (this.welcomed && !this.wasLost) context.log(message('log.linkLost'));
      this.wasLost = this.welcomed;
      if (this.hellos.due(nowMs, REPEAT_MS)) this.sayHello();
      // A host just turned to gets the time to answer that any link gets.
      if (!link.isLost(nowMs)) return;
    }
    this.heed(
      advise({
        nowMs,
        me,
        host: this.host.id,
        rule: this.farewell ?? table.settings.onHostLeave,
        seats: table.seats.map(({ id }) => id),
        witnesses: context.peers.witnesses(nowMs),
        connecting: context.room?.connecting ?? [],
        silentSinceMs: link.heardAtMs,
        farewell: this.farewell !== null,
        canHost: this.canHost,
        goneAtMs: this.goneAtMs,
        claimedAtMs: this.claimedAtMs,
      }),
    );
  }

  private heed(advice: Advice): void {
    const { context, table } = this;
    const left = this.farewell !== null;
    if (advice.next === 'await-links' && this.advice !== 'await-links') context.log(message('log.waitForLinks'));
    this.advice = advice.next;
    this.goneAtMs =
      advice.next === 'reconnect' || advice.next === 'await-links' ? null : (this.goneAtMs ?? context.nowMs);
    const halfJoined = table.run !== null && context.currentTimelines === null;
    if (advice.next === 'follow') {
      context.transition = { to: 'guest', host: advice.host };
    } else if (advice.next === 'take-over') {
      context.transition = { to: 'heir', departure: left && hostOf(table).id === this.host.id ? 'left' : 'dropped' };
    } else if (advice.next === 'end' || (advice.next === 'stranded' && left)) {
      // The others would otherwise take this player's sudden silence for a fault in their own link.
      for (const { id } of membersOf(table)) context.tell(id, { ...this.stance(), hostGone: true }, false, 'reliable');
      context.end({ notice: message('notice.hostLeft'), ...(left ? {} : { offer: 'rejoin' }) });
    } else if (
      context.nowMs - context.hostHeardAtMs >= RECONNECT_TIMEOUT_MS ||
      (advice.next === 'stranded' && halfJoined)
    ) {
      context.end({ notice: message('notice.lostHost'), offer: 'rejoin' });
    }
  }
}
