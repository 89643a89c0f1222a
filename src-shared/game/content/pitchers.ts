export interface Delivery {
  /** Scales the difficulty's fastball flight time. */
  time: number;
  /** How far the ball bows out to the side, and up, on its way. It always arrives over the plate. */
  breakFt: number;
  arcFt: number;
  /** How far it flutters. */
  wobbleFt: number;
  /** The wind-up stops at its top for a number of frames between these. */
  pauseFrames: readonly [number, number];
  /** Scales a computer player's timing error. */
  deception: number;
}

const STRAIGHT: Delivery = { time: 1, breakFt: 0, arcFt: 1.2, wobbleFt: 0, pauseFrames: [0, 0], deception: 1 };

/** The delivery is known from the start of the pitch, so the wind-up can show its tell. */
export const DELIVERIES = {
  fastball: STRAIGHT,
  heater: { ...STRAIGHT, time: 1 / 1.15, arcFt: 0.5, deception: 1.15 },
  changeup: { ...STRAIGHT, time: 1.35, arcFt: 2, deception: 1.2 },
  curve: { ...STRAIGHT, time: 1.2, breakFt: 5, arcFt: 3.5, deception: 1.15 },
  knuckle: { ...STRAIGHT, time: 1.25, wobbleFt: 0.9, deception: 1.15 },
  stutter: { ...STRAIGHT, pauseFrames: [18, 60], deception: 1.15 },
} satisfies Record<string, Delivery>;

export type DeliveryId = keyof typeof DELIVERIES;
export const DELIVERY_IDS = Object.keys(DELIVERIES) as DeliveryId[];

export interface Pitcher {
  /** Which innings they can be drawn for: the first, the ones between, or the fifth. */
  innings: 'opening' | 'middle' | 'closing';
  /** Each pitch is one of these at random. With none, they mix those of the middle pitchers already met. */
  deliveries: readonly DeliveryId[];
}

export const PITCHERS = {
  coach: { innings: 'opening', deliveries: ['fastball'] },
  heater: { innings: 'middle', deliveries: ['heater'] },
  professor: { innings: 'middle', deliveries: ['changeup', 'fastball'] },
  hook: { innings: 'middle', deliveries: ['curve', 'curve', 'fastball'] },
  moth: { innings: 'middle', deliveries: ['knuckle'] },
  stutter: { innings: 'middle', deliveries: ['stutter'] },
  machine: { innings: 'closing', deliveries: [] },
} satisfies Record<string, Pitcher>;

export type PitcherId = keyof typeof PITCHERS;
export const PITCHER_IDS = Object.keys(PITCHERS) as PitcherId[];
