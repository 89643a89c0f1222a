import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import { message } from '@shared/text/message';
import { held } from '@shared/game/input';
import type { Delivery } from '../transport/transport';
import type { Chair, Connection } from './chair';
import type { Context } from './context';
import { Feed } from './feed';
import { FrameCloser } from './frame-closer';
import { HISTORY_TICKS, KEPT_CHECKS, LOAD_TIMEOUT_MS, REPEAT_MS } from './limits';
import type { ToHost } from './messages';
import { withPlace, withRun } from './roster';
import { crownMvp } from './series';
import { type ClosedFrame, type InputsPacket, MAX_FRAMES_PER_PACKET, streamTag } from './stream-codec';
import { memberOf, placeOf, type Stage } from './table';
import type { Timelines } from './timelines';

type LoadMessage = Extract<ToHost, { load: number }>;

/** A run as its host conducts it: loading each guest, starting, and relaying the closed frames. */
export class HostedRun<State> {
  private readonly closer: FrameCloser<State>;
  private readonly startByMs: number;
  /** The newest closed frames; the last is the timeline's tick. */
  private readonly history: ClosedFrame[] = [];
  private readonly checkedStates = new Map<number, State>();

  constructor(
    private readonly context: Context<State>,
    private readonly chair: Chair<State>,
    private readonly timelines: Timelines<State>,
  ) {
    this.closer = new FrameCloser(context, chair, timelines);
    this.startByMs = context.nowMs + LOAD_TIMEOUT_MS;
    for (const connection of chair.connections.values()) this.enrol(connection);
  }

  enrol(connection: Connection): void {
    connection.feed = new Feed();
    connection.feed.beginLoad(this.chair.nextLoad());
  }

  stageOf(id: PlayerId): Stage {
    if (id === this.context.me) return this.context.hasBuilt(this.timelines.runId) ? 'active' : 'building';
    return this.chair.connections.get(id)?.feed.stage ?? 'building';
  }

  hurryDraft(id: PlayerId): void {
    this.closer.hurryDraft(id);
  }

  takeInputs({ feed }: Connection, packet: InputsPacket): boolean {
    return feed.take(packet, this.timelines.tick);
  }

  /** Returns false for a message that belongs to another load, or to another stage of this one. */
  takeMessage(connection: Connection, said: LoadMessage): boolean {
    const { feed } = connection;
    if (said.load !== feed.load) return false;
    if (said.type === 'want') return feed.stage !== 'active' && this.sendSnapshot(connection);
    if (feed.stage === 'building') return false;
    if (said.type === 'loaded') feed.stage = 'active';
    else if (connection.desyncs.spend(this.context.nowMs)) this.repair(connection, said.frame, said.state);
    return true;
  }

  play(elapsedMs: number): void {
    const { context, chair, timelines } = this;
    const { simulation, speed, controls } = context.config;
    if (!chair.table.run?.started) return this.startIfReady();
    // An heir may have been told the outcome and still lack the last frames, which it then plays itself.
    if (chair.table.run.outcome && timelines.isOver) return;
    timelines.advance(elapsedMs * speed, placeOf(chair.table, context.me), controls);
    for (let frame; (frame = this.closer.closeNext());) this.remember(frame);
    this.closer.nameHoldup();
    if (!timelines.isOver) return;
    for (const connection of chair.connections.values()) this.sendEnding(connection);
    chair.table = crownMvp(
      chair.table,
      simulation.ranking(timelines.confirmed),
      simulation.ending(timelines.confirmed),
    );
  }

  /** Comes after the table is published, so that a guest knows of a run before being asked to load it. */
  serve(): void {
    const { context, chair, timelines } = this;
    for (const connection of chair.connections.values()) {
      const { feed, link } = connection;
      if (feed.ack !== null && timelines.tick - feed.ack > this.history.length) feed.beginLoad(chair.nextLoad());
      if (
        feed.stage !== 'active' &&
        !link.isBroken(context.nowMs) &&
        feed.announcements.due(context.nowMs, REPEAT_MS)
      ) {
        chair.send(connection, { type: 'load', load: feed.load, run: timelines.runId });
        if (feed.stage === 'building' && connection.builtRunId === timelines.runId) this.sendSnapshot(connection);
      }
      this.relay(connection);
    }
  }

