import type { Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { SignKind } from '@shared/parks/blueprint';
import { ACCENT, CHALK, INK } from '../colours';
import type { Kit, Triple } from '../kit';
import type { ParkLook } from '../look/parks';
import { steps } from '../park/site';
import { type Model, PAINTS } from './instancer';

export const TIMBER = '#8a5638';
/** As large as three can be within their circle, to be in proportion with the crew. */
const CAR_SCALE = 1.3;
const ON_EDGE: Triple = [Math.PI / 2, 0, 0];

function buildCar(solids: Kit, spot: Point, paint: string): void {
  solids.standing(
    spot,
    0,
    () => {
      solids.add('box', paint, { at: [0, 3.6, 0], size: [10, 4, 21] });
      solids.add('box', '#4a6fa8', { at: [0, 7, -1.5], size: [8.4, 3, 10.5] });
      solids.add('box', paint, { at: [0, 8.8, -1.5], size: [9, 0.9, 11] });
      solids.add('box', CHALK, { at: [0, 2.1, 0], size: [10.2, 1, 22.2] });
      for (const side of [-1, 1]) {
        solids.add('rock', '#fff3b8', { at: [side * 3.3, 4.2, 10.5], size: 2.2, glow: true });
        for (const z of [-6.4, 6.4]) {
          solids.add('bead', INK, { at: [side * 4.8, 2.3, z], size: [5, 2.6, 5], turn: [0, 0, Math.PI / 2] });
        }
      }
    },
    CAR_SCALE,
  );
}

function buildCars(solids: Kit): void {
  PAINTS.forEach((paint, lane) => buildCar(solids, { x: (lane - 1) * 15.5, y: lane === 1 ? -2.5 : lane }, paint));
}

function buildWaterTower(solids: Kit, look: ParkLook): void {
  const [tank, band] = ['#8fd8d2', at(look.seats, 0)];
  for (const [x, z, nextX, nextZ] of [
    [-1, -1, 1, -1],
    [1, -1, 1, 1],
    [1, 1, -1, 1],
    [-1, 1, -1, -1],
  ] as const) {
    solids.strut(CHALK, [x * 15, 0, z * 15], [x * 10, 54, z * 10], 2);
    solids.strut(CHALK, [x * 12.5, 27, z * 12.5], [nextX * 12.5, 27, nextZ * 12.5], 1.2);
    solids.strut(CHALK, [x * 12.5, 27, z * 12.5], [nextX * 10, 52, nextZ * 10], 0.9);
  }
  solids.add('drum', look.steel, { at: [0, 53, 0], size: [42, 2, 42] });
  solids.add('drum', tank, { at: [0, 67, 0], size: [35, 26, 35] });
  solids.add('drum', CHALK, { at: [0, 67, 0], size: [35.8, 8, 35.8] });
  solids.add('cone', band, { at: [0, 87, 0], size: [43, 15, 43] });
  solids.add('rock', ACCENT, { at: [0, 96, 0], size: 4.5, glow: true });
}

export const BARGE = { lengthFt: 56, beamFt: 30, deckFt: 5.7 };

function buildHull(solids: Kit): void {
  const { lengthFt, beamFt, deckFt } = BARGE;
  solids.add('drum', '#27365c', { at: [0, 2, 0], size: [lengthFt - 2, 4, beamFt - 1] });
  solids.add('drum', '#e2513f', { at: [0, 4.6, 0], size: [lengthFt, 1.6, beamFt] });
  solids.add('drum', '#d9b382', { at: [0, deckFt - 0.5, 0], size: [lengthFt - 4, 1, beamFt - 4] });
  for (const x of [-12, 0, 12])
    solids.add('hoop', CHALK, { at: [x, 3.2, beamFt / 2 - Math.abs(x) / 8], size: [5, 14, 5], turn: ON_EDGE });
}

function buildCabin(solids: Kit, x: number, widthFt: number): void {
  solids.add('box', CHALK, { at: [x, 10.5, 0], size: [widthFt, 10, widthFt + 1] });
  solids.add('box', '#4a8fc4', { at: [x, 12.5, 0], size: [widthFt + 0.4, 3, widthFt + 1.4] });
  solids.add('box', '#e2513f', { at: [x, 16, 0], size: [widthFt + 2, 1, widthFt + 3] });
  solids.add('drum', ACCENT, { at: [x + 1, 19.5, 0], size: [4, 7, 4] });
  solids.add('drum', INK, { at: [x + 1, 23, 0], size: [4.3, 1.6, 4.3] });
}

function buildBarge(solids: Kit): void {
  buildHull(solids);
  buildCabin(solids, 14, 11);
  PAINTS.forEach((paint, container) => {
    const [x, y] = container < 2 ? [-13 + container * 12, 9] : [-7, 16];
    solids.add('box', paint, { at: [x, y, 0], size: [11, 7, 14] });
    for (const rib of [-3.4, 0, 3.4]) solids.add('box', paint, { at: [x + rib, y, 0], size: [1, 7.6, 14.8] });
  });
}

/** Its deck is left clear for the objects that ride on it. */
export const EMPTY_BARGE: Model = {
  build: (solids) => {
    buildHull(solids);
    buildCabin(solids, 23, 6);
  },
};

function buildWagon(solids: Kit, look: ParkLook): void {
  solids.add('box', TIMBER, { at: [0, 7.5, 0], size: [26, 5, 12] });
  solids.add('box', at(look.paints, 1), { at: [0, 8, 0], size: [26.4, 1.4, 12.4] });
  solids.add('drum', CHALK, { at: [-1, 13, 0], size: [14, 22, 13], turn: [0, 0, Math.PI / 2] });
  for (const x of [-11.6, -4.6, 2.6, 9.6]) {
    solids.add('drum', '#dcc29c', { at: [x, 13, 0], size: [14.8, 1, 13.8], turn: [0, 0, Math.PI / 2] });
  }
  solids.strut(TIMBER, [12, 6, 0], [21, 1, 0], 1.2);
  for (const x of [-8, 8]) {
    for (const z of [-7, 7]) {
      solids.add('hoop', '#5a3226', { at: [x, 5, z], size: [10.5, 14, 10.5], turn: ON_EDGE });
      for (const spoke of [0, 1, 2])
        solids.add('box', ACCENT, { at: [x, 5, z], size: [9, 0.7, 0.7], turn: [0, 0, spoke * 1.05] });
    }
  }
}

function buildWindmill(solids: Kit, look: ParkLook): void {
  const hubFt = 56;
  for (const [x, z] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const) {
    solids.strut(TIMBER, [x * 11, 0, z * 11], [x * 2, hubFt, z * 2], 1.7);
    for (const y of [14, 28, 42]) {
      const half = 11 - (9 * y) / hubFt;
      solids.strut(TIMBER, [x * half, y, z * half], [-z * half, y, x * half], 1.1);
    }
  }
  steps(0, Math.PI * 2, Math.PI / 6).forEach((angle, blade) => {
    const spot: Triple = [-Math.sin(angle) * 11, hubFt + Math.cos(angle) * 11, 5];
    solids.add('taper', blade % 2 ? CHALK : at(look.paints, 1), {
      at: spot,
      size: [7, 15, 0.8],
      turn: [0, 0, angle + Math.PI],
    });
  });
  solids.add('bead', at(look.paints, 0), { at: [0, hubFt, 6], size: 8 });
  solids.add('drum', look.steel, { at: [8, 2, 11], size: [13, 4, 13] });
  solids.add('drum', '#5fd6dc', { at: [8, 2.3, 11], size: [11, 4, 11] });
}

const BOARD = { widthFt: 40, heightFt: 22, middleFt: 22, backFt: -8 };

/** Dark, it is crossed out, so that it does not differ from a lit one by brightness alone. */
function buildBillboard(solids: Kit, look: ParkLook): void {
  const { widthFt, heightFt, middleFt, backFt } = BOARD;
  for (const x of [-13, 13]) solids.add('box', look.steel, { at: [x, 6, backFt], size: [2.4, 12, 2.4] });
  solids.add('box', look.steel, { at: [0, middleFt, backFt], size: [widthFt + 4, heightFt + 4, 2] });
  solids.add('pane', INK, { at: [0, middleFt, backFt], size: [widthFt, heightFt, 2.6] });
  for (const side of [-1, 1]) {
    solids.add('box', look.steel, { at: [0, middleFt, backFt + 1.4], size: [19, 2.4, 0.4], turn: [0, 0, side * 0.75] });
  }
}

function lightBillboard(solids: Kit, look: ParkLook): void {
  const { widthFt, heightFt, middleFt, backFt } = BOARD;
  const z = backFt + 2;
  solids.add('pane', at(look.paints, 0), {
    at: [0, middleFt, z],
    size: [widthFt, heightFt, 0.4],
    glow: true,
  });
  for (const angle of steps(0, Math.PI * 2, Math.PI * 0.4)) {
    const spot: Triple = [-Math.sin(angle) * 5, middleFt - 0.6 + Math.cos(angle) * 5, z + 0.6];
    solids.add('cone', '#fffbe8', { at: spot, size: [7.3, 10, 0.5], turn: [0, 0, angle], glow: true });
  }
  for (const side of [-1, 1]) {
    const bulb = (x: number, y: number): void =>
      solids.add('gem', '#ffe45c', { at: [x, middleFt + y, z], size: 3.2, glow: true });
    for (const x of steps(-21, 22, 4.2)) bulb(x, side * 12);
    for (const y of steps(-8, 9, 4)) bulb(side * 21, y);
  }
}

function buildRover(solids: Kit): void {
  solids.add('box', CHALK, { at: [0, 7.5, 0], size: [27, 5, 14] });
  solids.add('box', PAINTS[0], { at: [0, 7.5, 0], size: [27.4, 1.8, 14.4] });
  solids.add('dome', '#6fd3f5', { at: [6, 10, 0], size: [12, 15, 12] });
  solids.add('box', '#f0b63c', { at: [-7, 12, 0], size: [9, 4.4, 10] });
  solids.add('box', '#2f55c8', { at: [-7, 18, -2], size: [15, 0.6, 11], turn: [0.5, 0, 0] });
  solids.strut(CHALK, [-12, 10, 5], [-14, 25, 5], 0.6);
  solids.add('rock', '#ff5d5d', { at: [-14, 25, 5], size: 2.6, glow: true });
  for (const x of [-10, 0, 10]) {
    for (const z of [-8.5, 8.5]) {
      solids.add('drum', '#2c2850', { at: [x, 4, z], size: [8, 3.4, 8], turn: ON_EDGE });
      solids.add('drum', CHALK, { at: [x, 4, z], size: [3.4, 3.9, 3.4], turn: ON_EDGE });
    }
  }
}

function buildDish(solids: Kit, look: ParkLook): void {
  solids.add('drum', look.steel, { at: [0, 3, 0], size: [28, 6, 28] });
  solids.add('taper', CHALK, { at: [0, 20, -3], size: [17, 34, 17] });
  const turn: Triple = [0.95, 0, 0];
  solids.add('cone', '#c3c9e6', { at: [0, 42, 0], size: [58, 13, 58], turn: [turn[0] + Math.PI, 0, 0] });
  solids.add('drum', CHALK, { at: [0, 46, 5.6], size: [59, 1, 59], turn });
  solids.add('hoop', at(look.paints, 0), { at: [0, 46.4, 6.1], size: [63, 30, 63], turn });
  solids.add('hoop', '#c3c9e6', { at: [0, 46.4, 6.1], size: [32, 10, 32], turn });
  for (const from of [
    [-24, 46, 6],
    [24, 46, 6],
    [0, 66, -8],
  ] as const)
    solids.strut(look.steel, from, [0, 59, 24], 1.1);
  solids.add('rock', ACCENT, { at: [0, 59, 24], size: 6, glow: true });
}

function buildTarget(solids: Kit, look: ParkLook): void {
  const [middleFt, turn] = [17, [1.15, 0, 0] as Triple];
  solids.add('butte', look.steel, { at: [0, 1, -3], size: [9, 2, 9] });
  solids.add('post', TIMBER, { at: [0, middleFt / 2, -3], size: [2.8, middleFt, 2.8] });
  solids.add('drum', TIMBER, { at: [0, middleFt, -1.4], size: [9, 3, 9], turn });
  [INK, '#f0564f', CHALK, '#f0564f', CHALK, ACCENT].forEach((colour, ring) => {
    const width = ring === 0 ? 24 : 26.6 - ring * 4.4;
    solids.add('plate', colour, { at: [0, middleFt + ring * 0.12, ring * 0.27], size: [width, 1.4, width], turn });
  });
}

/** It leans back, so that it reads from the plate and from above alike. */
function emblem(arms: number, add: (at: Triple, turn: Triple) => void): void {
  const lean = -0.5;
  for (const angle of steps(0, Math.PI * 2, (Math.PI * 2) / arms)) {
    const turned = angle + (arms % 2 ? 0 : Math.PI / arms);
    const up = Math.cos(turned) * 4.6;
    add([-Math.sin(turned) * 4.6, 11 + up * Math.cos(lean), up * Math.sin(lean)], [lean, 0, turned]);
  }
}

/** These float over a sign that takes turns: the one while it is lit, and the other while it is dark. */
export const STAR: Model = {
  build: (solids) =>
    emblem(5, (at, turn) => solids.add('cone', '#ffe45c', { at, size: [7, 9.4, 2], turn, glow: true })),
};
export const CROSS: Model = {
  build: (solids) =>
    emblem(4, (at, turn) => {
      solids.add('box', INK, { at, size: [3.8, 8, 1], turn, glow: true });
      solids.add('box', '#a9a6c4', { at, size: [1.8, 6.6, 1.8], turn, glow: true });
    }),
};

export interface SizedModel extends Model {
  /** The radius that it is built to fill. It is scaled to the object's own. */
  radiusFt: number;
}

interface SignModel extends SizedModel {
  /** What is added while it is lit, in place of a star. */
  light?: Model;
  labelFt: number;
  topFt: number;
}

export const SIGN_MODELS: Record<SignKind, SignModel> = {
  cars: { build: buildCars, radiusFt: 27, labelFt: 19, topFt: 24 },
  'water-tower': { build: buildWaterTower, radiusFt: 25, labelFt: 30, topFt: 98 },
  barge: { build: buildBarge, radiusFt: 31, labelFt: 27, topFt: 32 },
  windmill: { build: buildWindmill, radiusFt: 23, labelFt: 22, topFt: 75 },
  wagon: { build: buildWagon, radiusFt: 20, labelFt: 24, topFt: 30 },
  billboard: { build: buildBillboard, light: { build: lightBillboard }, radiusFt: 24, labelFt: 41, topFt: 35 },
  rover: { build: buildRover, radiusFt: 20, labelFt: 25, topFt: 30 },
  dish: { build: buildDish, radiusFt: 28, labelFt: 14, topFt: 68 },
  target: { build: buildTarget, radiusFt: 14, labelFt: 29, topFt: 33 },
};
