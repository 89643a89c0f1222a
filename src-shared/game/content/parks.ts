import type { Point } from '../../core/geometry';

export interface Air {
  densityKgPerM3: number;
  /** 1 on Earth. */
  gravity: number;
  /** Where the wind blows to: positive y is out toward centre field. */
  windMph: Point;
}

/** Something in the plaza that pays when the last relay lands within its radius. */
export interface Sign extends Point {
  kind: 'cars' | 'water-tower';
  radiusFt: number;
}

export interface Park {
  name: string;
  /** Distances are at evenly spaced bearings, from the left-field line (−45°) to the right-field line (45°). */
  wall: { heightFt: number; distancesFt: readonly number[] };
  air: Air;
  signs: readonly Sign[];
  targetScale: number;
}

export const PARKS = {
  sandlot: {
    name: 'Sandlot Commons',
    wall: { heightFt: 10, distancesFt: [330, 348, 366, 382, 390, 382, 366, 348, 330] },
    air: { densityKgPerM3: 1.195, gravity: 1, windMph: { x: 0, y: 0 } },
    signs: [
      { kind: 'cars', x: -205, y: 505, radiusFt: 20 },
      { kind: 'cars', x: 205, y: 505, radiusFt: 20 },
      { kind: 'cars', x: -95, y: 600, radiusFt: 20 },
      { kind: 'cars', x: 115, y: 610, radiusFt: 20 },
      { kind: 'water-tower', x: 5, y: 670, radiusFt: 24 },
    ],
    targetScale: 1,
  },
} as const satisfies Record<string, Park>;

export type ParkId = keyof typeof PARKS;
export const PARK_IDS = Object.keys(PARKS) as ParkId[];
