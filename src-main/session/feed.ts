import { Cadence } from '@shared/core/cadence';
import { type Input, MAX_LEAD_FRAMES } from '@shared/game/input';
import type { ClosedFrame, InputsPacket } from './stream-codec';
import type { Stage } from './table';

/** The host's record of one connection's part in a run: how far it has loaded, and the inputs that it has sent. */
export class Feed {
  load = 0;
  stage: Exclude<Stage, 'admitted'> = 'building';
  /** The last tick that the guest has confirmed; null until it has been sent a snapshot. */
  ack: number | null = null;
  /** The newest tick that it has played since its bot last took over. */
  freshTick = -Infinity;
  /** It has sent something since it was last answered. */
  owedReply = false;
  readonly announcements = new Cadence();
  readonly snapshots = new Cadence();
  readonly stream = new Cadence();
  private newestTick = 0;
  private readonly inputs = new Map<number, Input>();
  /** What the guest has sent in this load and has yet to confirm, and so still holds. */
  private readonly remembered = new Map<number, Input>();

  beginLoad(load: number): void {
    [this.load, this.stage, this.ack] = [load, 'building', null];
    this.remembered.clear();
    this.announcements.hurry();
    this.snapshots.hurry();
  }

  /** Returns false if the packet comes before the snapshot, or speaks of ticks that cannot have happened. */
  take({ ack, first, inputs }: InputsPacket, closedTick: number): boolean {
    const last = first + inputs.length - 1;
    if (this.ack === null) return false;
    if (ack > closedTick || (inputs.length > 0 && last > ack + MAX_LEAD_FRAMES)) return false;
    this.ack = Math.max(this.ack, ack);
    this.owedReply ||= inputs.length > 0;
    if (inputs.length > 0 && last > this.newestTick) this.freshTick = this.newestTick = last;
    inputs.forEach((input, index) => {
      if (first + index > closedTick && !this.inputs.has(first + index)) this.inputs.set(first + index, input);
      this.remembered.set(first + index, input);
    });
    for (const tick of this.remembered.keys()) if (tick <= this.ack) this.remembered.delete(tick);
    return true;
  }

  /** Whether a place played just what this guest sent, in each of these frames. */
  sentAll(place: number, first: number, frames: readonly ClosedFrame[]): boolean {
    return frames.every(({ inputs }, index) => inputs[place] === this.remembered.get(first + index));
  }

  inputAt(tick: number): Input | undefined {
    return this.inputs.get(tick);
  }

  forget(tick: number): void {
    this.inputs.delete(tick);
  }

  /** The last tick up to which nothing more is needed from this guest. */
  heldThrough(closedTick: number): number {
    let tick = closedTick;
    while (this.inputs.has(tick + 1)) tick++;
    return tick;
  }
}
