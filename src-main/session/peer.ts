import { randomUint32 } from '@shared/core/random';
import { keepNewest } from '@shared/core/recent';
import type { Contact, Delivery, PlayerId, Room } from '../transport/transport';
import type { Effect, Ending } from './events';
import type { GameDefinition } from './definition';
import type { GameTypes, InputSource, Recorder, Simulation } from './game';
import { FAR_PING_MS, MAX_TABLEMATES, MIN_STREAM_MS, PROTOCOL, STREAM_MS } from './limits';
import { Timelines } from './lockstep/timelines';
import { GossipLog } from './migration/gossip';
import { SleepDetector } from './migration/sleep-detector';
import type { Replica } from './replication/document';
import type { Transition } from './roles/role';
import type { Introduction } from './roster/events';
import { mayResize } from './roster/seating';
import { memberOf, membersOf, placesOf, type Table } from './roster/table';
import type { PeerStatus } from './wire/messages';
import type { Build, Packet, PacketCodec } from './wire/packets';
import { peerHeartbeatOf } from './wire/peer-heartbeat';

export interface SessionConfig<G extends GameTypes> extends Introduction<G> {
  me: PlayerId;
  /** Peers with another version refuse each other. */
  version: string;
  /** It holds the game's definition. */
  codec: PacketCodec<G>;
  simulation: Simulation<G>;
  inputSource: InputSource<G>;
  recorder?: Recorder<G>;
  random: () => number;
  /** Ticks run this many times as fast. Timeouts do not. */
  speed: number;
  /** Whether the game has something to build for each run, and will send the command `built`. */
  buildsRuns: boolean;
}

/** What one peer keeps through every change of role, and its way of sending packets and events. */
export class Peer<G extends GameTypes> {
  /** Counts only the time that this process was awake. */
  nowMs = 0;
  room: Room | null = null;
  timelines: Timelines<G> | null = null;
  /** The last document that the table had. */
  replica: Replica<G> | null = null;
  /** The highest epoch of any table that this peer has had. */
  epoch = 0;
  /** When a guest last heard any host. */
  hostHeardAtMs = 0;
  pings = new Map<PlayerId, number | null>();
  builtRunId: number | null = null;
  transition: Transition<G> | null = null;
  /** What this peer wants the table to say of it. */
  introduction: Introduction<G>;
  absent = false;
  readonly me: PlayerId;
  readonly game: GameDefinition<G>;
  readonly build: Build;
  readonly gossip: GossipLog;
  readonly sleep = new SleepDetector();
  /** Everyone who has been at the table with this peer. */
  readonly tablemates = new Set<PlayerId>();
  private published: Table<G> | null = null;
  private effects: Effect<G>[] = [];

  constructor(readonly config: SessionConfig<G>) {
    [this.me, this.game] = [config.me, config.codec.game];
    this.introduction = { player: config.player, localPlayers: config.localPlayers };
    this.build = { protocol: PROTOCOL, version: config.version, rules: this.game.rules };
    this.gossip = new GossipLog(this.randomId());
  }

  /** The newest table that a host has published. */
  get table(): Table<G> | null {
    return this.published;
  }

  get contact(): Contact {
    return { id: this.me, address: this.room?.address ?? null };
  }

  get places(): number[] {
    return placesOf(this.table, this.me);
  }

  /** This peer's copy of the table's current run, if it has one. */
  get currentTimelines(): Timelines<G> | null {
    return this.timelines?.runId === this.table?.run?.id ? this.timelines : null;
  }

  get currentReplica(): Replica<G> | null {
    return this.table && this.game.document?.isShared(this.table) ? this.replica : null;
  }

  streamMsAt(pingMs: number | null): number {
    return Math.max(MIN_STREAM_MS, STREAM_MS[(pingMs ?? 0) < FAR_PING_MS ? 'near' : 'far'] / this.config.speed);
  }

  ticksIn(ms: number): number {
    return (ms * this.game.ticksPerSecond * this.config.speed) / 1000;
  }

  randomId(): number {
    return randomUint32(this.config.random);
  }

  hasBuilt(runId: number): boolean {
    return !this.config.buildsRuns || this.builtRunId === runId;
  }

  adopt(table: Table<G>): void {
    this.emit({ type: 'table', before: this.published, after: table });
    this.published = table;
    for (const { id } of membersOf(table)) keepNewest(this.tablemates.add(id), MAX_TABLEMATES);
    this.epoch = Math.max(this.epoch, table.epoch);
    if (!table.run) this.timelines = null;
    this.introduce(this.introduction);
  }

  /** Local players for whom the table has no room are given up at once, or a later Hello would be refused for them. */
  introduce(wanted: Introduction<G>): void {
    const { table, me: id } = this;
    const shown = table && memberOf(table, id);
    const refused = shown && !mayResize(table, { id, localPlayers: wanted.localPlayers }, this.game.places);
    this.introduction = refused ? { player: shown.player, localPlayers: shown.localPlayers } : wanted;
    if (refused) this.emit({ type: 'resizeRefused', localPlayers: shown.localPlayers });
  }

  /** Goes on from a confirmed state. */
  resume(runId: number, state: G['state'], tick: number): Timelines<G> {
    const { localPlayers } = this.introduction;
    if (this.timelines?.runId === runId) this.timelines.restore(state, tick);
    else this.timelines = new Timelines({ ...this.config, localPlayers, game: this.game }, runId, state, tick);
    return this.timelines;
  }

  send(to: PlayerId, packet: Packet<G>, delivery: Delivery = 'reliable'): void {
    this.emit({ type: 'send', to, bytes: this.config.codec.encode(packet), delivery });
  }

  /** It goes as a compact peer heartbeat if `compact` is asked for and the status fits one. */
  sendStatus(to: PlayerId, status: PeerStatus, how: 'plain' | 'compact' | 'wantsReply' | 'reliable' = 'plain'): void {
    if (!this.table || to === this.me) return;
    const gossip = this.gossip.compose(to, this.table.secret, status, how === 'wantsReply', this.nowMs);
    const heartbeat = how === 'compact' ? peerHeartbeatOf(gossip) : null;
    const packet: Packet<G> = heartbeat ? { kind: 'peerHeartbeat', heartbeat } : { kind: 'gossip', gossip };
    this.send(to, packet, how === 'reliable' ? 'reliable' : 'datagram');
  }

  /** The status of a peer who hosts, or is about to. */
  hostStatus(epoch: number): PeerStatus {
    const { contact: host } = this;
    return { epoch, host, silentMs: 0, hostGone: false, canHost: true, claims: false, side: null, loser: null };
  }

  end(ending: Ending<G>): void {
    this.transition = { to: 'ended', ending };
  }

  emit(effect: Effect<G>): void {
    this.effects.push(effect);
  }

  takeEffects(): Effect<G>[] {
    return this.effects.splice(0);
  }
}
