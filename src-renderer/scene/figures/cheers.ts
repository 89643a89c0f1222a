import { arch, celebrating, type Pose, REST } from './poses';
import type { Rack } from './wardrobe';

export interface Cheer {
  /** `share` runs from 0 to 1 over the cheer. */
  pose: (share: number, seconds: number) => Pose;
  /** Whole turns on the spot, and head over heels. */
  spins: number;
  flips: number;
}

const ARMS_OUT: Pose = {
  ...REST,
  gripX: -1.4,
  gripY: 0.15,
  gripZ: 0,
  freeX: 1.4,
  freeY: 0.15,
  freeZ: 0,
  batTurn: -1.5,
  batLift: 0.4,
  eyes: 0.3,
  gape: 0.9,
};

export const CHEERS: Rack<'cheer', Cheer> = {
  'cheer.wave': { pose: (_share, seconds) => celebrating(seconds), spins: 0, flips: 0 },
  'cheer.spin': {
    pose: (share) => ({ ...ARMS_OUT, hopFt: arch(share) * 0.6, stretch: 1.08, leftLeg: 0.9 }),
    spins: 3,
    flips: 0,
  },
  'cheer.flip': {
    pose: (share) => ({
      ...ARMS_OUT,
      hopFt: arch(share) * 3.6,
      stretch: 0.9,
      leftLeg: -arch(share) * 1.3,
      rightLeg: -arch(share) * 1.3,
    }),
    spins: 0,
    flips: 1,
  },
  'cheer.bow': {
    pose: (share) => ({
      ...ARMS_OUT,
      lean: Math.min(1, arch(share) * 1.6) * 0.7,
      headNod: 0.2,
      rightLeg: 0.45,
      freeX: 0,
      freeY: -0.45,
      freeZ: 0.7,
    }),
    spins: 0,
    flips: 0,
  },
};
