import { Cadence } from '@shared/core/cadence';
import { at } from '@shared/core/list';
import { held, TICKS_PER_SECOND } from '@shared/game/input';
import { message } from '@shared/text/message';
import type { Context } from './context';
import { ANSWER_SHARES, REPEAT_MS } from './limits';
import type { Link } from './link';
import type { ToGuest, ToHost } from './messages';
import { type FramesPacket, type InputsPacket, streamTag } from './stream-codec';
import { memberOf, placeOf } from './table';
import type { Timelines } from './timelines';

/** A watcher's picture stays just ahead of the closed frames, since they have no input of their own to show. */
const WATCHER_LEAD_TICKS = 2;

type RunMessage = Extract<ToGuest, { type: 'load' | 'snapshot' | 'evidence' }>;

/** The connection that a followed run talks over. */
export interface Uplink {
  nonce: number;
  link: Link;
  send: (message: ToHost) => void;
  stream: (tag: number, packet: InputsPacket) => void;
}

interface Load {
  id: number;
  runId: number;
  stage: 'building' | 'receiving' | 'active' | 'desynced';
}

/** A run as a guest follows it over one connection: loading it, sending inputs, and stepping the closed frames. */
export class FollowedRun<State> {
  private load: Load | null = null;
  /** The last tick up to which the host needs none of our inputs. */
  private inputAck = 0;
  private owesAck = false;
  /** The first check that differed, until the host has sent its side of it. */
  private mismatch: { runId: number; frame: number; state: Uint8Array } | null = null;
  private readonly repeats = new Cadence();
  private readonly stream = new Cadence();

  constructor(
    private readonly context: Context<State>,
    private readonly uplink: Uplink,
  ) {}

  /** What marks the stream of the newest load. */
  get tag(): number | null {
    return this.load && streamTag(this.uplink.nonce, this.load.id);
  }

  /** Returns false for a message that belongs to another run, another load, or another stage of this one. */
  takeMessage(said: RunMessage): boolean {
    if (said.type === 'evidence') return said.frame === this.mismatch?.frame && this.report(said.state);
    if (said.type === 'load') return this.takeLoad(said.load, said.run);
    const load = this.currentLoad;
    if (load?.id !== said.load || said.saved.run !== load.runId) return false;
    // A new host does not wait to be asked by someone who has the park already.
    if (load.stage !== 'receiving' && !(load.stage === 'building' && this.context.hasBuilt(load.runId))) return false;
    const state = this.context.config.simulation.restore(said.saved.state);
    if (state === null) return false;
    this.report(null);
    this.steer(this.context.resume(load.runId, state, said.saved.tick), said.saved.tick + said.lead);
    [load.stage, this.inputAck] = ['active', said.saved.tick];
    this.uplink.send({ type: 'loaded', load: load.id });
    this.stream.hurry();
    return true;
  }

  takeFrames({ ack, clock, first, own, frames }: FramesPacket): boolean {
    const load = this.currentLoad;
    const timelines = this.context.currentTimelines;
    if (!timelines || load?.stage !== 'active' || first > timelines.tick + 1) return false;
    const last = first + frames.length - 1;
    if (own !== null && last > timelines.clock) return false;
    this.inputAck = Math.max(this.inputAck, ack);
    this.owesAck ||= frames.length > 0;
    const newest = last >= timelines.tick;
    for (const frame of frames.slice(timelines.tick + 1 - first)) {
      const inputs = own === null ? frame.inputs : frame.inputs.with(own, at(timelines.pending, 0));
      if (timelines.confirm(inputs) === frame.hash) continue;
      this.noteMismatch(load, timelines);
      break;
    }
    if (newest) this.steer(timelines, clock);
    return true;
  }

  update(elapsedMs: number): void {
    const { context } = this;
    const { table, currentTimelines: timelines } = context;
    const load = this.currentLoad;
    if (load?.stage === 'building' && context.hasBuilt(load.runId)) {
      load.stage = 'receiving';
      this.uplink.send({ type: 'want', load: load.id });
    }
    if (load?.stage === 'desynced' && this.mismatch && this.repeats.due(context.nowMs, REPEAT_MS)) {
      this.uplink.send({ type: 'desync', load: load.id, frame: this.mismatch.frame, state: this.mismatch.state });
    }
    if (!timelines || !table?.run?.started) return;
    const [place, before] = [placeOf(table, context.me), timelines.pending.length];
    timelines.advance(elapsedMs * context.config.speed, place, context.config.controls);
    if (timelines.pending.slice(before).some((input) => input !== held(input))) this.stream.hurry();
    if (load?.stage === 'active') this.sendInputs(load, timelines, place);
  }

  private get currentLoad(): Load | null {
    return this.load?.runId === this.context.table?.run?.id ? this.load : null;
  }

  /** The host announces a load until it is done, so each repeat is answered with whichever step may have been lost. */
  private takeLoad(id: number, runId: number): boolean {
    if (runId !== this.context.table?.run?.id || id < (this.load?.id ?? 0)) return false;
    if (id !== this.load?.id) this.load = { id, runId, stage: 'building' };
    else if (this.load.stage === 'receiving') this.uplink.send({ type: 'want', load: id });
    else if (this.load.stage === 'active') this.uplink.send({ type: 'loaded', load: id });
    return true;
  }

  /** Aims the clock at where the host's is now, half a ping after it read `hostClock`. */
  private steer(timelines: Timelines<State>, hostClock: number): void {
    const { table, me, config } = this.context;
    const travelTicks = ((this.uplink.link.pingMs ?? 0) / 2000) * TICKS_PER_SECOND * config.speed;
    const watching = !table || placeOf(table, me) === null;
    timelines.steerToward(watching ? timelines.tick + WATCHER_LEAD_TICKS : hostClock + travelTicks);
  }

  private sendInputs(load: Load, { tick, pending, isOver }: Timelines<State>, place: number | null): void {
    const { nowMs } = this.context;
    const share = this.owesAck ? ANSWER_SHARES.soonest : ANSWER_SHARES.latest;
    const streamMs = share * this.context.streamMsAt(this.uplink.link.pingMs);
    const skipped = Math.min(pending.length, Math.max(0, this.inputAck - tick));
    const inputs = place === null || isOver ? [] : pending.slice(skipped);
    if ((inputs.length === 0 && !this.owesAck) || !this.stream.due(nowMs, streamMs)) return;
    this.owesAck = false;
    this.uplink.link.noteStream(nowMs);
    this.uplink.stream(streamTag(this.uplink.nonce, load.id), { ack: tick, first: tick + skipped + 1, inputs });
  }

  /** Nothing more is stepped until a snapshot has repaired the state. */
  private noteMismatch(load: Load, timelines: Timelines<State>): void {
    const { context } = this;
    const frame = context.config.simulation.frame(timelines.confirmed);
    load.stage = 'desynced';
    this.mismatch = { runId: load.runId, frame, state: timelines.save().state };
    this.repeats.hurry();
    const name = (context.table && memberOf(context.table, context.me)?.name) ?? context.me;
    context.log(message('log.desync', { name, frame }), true);
  }

  private report(hostState: Uint8Array | null): boolean {
    if (!this.mismatch) return false;
    const { runId, frame, state: guestState } = this.mismatch;
    this.context.emit({ type: 'desync', desync: { runId, frame, guest: this.context.me, guestState, hostState } });
    this.mismatch = null;
    return true;
  }
}
