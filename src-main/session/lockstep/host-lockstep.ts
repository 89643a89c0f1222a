import { clamp } from '@shared/core/geometry';
import { keepNewest } from '@shared/core/recent';
import type { Delivery, PlayerId } from '../../transport/transport';
import type { GuestConnection } from '../connection/guest-connection';
import type { TableAuthority } from '../connection/table-authority';
import { type GameTypes, hasPress } from '../game';
import { CATCH_UP_PACKETS, HISTORY_TICKS, KEPT_CHECKS, LOAD_TIMEOUT_MS, RESEND_MS } from '../limits';
import type { Peer } from '../peer';
import { memberOf, placesOf, type Stage } from '../roster/table';
import type { ToHost } from '../wire/messages';
import { type ClosedFrame, type InputsPacket, MAX_FRAMES_PER_PACKET, streamTag } from '../wire/stream-codec';
import { FrameCloser } from './frame-closer';
import { InputQueue } from './input-queue';
import type { Timelines } from './timelines';

type LoadMessage = Extract<ToHost<GameTypes>, { load: number }>;

/** The host's side of a run: loading each guest, starting, and relaying the closed frames. */
export class HostLockstep<G extends GameTypes> {
  private readonly closer: FrameCloser<G>;
  private readonly startByMs: number;
  /** The newest closed frames; the last is the timeline's tick. */
  private readonly history: ClosedFrame<G>[] = [];
  private readonly checkedStates = new Map<number, G['state']>();

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
    private readonly timelines: Timelines<G>,
  ) {
    this.closer = new FrameCloser(peer, authority, timelines);
    this.startByMs = peer.nowMs + LOAD_TIMEOUT_MS;
    for (const connection of authority.connections.values()) this.enrol(connection);
  }

  get runId(): number {
    return this.timelines.runId;
  }

  enrol(connection: GuestConnection<G>): void {
    connection.queue = new InputQueue();
    connection.queue.beginLoad(this.authority.nextLoad());
  }

  stageOf(id: PlayerId): Stage {
    if (id === this.peer.me) return this.peer.hasBuilt(this.timelines.runId) ? 'active' : 'building';
    return this.authority.connections.get(id)?.queue.stage ?? 'building';
  }

  receiveInputs({ id, queue }: GuestConnection<G>, packet: InputsPacket<G>): boolean {
    const [row] = packet.inputs;
    if (row && row.length !== memberOf(this.authority.table, id)?.localPlayers) return false;
    if (!queue.receive(packet, this.timelines.tick, this.peer.game.maxLeadTicks)) return false;
    this.timelines.expect(placesOf(this.authority.table, id), packet.first, packet.inputs);
    return true;
  }

  /** Returns false for a message that belongs to another load, or to another stage of this one. */
  receiveMessage(connection: GuestConnection<G>, message: LoadMessage): boolean {
    const { queue } = connection;
    if (message.load !== queue.load) return false;
    if (message.type === 'snapshotRequest') return queue.stage !== 'active' && this.sendSnapshot(connection);
    if (queue.stage === 'building') return false;
    if (message.type === 'loaded') queue.stage = 'active';
    else if (connection.desyncs.spend(this.peer.nowMs)) this.repair(connection, message.frame, message.state);
    return true;
  }

  advance(elapsedMs: number): void {
    const { peer, authority, timelines } = this;
    const { simulation } = peer.config;
    if (!authority.table.run?.started) return this.startIfReady();
    // A new host may have been told that the run is over and still lack the last frames, which it then plays itself.
    if (authority.table.run.over && timelines.isOver) return;
    timelines.advance(elapsedMs, placesOf(authority.table, peer.me));
    for (let frame; (frame = this.closer.closeNext());) this.remember(frame);
    this.closer.reportStall();
    if (!timelines.isOver) return;
    for (const connection of authority.connections.values()) this.sendEnding(connection);
    authority.dispatch({ type: 'runEnded', summary: simulation.summarize(timelines.confirmed) });
  }

  /** Comes after the table is published, so that a guest knows of a run before being asked to load it. */
  serve(): void {
    const { peer, authority, timelines } = this;
    for (const connection of authority.connections.values()) {
      const { queue, link } = connection;
      if (queue.ack !== null && timelines.tick - queue.ack > this.history.length) queue.beginLoad(authority.nextLoad());
      if (queue.stage !== 'active' && !link.isBroken(peer.nowMs) && queue.announcements.due(peer.nowMs, RESEND_MS)) {
        authority.send(connection, { type: 'load', load: queue.load, run: timelines.runId });
        if (queue.stage === 'building' && connection.builtRunId === timelines.runId) this.sendSnapshot(connection);
      }
      this.relay(connection);
    }
  }

  private startIfReady(): void {
    const { authority } = this;
    const holders = authority.table.run?.places.flatMap((place) => (place ? [place.id] : [])) ?? [];
    const loaded = holders.filter((id) => this.stageOf(id) === 'active');
    const awaited = holders.filter((id) => !loaded.includes(id) && memberOf(authority.table, id));
    // With nobody loaded, bots would play the run alone.
    if (awaited.length > 0 && (loaded.length === 0 || this.peer.nowMs < this.startByMs)) return;
    authority.dispatch({ type: 'runStarted', loaded });
  }

  private remember(frame: ClosedFrame<G>): void {
    const { simulation } = this.peer.config;
    const before = this.history.at(-1)?.inputs ?? frame.inputs;
    const changedHands = frame.inputs.some((input, place) => (input === null) !== (before[place] === null));
    if (changedHands || hasPress(frame.inputs, this.peer.game.input)) this.relayAtOnce();
    if (this.history.push(frame) > 2 * HISTORY_TICKS) this.history.splice(0, HISTORY_TICKS);
    if (frame.hash === null) return;
    const { confirmed } = this.timelines;
    keepNewest(this.checkedStates.set(simulation.frame(confirmed), simulation.clone(confirmed)), KEPT_CHECKS);
  }

  /** For an input that no guest can have predicted. */
  private relayAtOnce(): void {
    for (const { queue } of this.authority.connections.values()) queue.stream.hurry();
  }

  private sendSnapshot(connection: GuestConnection<G>): boolean {
    const { queue } = connection;
    const { timelines } = this;
    if (!queue.snapshots.due(this.peer.nowMs, RESEND_MS)) return true;
    queue.stage = 'receiving';
    queue.ack ??= timelines.tick;
    const [snapshot, lead] = [timelines.snapshot(), timelines.pending.length];
    this.authority.send(connection, { type: 'snapshot', load: queue.load, snapshot, lead });
    return true;
  }

  private relay(connection: GuestConnection<G>): void {
    const { peer, timelines } = this;
    const { queue, link } = connection;
    if (queue.ack === null || (queue.ack === timelines.tick && !queue.owedReply)) return;
    // A lost link is tried as often as a far one, so that it is used the moment that it returns.
    const streamMs = peer.streamMsAt(link.isLost(peer.nowMs) ? Infinity : link.pingMs);
    if (queue.stream.due(peer.nowMs, streamMs)) this.sendFrom(connection, queue.ack + 1, 'datagram', CATCH_UP_PACKETS);
  }

  /** These go ahead of any later table on the same ordered channel, so a host who moves on at once costs nobody the result. */
  private sendEnding(connection: GuestConnection<G>): void {
    const { ack } = connection.queue;
    const { tick } = this.timelines;
    if (ack !== null && ack < tick && tick - ack <= this.history.length) this.sendFrom(connection, ack + 1, 'reliable');
  }

  private sendFrom(connection: GuestConnection<G>, first: number, delivery: Delivery, mostPackets = Infinity): void {
    const packets = clamp(Math.ceil((this.timelines.tick - first + 1) / MAX_FRAMES_PER_PACKET), 1, mostPackets);
    for (let sent = 0; sent < packets; sent++)
      this.sendFrames(connection, first + sent * MAX_FRAMES_PER_PACKET, delivery);
  }

  private sendFrames({ id, nonce, queue, link }: GuestConnection<G>, first: number, delivery: Delivery): void {
    const { peer, timelines, history } = this;
    const from = history.length - (timelines.tick - first + 1);
    const whole = history.slice(from, from + MAX_FRAMES_PER_PACKET);
    const places = placesOf(this.authority.table, id);
    const own = queue.sentAll(places, first, whole) ? places : [];
    const frames = whole.map(({ inputs, hash }) => ({
      inputs: inputs.filter((_, place) => !own.includes(place)),
      hash,
    }));
    const stream = {
      ack: queue.heldThrough(timelines.tick),
      clock: timelines.clock,
      first,
      omitted: own.length,
      frames,
    };
    queue.owedReply = false;
    link.noteStream(peer.nowMs);
    peer.send(id, { kind: 'frames', tag: streamTag(nonce, queue.load), stream }, delivery);
  }

  private repair(connection: GuestConnection<G>, frame: number, guestState: Uint8Array): void {
    const { peer, authority } = this;
    const kept = this.checkedStates.get(frame);
    const hostState = kept === undefined ? null : peer.config.simulation.snapshot(kept);
    const guest = connection.id;
    peer.emit({ type: 'desyncFound', id: guest, frame });
    peer.emit({ type: 'desyncReport', desync: { runId: this.timelines.runId, frame, guest, guestState, hostState } });
    authority.send(connection, { type: 'desyncState', frame, state: hostState });
    connection.queue.beginLoad(authority.nextLoad());
  }
}
