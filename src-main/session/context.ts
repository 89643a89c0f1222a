import type { PlayerId, Status } from '@shared/bridge/view';
import { randomUint32 } from '@shared/core/random';
import { keepNewest } from '@shared/core/recent';
import type { Message } from '@shared/text/message';
import type { Contact, Delivery, Room } from '../transport/transport';
import { FAR_PING_MS, MAX_TABLEMATES, MIN_STREAM_MS, STREAM_MS } from './limits';
import type { Stance } from './messages';
import { nodOf } from './nod';
import { Peers } from './peers';
import type { Departure, Introduction } from './roster';
import type { Scene } from './scene';
import type { Controls, Recorder, Simulation } from './simulation';
import { SleepDetector } from './sleep';
import { membersOf, type RunResults, type Table } from './table';
import { newsOf } from './table-news';
import { Timelines } from './timelines';
import { type Build, encodePacket, type HelloPacket, type Packet } from './wire';

export interface SessionConfig<State> {
  me: PlayerId;
  build: Build;
  player: Introduction;
  speed: number;
  /** Whether a front end has to build the park before this player can take part in a run. */
  draws: boolean;
  random: () => number;
  simulation: Simulation<State>;
  controls: Controls<State>;
  recorder: Recorder<State>;
}

/** Two states that should have been the same. The host's is null if it no longer had it. */
export interface Desync {
  runId: number;
  frame: number;
  guest: PlayerId;
  guestState: Uint8Array;
  hostState: Uint8Array | null;
}

export interface Ending {
  notice: Message;
  /** `rejoin`: the game may still be going on, with a place held. `watch`: it is full, but can be watched. */
  offer?: 'rejoin' | 'watch';
  results?: RunResults;
}

/** What the session wants done. It does nothing itself. */
export type Effect =
  | { type: 'send'; to: PlayerId; bytes: Uint8Array; delivery: Delivery }
  | { type: 'locate'; contact: Contact }
  | { type: 'log'; message: Message; announce: boolean }
  | { type: 'dropped' }
  | { type: 'desync'; desync: Desync }
  | { type: 'ended'; ending: Ending };

export interface Greeting {
  from: Contact;
  packet: HelloPacket;
}

/** A change of role. Roles ask for one, and the session makes it. */
export type Transition =
  | { to: 'guest'; host: Contact; nonce?: number }
  | { to: 'heir'; departure: Departure }
  | { to: 'host'; table: Table; greetings: Greeting[] }
  | { to: 'ended'; ending: Ending };

/** What a player is doing at the table: joining it, following its host, taking it over or hosting it. */
export interface Role {
  status: () => Status;
  /** Returns false if the packet was stale or out of place. */
  receive: (from: Contact, packet: Packet) => boolean;
  update: (elapsedMs: number) => void;
  /** Null until there is a table to have a view of. */
  stance: () => Stance | null;
  sayGoodbye: () => void;
}

/** What a player keeps through every change of role. */
export class Context<State> {
  /** Counts only the time that this process was awake. */
  nowMs = 0;
  room: Room | null = null;
  table: Table | null = null;
  timelines: Timelines<State> | null = null;
  /** The last handmade park that the table had. It is the table's park while the settings say `handmade`. */
  scene: Scene | null = null;
  /** The highest epoch of any table that this player has had. */
  epoch = 0;
  /** When a guest last heard any host. */
  hostHeardAtMs = 0;
  pings = new Map<PlayerId, number | null>();
  builtRunId: number | null = null;
  /** This player wants a bot to play for them. */
  absent = false;
  transition: Transition | null = null;
  player: Introduction;
  readonly me: PlayerId;
  readonly peers: Peers;
  readonly sleep = new SleepDetector();
  /** Everyone who has been at the table with this player. */
  readonly tablemates = new Set<PlayerId>();
  private effects: Effect[] = [];

  constructor(readonly config: SessionConfig<State>) {
    this.me = config.me;
    this.player = config.player;
    this.peers = new Peers(this.randomId());
  }

  get contact(): Contact {
    return { id: this.me, address: this.room?.address ?? null };
  }

  /** This peer's copy of the table's current run, if it has one. */
  get currentTimelines(): Timelines<State> | null {
    return this.timelines?.runId === this.table?.run?.id ? this.timelines : null;
  }

  get currentScene(): Scene | null {
    return this.table?.settings.park === 'handmade' ? this.scene : null;
  }

  streamMsAt(pingMs: number | null): number {
    return Math.max(MIN_STREAM_MS, STREAM_MS[(pingMs ?? 0) < FAR_PING_MS ? 'near' : 'far'] / this.config.speed);
  }

  randomId(): number {
    return randomUint32(this.config.random);
  }

  hasBuilt(runId: number): boolean {
    return !this.config.draws || this.builtRunId === runId;
  }

  /** Takes a new table, and tells the player what changed. */
  adopt(table: Table): void {
    for (const news of newsOf(this.table, table, this.me)) this.emit({ type: 'log', ...news });
    this.table = table;
    for (const { id } of membersOf(table)) keepNewest(this.tablemates.add(id), MAX_TABLEMATES);
    this.epoch = Math.max(this.epoch, table.epoch);
    if (!table.run) this.timelines = null;
  }

  /** Goes on from a confirmed state. */
  resume(runId: number, state: State, tick: number): Timelines<State> {
    if (this.timelines?.runId === runId) this.timelines.restore(state, tick);
    else this.timelines = new Timelines(this.config.simulation, this.config.recorder, runId, state, tick);
    return this.timelines;
  }

  send(to: PlayerId, packet: Packet, delivery: Delivery = 'reliable'): void {
    this.emit({ type: 'send', to, bytes: encodePacket(packet), delivery });
  }

  tell(to: PlayerId, stance: Stance, wantsReply: boolean, delivery: Delivery = 'datagram'): void {
    if (!this.table || to === this.me) return;
    const gossip = this.peers.compose(to, this.table.secret, stance, wantsReply, this.nowMs);
    this.send(to, { kind: 'gossip', gossip }, delivery);
  }

  /** `tell`, in short where that will do. */
  nod(to: PlayerId, stance: Stance): void {
    if (!this.table || to === this.me) return;
    const gossip = this.peers.compose(to, this.table.secret, stance, false, this.nowMs);
    const nod = nodOf(gossip);
    this.send(to, nod ? { kind: 'nod', nod } : { kind: 'gossip', gossip }, 'datagram');
  }

  /** The stance of a player who hosts, or is about to. */
  hostStance(epoch: number): Stance {
    const { contact: host } = this;
    return { epoch, host, silentMs: 0, hostGone: false, canHost: true, claims: false, side: null, beats: null };
  }

  log(message: Message, announce = false): void {
    this.emit({ type: 'log', message, announce });
  }

  end(ending: Ending): void {
    this.transition = { to: 'ended', ending };
  }

  emit(effect: Effect): void {
    this.effects.push(effect);
  }

  takeEffects(): Effect[] {
    const { effects } = this;
    this.effects = [];
    return effects;
  }
}
