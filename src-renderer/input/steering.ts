import { bearing, clamp, distance, HOME, type Point } from '@shared/core/geometry';
import { reachFtOf } from '@shared/game/abilities';
import type { Stick } from '@shared/game/input';
import { isLiningUp } from '@shared/game/relay';
import { type GameState, playerAt } from '@shared/game/state';
import { MAX_AIM_DEG } from '@shared/game/tuning';
import type { Held } from './device';

export const AT_REST: Stick = HOME;
/** Keys start slowly, for fine aim, and speed up while held. In full sticks a second. */
const KEY_AIM = { slow: 0.45, fast: 1.8, rampSeconds: 0.4 };
const POINTER_FRESH_MS = 1500;
/** A player who runs to the pointer slows over this last stretch, and so does not overshoot. */
const ARRIVAL_FT = { stop: 2, slow: 8 };
/** How much farther an axis must be pushed to count as a new direction, in full sticks. */
const NEW_PUSH = 0.5;
const MAX_STEP_SECONDS = 0.1;

/** How points of the viewport lie on the field. */
export interface Lens {
  /** The spot under a point, or null if that is sky. */
  fieldAt: (point: Point) => Point | null;
  /** The bearing, as seen from behind the plate, of a point this far across the viewport. */
  bearingAt: (across: number) => number;
}

export function isAtRest({ x, y }: Stick): boolean {
  return x === 0 && y === 0;
}

function toward(from: Point, to: Point, strength: number): Stick {
  const radians = (bearing(from, to) * Math.PI) / 180;
  return { x: Math.sin(radians) * strength, y: Math.cos(radians) * strength };
}

/** Turns what a player holds into the stick that the rules expect of their job. */
export class Steering {
  private aim = 0;
  private aimHeldSeconds = 0;
  private aimedAtMs = -Infinity;
  private lastMs = 0;
  /** The direction that carried the player into the ring. It does not aim the relay until it changes. */
  private runningIn: Stick | null = null;

  constructor(private readonly lens: Lens) {}

  stickFor(state: GameState, place: number, held: Held, nowMs: number): Stick {
    const elapsedSeconds = clamp((nowMs - this.lastMs) / 1000, 0, MAX_STEP_SECONDS);
    this.lastMs = nowMs;
    if (place === state.pitch.batter) return this.aimAtBat(held, elapsedSeconds);
    const { leg } = state.pitch;
    if (leg && isLiningUp(state, place)) return this.aimRelay(leg.to, reachFtOf(playerAt(state, place)), held, nowMs);
    this.runningIn = held.direction;
    const spot = held.pointer?.running && isAtRest(held.direction) ? this.lens.fieldAt(held.pointer.at) : null;
    if (!spot) return held.direction;
    const player = playerAt(state, place);
    const feet = distance(player, spot);
    return feet < ARRIVAL_FT.stop ? AT_REST : toward(player, spot, Math.min(1, feet / ARRIVAL_FT.slow));
  }

  private aimAtBat({ direction, pointer }: Held, elapsedSeconds: number): Stick {
    if (pointer && pointer.movedAtMs > this.aimedAtMs) {
      this.aimedAtMs = pointer.movedAtMs;
      this.aim = this.lens.bearingAt(pointer.at.x) / MAX_AIM_DEG;
    }
    this.aimHeldSeconds = direction.x === 0 ? 0 : this.aimHeldSeconds + elapsedSeconds;
    const ramp = Math.min(1, this.aimHeldSeconds / KEY_AIM.rampSeconds);
    const speed = KEY_AIM.slow + (KEY_AIM.fast - KEY_AIM.slow) * ramp;
    this.aim = clamp(this.aim + direction.x * speed * elapsedSeconds, -1, 1);
    return { x: this.aim, y: 0 };
  }

  private aimRelay(ring: Point, reachFt: number, { direction, pointer }: Held, nowMs: number): Stick {
    const { runningIn } = this;
    // Letting go of one key of a diagonal is not a new direction, and nor is a thumb's wobble.
    const pressed = (axis: 'x' | 'y'): boolean =>
      (direction[axis] - (runningIn?.[axis] ?? 0)) * Math.sign(direction[axis]) > NEW_PUSH;
    if (isAtRest(direction) || pressed('x') || pressed('y')) this.runningIn = null;
    if (!this.runningIn && !isAtRest(direction)) return direction;
    const spot = pointer && nowMs - pointer.movedAtMs < POINTER_FRESH_MS ? this.lens.fieldAt(pointer.at) : null;
    // A pointer still on the ring has only led the player there.
    return spot && distance(ring, spot) > reachFt * 2 ? toward(ring, spot, 1) : AT_REST;
  }
}
