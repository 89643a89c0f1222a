import type { Call } from '@shared/bridge/chat';
import { distance, type Point } from '@shared/core/geometry';
import type { Held } from './device';
import type { Heading } from './spatial';

export const WHEEL = { up: 'goDeep', down: 'comeIn', left: 'bankIt', right: 'rideIt' } as const satisfies Record<
  Heading,
  Call
>;
/** The most urgent call is the one that a bare tap makes. */
export const HUB_CALL: Call = 'mine';

/** In full sticks, and in half viewports. */
const LEAST_PUSH = { stick: 0.6, pointer: 0.06 };

function headingOf({ x, y }: Point): Heading {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}

/** Lasts while the call button is held. The last push stands, since a thumb lets go of the stick first. */
export class CallWheel {
  call = HUB_CALL;
  /** The way that the player was already running, which chooses nothing until it changes. */
  private running: Heading | null;
  private readonly pointerFrom: Point | undefined;

  constructor({ direction, pointer }: Held) {
    this.running = Math.hypot(direction.x, direction.y) > 0 ? headingOf(direction) : null;
    this.pointerFrom = pointer?.at;
  }

  /** Whether the stick still moves the player: a tap on the run must not stop them. */
  get letsRun(): boolean {
    return this.running !== null;
  }

  steer({ direction, pointer }: Held): void {
    const pushed = Math.hypot(direction.x, direction.y) >= LEAST_PUSH.stick ? headingOf(direction) : null;
    if (pushed !== this.running) this.running = null;
    if (pushed && !this.running) this.call = WHEEL[pushed];
    const from = this.pointerFrom;
    if (!pushed && pointer && from && distance(from, pointer.at) >= LEAST_PUSH.pointer)
      this.call = WHEEL[headingOf({ x: pointer.at.x - from.x, y: pointer.at.y - from.y })];
  }
}
