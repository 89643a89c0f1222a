import { Throttle } from '@shared/core/throttle';
import { clamp } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { LinkMonitor } from '../connection/link-monitor';
import { type FrameInputs, type GameTypes, hasPress } from '../game';
import { ANSWER_SHARES, FAR_PING_MS, MAX_INPUT_AGE_MS, RESEND_MS } from '../limits';
import type { Peer } from '../peer';
import { playingIds } from '../roster/table';
import type { ToGuest, ToHost } from '../wire/messages';
import { type FramesPacket, type InputsPacket, streamTag } from '../wire/stream-codec';
import type { Timelines } from './timelines';

/** A watcher's prediction stays just ahead of the closed frames, since they have no input of their own to show. */
const WATCHER_LEAD_TICKS = 2;

type RunMessage = Extract<ToGuest<GameTypes>, { type: 'load' | 'snapshot' | 'desyncState' }>;

/** The connection to the host. */
export interface Uplink<G extends GameTypes> {
  nonce: number;
  link: LinkMonitor;
  send: (message: ToHost<G>) => void;
  stream: (tag: number, packet: InputsPacket<G>) => void;
}

interface Load {
  id: number;
  runId: number;
  stage: 'building' | 'receiving' | 'active' | 'desynced';
}

/** Puts back the places that the host left out of the next frame. */
function withOwnInputs<G extends GameTypes>(
  others: FrameInputs<G>,
  own: number[],
  { pending }: Timelines<G>,
): FrameInputs<G> {
  return own.reduce((inputs, place, localIndex) => inputs.toSpliced(place, 0, at(at(pending, 0), localIndex)), others);
}

/** A run as a guest follows it over one connection: loading it, sending inputs, and stepping the closed frames. */
export class GuestLockstep<G extends GameTypes> {
  private load: Load | null = null;
  /** The last tick up to which the host needs none of our inputs. */
  private inputAck = 0;
  private owesAck = false;
  /** The first check that differed, until the host has sent its side of it. */
  private mismatch: { runId: number; frame: number; state: Uint8Array } | null = null;
  private readonly repeats = new Throttle();
  private readonly stream = new Throttle();

  constructor(
    private readonly peer: Peer<G>,
    private readonly uplink: Uplink<G>,
  ) {}

  /** The tag on the newest load's stream packets. */
  get tag(): number | null {
    return this.load && streamTag(this.uplink.nonce, this.load.id);
  }

  /** Returns false for a message that belongs to another run, another load, or another stage of this one. */
  receiveMessage(message: RunMessage): boolean {
    if (message.type === 'desyncState') return message.frame === this.mismatch?.frame && this.report(message.state);
    if (message.type === 'load') return this.receiveLoad(message.load, message.run);
    const load = this.currentLoad;
    if (load?.id !== message.load || message.snapshot.run !== load.runId) return false;
    // A new host does not wait to be asked by someone who has built the run already.
    if (load.stage !== 'receiving' && !(load.stage === 'building' && this.peer.hasBuilt(load.runId))) return false;
    const state = this.peer.config.simulation.restore(message.snapshot.state);
    if (state === null) return false;
    this.report(null);
    const { tick } = message.snapshot;
    this.steer(this.peer.resume(load.runId, state, tick), tick + message.lead, false);
    [load.stage, this.inputAck] = ['active', tick];
    this.uplink.send({ type: 'loaded', load: load.id });
    this.stream.hurry();
    return true;
  }

  receiveFrames({ ack, clock, first, omitted, frames }: FramesPacket<G>): boolean {
    const load = this.currentLoad;
    const timelines = this.peer.currentTimelines;
    if (!timelines || load?.stage !== 'active' || first > timelines.tick + 1) return false;
    const last = first + frames.length - 1;
    const own = omitted > 0 && frames.length > 0 ? this.peer.places : [];
    if (frames.length > 0 && omitted > 0 && (last > timelines.clock || own.length !== omitted)) return false;
    this.inputAck = Math.max(this.inputAck, ack);
    this.owesAck ||= frames.length > 0;
    const newest = last >= timelines.tick;
    for (const frame of frames.slice(timelines.tick + 1 - first)) {
      if (timelines.confirm(withOwnInputs(frame.inputs, own, timelines)) === frame.hash) continue;
      this.noteMismatch(load, timelines);
      break;
    }
    if (newest) this.steer(timelines, clock, playingIds(this.peer.table).includes(this.peer.me));
    if (timelines.stalled && frames.length > 0) this.stream.hurry();
    return true;
  }

