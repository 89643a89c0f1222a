import { Throttle } from '@shared/core/throttle';
import type { GameTypes } from '../game';
import type { Stage } from '../roster/table';
import type { ClosedFrame, InputsPacket } from '../wire/stream-codec';

/** The host's record of one connection's part in a run: how far it has loaded, and the inputs that it has sent. */
export class InputQueue<G extends GameTypes> {
  load = 0;
  stage: Exclude<Stage, 'admitted'> = 'building';
  /** The last tick that the guest has confirmed; null until it has been sent a snapshot. */
  ack: number | null = null;
  /** The newest tick that it has played since its bot last took over. */
  freshTick = -Infinity;
  /** It has sent something since it was last answered. */
  owedReply = false;
  readonly announcements = new Throttle();
  readonly snapshots = new Throttle();
  readonly stream = new Throttle();
  private newestTick = 0;
  private readonly inputs = new Map<number, G['input'][]>();
  /** What the guest has sent in this load and has yet to confirm, and so still holds. */
  private readonly remembered = new Map<number, G['input'][]>();

  beginLoad(load: number): void {
    [this.load, this.stage, this.ack] = [load, 'building', null];
    this.remembered.clear();
    this.announcements.hurry();
    this.snapshots.hurry();
  }

  /** Returns false if the packet comes before the snapshot, or names ticks that cannot have happened. */
  receive({ ack, first, inputs }: InputsPacket<G>, closedTick: number, maxLeadTicks: number): boolean {
    const last = first + inputs.length - 1;
    if (this.ack === null) return false;
    if (ack > closedTick || (inputs.length > 0 && last > ack + maxLeadTicks)) return false;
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

  /** Whether these places played just what this guest sent, in each of these frames. */
  sentAll(places: number[], first: number, frames: readonly ClosedFrame<G>[]): boolean {
    return frames.every(({ inputs }, index) => {
      const sent = this.remembered.get(first + index);
      return places.every((place, localIndex) => inputs[place] === sent?.[localIndex]);
    });
  }

  inputsAt(tick: number): G['input'][] | undefined {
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
