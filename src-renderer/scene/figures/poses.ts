import { clamp, lerp } from '@shared/core/geometry';

/**
 * A right-hander facing +z, whose left is +x. Angles are in radians. Hands are measured from between the shoulders,
 * in arm's reaches, so one pose fits every build.
 */
export const REST = {
  hopFt: 0,
  stretch: 1,
  twist: 0,
  lean: 0,
  /** The whole body's tilt to the side. */
  roll: 0,
  headTurn: 0,
  headNod: 0,
  leftLeg: 0,
  rightLeg: 0,
  straddle: 0.06,
  gripX: -0.95,
  gripY: -0.25,
  gripZ: 0.45,
  freeX: 0.95,
  freeY: -0.6,
  freeZ: 0.1,
  batTurn: -2.2,
  batLift: 1.05,
  /** How far the eyes are open. */
  eyes: 1,
  /** The brows, from −1 for fierce to 1 for worried. */
  worry: 0,
  /** From −1 for a frown. */
  smile: 0.8,
  /** How far the mouth is open. */
  gape: 0,
};

export type Pose = typeof REST;
const JOINTS = Object.keys(REST) as (keyof Pose)[];

export function blend(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...from };
  for (const joint of JOINTS) pose[joint] = lerp(from[joint], to[joint], clamp(share, 0, 1));
  return pose;
}

/** Up and down again as `share` runs from 0 to 1. */
export function arch(share: number): number {
  return share > 0 && share < 1 ? 4 * share * (1 - share) : 0;
}

export function bothHands(x: number, y: number, z: number): Partial<Pose> {
  return { gripX: x, gripY: y, gripZ: z, freeX: x + 0.08, freeY: y - 0.2, freeZ: z + 0.08 };
}

export function idle(seconds: number): Pose {
  const breath = Math.sin(seconds * 2.6);
  return {
    ...REST,
    stretch: 1 + breath * 0.022,
    twist: Math.sin(seconds * 0.9) * 0.1,
    headTurn: Math.sin(seconds * 0.6) * 0.22,
    batLift: REST.batLift + breath * 0.06,
  };
}

export function running(seconds: number): Pose {
  const beat = Math.sin(seconds * 15);
  return {
    ...REST,
    hopFt: Math.abs(beat) * 0.55,
    stretch: 0.95 + Math.abs(beat) * 0.13,
    lean: 0.28,
    twist: beat * 0.25,
    leftLeg: beat * 1.1,
    rightLeg: -beat * 1.1,
    freeY: -0.3,
    freeZ: beat * 0.8,
    batTurn: -2.7,
    batLift: 0.7,
    worry: -0.4,
    gape: 0.5,
  };
}

/** `coil` runs from 0, waggling the bat, to 1, about to let go. */
export function stance(seconds: number, coil: number): Pose {
  const waggle = Math.sin(seconds * 5) * (1 - coil);
  return {
    ...REST,
    ...bothHands(-0.7, 0.05, 0.7),
    stretch: 0.97 + waggle * 0.015 - coil * 0.06,
    twist: -0.15 - coil * 0.4,
    lean: 0.1,
    headTurn: 0.75,
    straddle: 0.3,
    leftLeg: -coil * 0.45,
    batTurn: -1.5 + waggle * 0.25,
    batLift: 1.05 + waggle * 0.1 - coil * 0.2,
    eyes: 0.9 - coil * 0.3,
    worry: -0.4 - coil * 0.6,
    smile: 0.3,
  };
}

const CONTACT: Pose = {
  ...REST,
  ...bothHands(0, -0.3, 1),
  stretch: 0.88,
  twist: 0.15,
  lean: 0.15,
  headTurn: 0.3,
  straddle: 0.42,
  batTurn: 0,
  batLift: -0.08,
  eyes: 0.3,
  worry: -1,
  gape: 0.8,
};
const FINISH: Pose = {
  ...CONTACT,
  ...bothHands(0.6, 0.15, 0.75),
  stretch: 1.1,
  twist: 1.7,
  lean: -0.15,
  headTurn: 1.4,
  headNod: -0.3,
  rightLeg: 0.5,
  batTurn: 1.6,
  batLift: 0.7,
  eyes: 1.2,
  worry: -0.3,
};

/** The bat is at the ball almost on the press, since that is the moment that the rules judge. */
export const SWING_SECONDS = { contact: 0.04, finish: 0.17, done: 0.55 };

export function swinging(ageSeconds: number): Pose {
  const { contact, finish } = SWING_SECONDS;
  if (ageSeconds < contact) return blend(stance(0, 1), CONTACT, ageSeconds / contact);
  return blend(CONTACT, FINISH, (ageSeconds - contact) / (finish - contact));
}

export function celebrating(seconds: number): Pose {
  const jump = Math.abs(Math.sin(seconds * 5.5));
  const wave = Math.sin(seconds * 11) * 0.15;
  return {
    ...REST,
    hopFt: jump * 1.3,
    stretch: 0.84 + jump * 0.28,
    headNod: -0.2,
    straddle: jump * 0.45,
    gripX: -1.05,
    gripY: 0.7 + wave,
    gripZ: 0.25,
    freeX: 1.05,
    freeY: 0.7 - wave,
    freeZ: 0.25,
    batTurn: -1.5,
    batLift: 1.35 + wave,
    eyes: 0.3,
    worry: 0.3,
    gape: 0.8 + jump * 0.4,
  };
}

export function slumping(seconds: number): Pose {
  return {
    ...REST,
    stretch: 0.92 + Math.sin(seconds * 1.5) * 0.015,
    lean: 0.25,
    headNod: 0.3,
    headTurn: Math.sin(seconds * 2) * 0.25,
    gripY: -0.7,
    freeY: -0.8,
    freeZ: 0.4,
    batTurn: -0.7,
    batLift: -0.45,
    eyes: 0.6,
    worry: 1,
    smile: -0.8,
  };
}

/** Thrown through the air by a geyser, as `share` runs from 0 to 1. */
export function flung(share: number): Pose {
  const flail = Math.sin(share * 24);
  return {
    ...celebrating(share),
    hopFt: arch(share) * 10,
    stretch: 1.1,
    roll: flail * 0.3,
    leftLeg: flail,
    rightLeg: -flail,
    eyes: 1.4,
    worry: 1,
  };
}

/** Open-mouthed, at a ball overhead. */
export function gazing(seconds: number): Pose {
  return { ...idle(seconds), headNod: -0.45, lean: -0.1, eyes: 1.3, worry: 0.5, gape: 0.7 };
}

/** Down on the seat of their trousers, with the head going round. */
export function dazed(seconds: number): Pose {
  return {
    ...REST,
    hopFt: -0.9,
    lean: -0.3,
    roll: Math.sin(seconds * 9) * 0.14,
    headTurn: Math.cos(seconds * 9) * 0.45,
    headNod: Math.sin(seconds * 9) * 0.2,
    leftLeg: -1.4,
    rightLeg: -1.4,
    straddle: 0.5,
    gripX: -1.2,
    gripY: -0.7,
    freeX: 1.2,
    freeY: -0.7,
    batTurn: -1.4,
    batLift: 0.1,
    eyes: 1.35,
    worry: 1,
    gape: 0.6,
  };
}