  update(elapsedMs: number): void {
    const { peer } = this;
    const { table, currentTimelines: timelines } = peer;
    const load = this.currentLoad;
    if (load?.stage === 'building' && peer.hasBuilt(load.runId)) {
      load.stage = 'receiving';
      this.uplink.send({ type: 'snapshotRequest', load: load.id });
    }
    if (load?.stage === 'desynced' && this.mismatch && this.repeats.due(peer.nowMs, RESEND_MS)) {
      this.uplink.send({ type: 'desync', load: load.id, frame: this.mismatch.frame, state: this.mismatch.state });
    }
    if (!timelines || !table?.run?.started) return;
    const [{ places }, before] = [peer, timelines.pending.length];
    timelines.advance(elapsedMs, places);
    if (hasPress(timelines.pending.slice(before).flat(), peer.game.input)) this.stream.hurry();
    if (load?.stage === 'active') this.sendInputs(load, timelines, places.length > 0);
  }

  private get currentLoad(): Load | null {
    return this.load?.runId === this.peer.table?.run?.id ? this.load : null;
  }

  /** The host announces a load until it is done, so each repeat is answered with whichever step may have been lost. */
  private receiveLoad(id: number, runId: number): boolean {
    if (runId !== this.peer.table?.run?.id || id < (this.load?.id ?? 0)) return false;
    if (id !== this.load?.id) this.load = { id, runId, stage: 'building' };
    else if (this.load.stage === 'receiving') this.uplink.send({ type: 'snapshotRequest', load: id });
    else if (this.load.stage === 'active') this.uplink.send({ type: 'loaded', load: id });
    return true;
  }

  /** Aims the clock at where the host's is now, half a ping after it read `hostClock`, or ahead of that. */
  private steer(timelines: Timelines<G>, hostClock: number, playing: boolean): void {
    const { peer } = this;
    const oneWayMs = (this.uplink.link.pingMs ?? 0) / 2;
    const target = hostClock + peer.ticksIn(oneWayMs + this.headStartMs(oneWayMs));
    timelines.steerToward(peer.places.length === 0 ? timelines.tick + WATCHER_LEAD_TICKS : target, playing);
  }

  /**
   * A guest who is much further away than another runs ahead of the table by the difference. Its inputs then reach the
   * host with theirs, so frames close on time, and it alone sees things late.
   */
  private headStartMs(oneWayMs: number): number {
    const { table, pings, me } = this.peer;
    const others = playingIds(table).flatMap((id) => (id === me ? [] : (pings.get(id) ?? [])));
    const extraMs = oneWayMs - Math.min(...others) / 2;
    return 2 * extraMs < FAR_PING_MS ? 0 : clamp(MAX_INPUT_AGE_MS - oneWayMs, 0, extraMs);
  }

  private sendInputs(load: Load, { tick, pending, isOver }: Timelines<G>, plays: boolean): void {
    const { nowMs } = this.peer;
    const share = this.owesAck ? ANSWER_SHARES.soonest : ANSWER_SHARES.latest;
    const streamMs = share * this.peer.streamMsAt(this.uplink.link.pingMs);
    const skipped = Math.min(pending.length, Math.max(0, this.inputAck - tick));
    const inputs = !plays || isOver ? [] : pending.slice(skipped);
    if ((inputs.length === 0 && !this.owesAck) || !this.stream.due(nowMs, streamMs)) return;
    this.owesAck = false;
    this.uplink.link.noteStream(nowMs);
    this.uplink.stream(streamTag(this.uplink.nonce, load.id), { ack: tick, first: tick + skipped + 1, inputs });
  }

  /** Nothing more is stepped until a snapshot has repaired the state. */
  private noteMismatch(load: Load, timelines: Timelines<G>): void {
    const { peer } = this;
    const frame = peer.config.simulation.frame(timelines.confirmed);
    load.stage = 'desynced';
    this.mismatch = { runId: load.runId, frame, state: timelines.snapshot().state };
    this.repeats.hurry();
    peer.emit({ type: 'desyncFound', id: peer.me, frame });
  }

  private report(hostState: Uint8Array | null): boolean {
    if (!this.mismatch) return false;
    const { runId, frame, state: guestState } = this.mismatch;
    this.peer.emit({ type: 'desyncReport', desync: { runId, frame, guest: this.peer.me, guestState, hostState } });
    this.mismatch = null;
    return true;
  }
}
