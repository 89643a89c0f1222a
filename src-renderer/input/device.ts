import type { Payload } from '@shared/bridge/contract';
import type { Point } from '@shared/core/geometry';
import type { Stick } from '@shared/game/input';

/** The buttons that the rules take with the moment of their press. */
export type TimedButton = Payload<'press'>['action'];
export type Button = TimedButton | 'ping' | 'call';

/** What a device is holding just now. */
export interface Held {
  /** Keys or a thumbstick; up is +y. */
  direction: Stick;
  /** `at` is in the viewport, whose axes run from −1 to 1, with up as +y. */
  pointer: { at: Point; movedAtMs: number; running: boolean } | null;
  pinging?: boolean;
  calling?: boolean;
}

export interface DeviceListener {
  /** `timeMs` is when the button went down, on the clock of `performance.now()`. */
  press: (button: Button, timeMs: number) => void;
  /** A key that names a hot spot by its index, or null for the key that clears the plan. */
  nameSpot: (spot: number | null) => void;
  /** What is held has changed. A device that can only be polled need not call this. */
  change: () => void;
}

/** Something to play with. */
export interface Device {
  /** Returns the function that stops listening. */
  listen: (listener: DeviceListener) => () => void;
  read: () => Held;
  /** Forgets all that is held, until it is pressed again. */
  release: () => void;
}
