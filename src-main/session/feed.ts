import { Cadence } from '@shared/core/cadence';
import { type Input, MAX_LEAD_FRAMES } from '@shared/game/input';
import type { InputsPacket } from './stream-codec';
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

  beginLoad(load: number): void {
    [this.load, this.stage, this.ack] = [load, 'building', null];
    this.announcements.hurry();
    this.snapshots.hurry();
  }

  /** Returns false if the packet is for another load, or speaks of ticks that cannot have happened. */
  take({ load, ack, first, inputs }: InputsPacket, closedTick: number): boolean {
    const last = first + inputs.length - 1;
    if (this.ack === null || load !== this.load % 256) return false;
    if (ack > closedTick || (inputs.length > 0 && last > closedTick + MAX_LEAD_FRAMES)) return false;
    this.ack = Math.max(this.ack, ack);
    this.owedReply ||= inputs.length > 0;
    if (inputs.length > 0 && last > this.newestTick) this.freshTick = this.newestTick = last;
    inputs.forEach((input, index) => {
      if (first + index > closedTick && !this.inputs.has(first + index)) this.inputs.set(first + index, input);
    });
    return true;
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
