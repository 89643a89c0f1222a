import type { DeliveryId } from '@shared/game/content/pitchers';
import { blend, bothHands, idle, type Pose, REST } from './poses';

// The pitcher wears the glove on the grip hand, and throws with the free one.

const SET: Pose = { ...REST, ...bothHands(-0.1, -0.25, 0.85), batTurn: 0, batLift: 1.4 };
const REARED: Pose = { ...SET, stretch: 1.14, twist: 1, lean: -0.3, rightLeg: -1.6, freeX: 1, freeY: 0.9, freeZ: -0.6 };
const THROWN: Pose = {
  ...SET,
  stretch: 0.9,
  twist: -0.6,
  lean: 0.5,
  leftLeg: 0.9,
  gripX: -0.9,
  freeY: 0.3,
  freeZ: 1.3,
};

/** The shares of a wind-up at which it reaches its top, and at which the arm comes through. */
export const WINDUP = { top: 0.6, throw: 0.8 };

/** The top of each wind-up. They differ in outline from the plate, which is the tell to see. */
const TOPS: Record<DeliveryId, (seconds: number) => Pose> = {
  fastball: () => REARED,
  heater: (seconds) => ({
    ...SET,
    stretch: 0.86,
    straddle: 0.6,
    gripX: -1,
    freeX: 1.2 + Math.cos(seconds * 24) * 0.8,
    freeY: 0.5 + Math.sin(seconds * 24) * 1.2,
    freeZ: 0.5,
  }),
  changeup: () => ({
    ...SET,
    stretch: 1.25,
    headNod: -0.3,
    gripX: -1.2,
    gripY: 1.75,
    gripZ: 0.4,
    freeX: 1.2,
    freeY: 1.75,
    freeZ: 0.4,
  }),
  curve: () => ({ ...SET, roll: -0.55, straddle: 0.45, gripX: -0.9, gripY: 0.5, freeX: 1.9, freeY: 0.3, freeZ: 0 }),
  knuckle(seconds) {
    const flap = Math.sin(seconds * 22) * 0.7;
    return {
      ...SET,
      hopFt: 1.5,
      roll: Math.sin(seconds * 11) * 0.25,
      gripX: -1.5,
      gripY: flap,
      gripZ: 0,
      freeX: 1.5,
      freeY: flap,
      freeZ: 0,
    };
  },
  stutter: () => ({
    ...REARED,
    twist: 0.3,
    roll: 0.2,
    straddle: 0.75,
    rightLeg: -2.3,
    gripX: -1.4,
    gripY: 0.2,
    freeY: 1.4,
  }),
};

/** `share` is 0 at the start of the wind-up and 1 at the release; the follow-through lasts until 2. */
export function pitching(delivery: DeliveryId, seconds: number, share: number): Pose {
  const [set, top] = [{ ...SET, stretch: idle(seconds).stretch }, TOPS[delivery](seconds)];
  if (share < WINDUP.throw) return blend(set, top, (share / WINDUP.top) * 1.6);
  return share < 1.4 ? blend(top, THROWN, (share - WINDUP.throw) / 0.15) : blend(THROWN, set, (share - 1.4) / 0.6);
}
