import type { SpotKind } from '@shared/parks/blueprint';
import type { Triple } from '../kit';

export const FIRING_SECONDS = 1.2;
const POP = { seconds: 0.45, staggerSeconds: 0.08, overshoot: 2.2 };

/** How a spot's moving part differs from its rest, and how far its body is stretched upward. */
export interface FiringPose {
  offset: Triple;
  turn: Triple;
  scale: Triple;
  stretch: number;
}

const REST: FiringPose = { offset: [0, 0, 0], turn: [0, 0, 0], scale: [1, 1, 1], stretch: 0 };

const arc = (share: number): number => 4 * share * (1 - share);
const wobble = (share: number, swings: number): number => -Math.sin(share * swings * 2 * Math.PI) * (1 - share);

/** By the share of the firing that has passed. At 1 each is as it stays for the rest of the pitch. */
const POSES: Record<SpotKind, (share: number) => Partial<FiringPose>> = {
  grill: (share) => ({
    offset: [-22 * share, 44 * arc(share) - 15 * share, -4 * share],
    turn: [share * (1.15 + 2 * Math.PI), 0, 0],
    stretch: 0.2 * wobble(share, 3),
  }),
  'dunk-tank': (share) => {
    const fall = Math.min(1, share * 3.5);
    return { offset: [0, 5 * arc(fall) - 11.5 * fall + 2 * wobble(share, 2), 3 * fall], turn: [-0.3 * fall, 0, 0] };
  },
  'parked-car': (share) => {
    const crush = Math.min(1, share * 8);
    return { scale: [1, 1 - 0.65 * crush, 1], turn: [0, 0, 0.12 * crush], stretch: 0.3 * wobble(share, 5) };
  },
  trampoline: (share) => ({
    offset: [21 * share, 62 * arc(share) - 7 * share, 0],
    turn: [0, 0, -9 * share],
    stretch: 0.8 * wobble(share, 3),
  }),
  'popcorn-cart': (share) => {
    const swell = share < 0.15 ? 1 + share * 6 : Math.max(0.01, 1.9 - (share - 0.15) * 8);
    return { scale: [swell, swell, swell], offset: [0, 30 * share, 0], stretch: 0.25 * wobble(share, 4) };
  },
};

export function firingPose(kind: SpotKind, seconds: number): FiringPose {
  return { ...REST, ...POSES[kind](Math.min(1, seconds / FIRING_SECONDS)) };
}

/** The spots of a deal spring up one after another, each a little past its size. */
export function popScale(index: number, seconds: number): number {
  const left = 1 - Math.min(1, Math.max(0, seconds - index * POP.staggerSeconds) / POP.seconds);
  return 1 - (POP.overshoot + 1) * left ** 3 + POP.overshoot * left ** 2;
}
