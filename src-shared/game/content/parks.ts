import type { Point } from '../../core/geometry';
import type { DifficultyId } from './difficulties';

export interface Air {
  densityKgPerM3: number;
  /** 1 on Earth. */
  gravity: number;
  /** Where the wind blows to: positive y is out toward centre field. */
  windMph: Point;
}

/** Something in the plaza that pays when the last relay lands within its radius. */
export interface Sign extends Point {
  kind: 'cars' | 'water-tower' | 'barge' | 'windmill' | 'wagon' | 'billboard' | 'rover' | 'dish';
  radiusFt: number;
  /** It swings this far to either side, and back again in this many frames. */
  sway?: { feet: number; frames: number };
}

/** For the first `GEYSER.eruptFrames` of each cycle, it flings any of the crew who stand in it. */
export interface Geyser extends Point {
  bearingDeg: number;
  /** Where in the cycle it starts. */
  offsetFrames: number;
}

export interface Park {
  name: string;
  /** Distances are at evenly spaced bearings, from the left-field line (−45°) to the right-field line (45°). */
  wall: { heightFt: number; distancesFt: readonly number[] };
  air: Air;
  /** Each pitch draws a wind between these, on top of the air's own. Positive is out. */
  gustsMph?: readonly [number, number];
  /** The first flight is played this many times as fast. */
  flightSpeed?: number;
  signs: readonly Sign[];
  /** Only one sign in this many is lit, in turn from pitch to pitch. A lit one pays double and a dark one nothing. */
  signsLitInTurn?: number;
  geysers?: readonly Geyser[];
  /** A long home run here, for the Tape Measure. */
  markFt: number;
  /** Scales each difficulty's targets, so that its intended team wins as often here as anywhere. */
  targetScale: Record<DifficultyId, number>;
}

const CALM = { x: 0, y: 0 };

/** In the order that they are unlocked. */
const ALL = {
  sandlot: {
    name: 'Sandlot Commons',
    wall: { heightFt: 10, distancesFt: [330, 348, 366, 382, 390, 382, 366, 348, 330] },
    air: { densityKgPerM3: 1.195, gravity: 1, windMph: CALM },
    signs: [
      { kind: 'cars', x: -205, y: 505, radiusFt: 20 },
      { kind: 'cars', x: 205, y: 505, radiusFt: 20 },
      { kind: 'cars', x: -95, y: 600, radiusFt: 20 },
      { kind: 'cars', x: 115, y: 610, radiusFt: 20 },
      { kind: 'water-tower', x: 5, y: 670, radiusFt: 24 },
    ],
    markFt: 360,
    targetScale: { rookie: 1, pro: 1, legend: 1 },
  },
  harbor: {
    name: 'Harbor Yard',
    wall: { heightFt: 8, distancesFt: [315, 331, 346, 359, 365, 359, 346, 331, 315] },
    air: { densityKgPerM3: 1.218, gravity: 1, windMph: CALM },
    gustsMph: [-5, 10],
    signs: [
      { kind: 'barge', x: -170, y: 590, radiusFt: 28, sway: { feet: 60, frames: 1140 } },
      { kind: 'barge', x: 170, y: 600, radiusFt: 28, sway: { feet: 60, frames: 900 } },
      { kind: 'barge', x: 0, y: 668, radiusFt: 30, sway: { feet: 110, frames: 1500 } },
    ],
    markFt: 365,
    targetScale: { rookie: 1.09, pro: 1.29, legend: 1.18 },
  },
  mesa: {
    name: 'Mile-High Mesa',
    wall: { heightFt: 10, distancesFt: [355, 374, 392, 407, 415, 407, 392, 374, 355] },
    air: { densityKgPerM3: 0.984, gravity: 1, windMph: CALM },
    signs: [
      { kind: 'wagon', x: -215, y: 545, radiusFt: 20 },
      { kind: 'wagon', x: 220, y: 540, radiusFt: 20 },
      { kind: 'wagon', x: 110, y: 650, radiusFt: 20 },
      { kind: 'windmill', x: -105, y: 645, radiusFt: 22 },
      { kind: 'windmill', x: 0, y: 705, radiusFt: 24 },
    ],
    geysers: [
      { x: -115, y: 480, bearingDeg: 55, offsetFrames: 0 },
      { x: 115, y: 485, bearingDeg: -55, offsetFrames: 150 },
      { x: -10, y: 560, bearingDeg: 180, offsetFrames: 75 },
      { x: -165, y: 590, bearingDeg: 120, offsetFrames: 225 },
      { x: 170, y: 595, bearingDeg: -120, offsetFrames: 40 },
    ],
    markFt: 390,
    targetScale: { rookie: 0.97, pro: 1.02, legend: 1 },
  },
  neon: {
    name: 'Neon Rooftops',
    wall: { heightFt: 30, distancesFt: [310, 326, 341, 354, 360, 354, 341, 326, 310] },
    air: { densityKgPerM3: 1.169, gravity: 1, windMph: CALM },
    signs: [
      { kind: 'billboard', x: -210, y: 520, radiusFt: 24 },
      { kind: 'billboard', x: -125, y: 600, radiusFt: 24 },
      { kind: 'billboard', x: -45, y: 665, radiusFt: 24 },
      { kind: 'billboard', x: 45, y: 665, radiusFt: 24 },
      { kind: 'billboard', x: 125, y: 600, radiusFt: 24 },
      { kind: 'billboard', x: 210, y: 520, radiusFt: 24 },
    ],
    signsLitInTurn: 3,
    markFt: 365,
    targetScale: { rookie: 1.04, pro: 1.07, legend: 1.1 },
  },
  moon: {
    name: 'Moon Dome',
    wall: { heightFt: 12, distancesFt: [500, 526, 550, 570, 580, 570, 550, 526, 500] },
    air: { densityKgPerM3: 0.8, gravity: 0.6, windMph: CALM },
    flightSpeed: 1.5,
    signs: [
      { kind: 'rover', x: -240, y: 775, radiusFt: 22 },
      { kind: 'rover', x: 240, y: 775, radiusFt: 22 },
      { kind: 'rover', x: -115, y: 862, radiusFt: 22 },
      { kind: 'rover', x: 120, y: 868, radiusFt: 22 },
      { kind: 'dish', x: 0, y: 918, radiusFt: 28 },
    ],
    markFt: 612,
    targetScale: { rookie: 1.25, pro: 1.44, legend: 1.47 },
  },
} satisfies Record<string, Park>;

export type ParkId = keyof typeof ALL;
export const PARKS: Record<ParkId, Park> = ALL;
export const PARK_IDS = Object.keys(PARKS) as ParkId[];