  private startIfReady(): void {
    const { chair } = this;
    const holders = chair.table.run?.places.flatMap((place) => (place ? [place.id] : [])) ?? [];
    const loaded = holders.filter((id) => this.stageOf(id) === 'active');
    const awaited = holders.filter((id) => !loaded.includes(id) && memberOf(chair.table, id));
    // With nobody loaded, bots would play the run alone.
    if (awaited.length > 0 && (loaded.length === 0 || this.context.nowMs < this.startByMs)) return;
    chair.table = loaded.reduce((table, id) => withPlace(table, id, { playing: true }), chair.table);
    chair.table = withRun(chair.table, { started: true });
  }

  private remember(frame: ClosedFrame): void {
    const { simulation } = this.context.config;
    if (this.history.push(frame) > 2 * HISTORY_TICKS) this.history.splice(0, HISTORY_TICKS);
    if (frame.inputs.some((input) => input !== null && input !== held(input))) this.hurry();
    if (frame.hash === null) return;
    const { confirmed } = this.timelines;
    keepNewest(this.checkedStates.set(simulation.frame(confirmed), simulation.clone(confirmed)), KEPT_CHECKS);
  }

  /** A friend's swing is relayed at once. */
  private hurry(): void {
    for (const { feed } of this.chair.connections.values()) feed.stream.hurry();
  }

  private sendSnapshot(connection: Connection): boolean {
    const { feed } = connection;
    const { timelines } = this;
    if (!feed.snapshots.due(this.context.nowMs, REPEAT_MS)) return true;
    feed.stage = 'receiving';
    feed.ack ??= timelines.tick;
    const [saved, lead] = [timelines.save(), timelines.pending.length];
    this.chair.send(connection, { type: 'snapshot', load: feed.load, saved, lead });
    return true;
  }

  private relay(connection: Connection): void {
    const { context, timelines } = this;
    const { feed, link } = connection;
    if (feed.ack === null || (feed.ack === timelines.tick && !feed.owedReply)) return;
    if (feed.stream.due(context.nowMs, context.streamMsAt(link.pingMs)))
      this.sendFrames(connection, feed.ack + 1, 'datagram');
  }

  /** These go ahead of any later table on the same ordered channel, so a host who moves on at once costs nobody the result. */
  private sendEnding(connection: Connection): void {
    const { ack } = connection.feed;
    const { tick } = this.timelines;
    if (ack === null || tick - ack > this.history.length) return;
    for (let first = ack + 1; first <= tick; first += MAX_FRAMES_PER_PACKET)
      this.sendFrames(connection, first, 'reliable');
  }

  private sendFrames({ id, nonce, feed, link }: Connection, first: number, delivery: Delivery): void {
    const { context, timelines, history } = this;
    const from = history.length - (timelines.tick - first + 1);
    const frames = history.slice(from, from + MAX_FRAMES_PER_PACKET);
    const place = placeOf(this.chair.table, id);
    const own = place !== null && feed.sentAll(place, first, frames) ? place : null;
    const stream = { ack: feed.heldThrough(timelines.tick), clock: timelines.clock, first, own, frames };
    feed.owedReply = false;
    link.noteStream(context.nowMs);
    context.send(id, { kind: 'frames', tag: streamTag(nonce, feed.load), stream }, delivery);
  }

  private repair(connection: Connection, frame: number, guestState: Uint8Array): void {
    const { context, chair } = this;
    const kept = this.checkedStates.get(frame);
    const hostState = kept === undefined ? null : context.config.simulation.snapshot(kept);
    const guest = connection.id;
    context.log(message('log.desync', { name: memberOf(chair.table, guest)?.name ?? guest, frame }), true);
    context.emit({ type: 'desync', desync: { runId: this.timelines.runId, frame, guest, guestState, hostState } });
    chair.send(connection, { type: 'evidence', frame, state: hostState });
    connection.feed.beginLoad(chair.nextLoad());
  }
}
