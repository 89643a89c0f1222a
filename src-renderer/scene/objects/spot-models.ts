import { at } from '@shared/core/list';
import { SPOTS } from '@shared/game/content/spots';
import type { SpotKind } from '@shared/parks/blueprint';
import { SPOT_COLOURS } from '../../styles/spots';
import { ACCENT, CHALK, INK } from '../colours';
import type { Kit, Triple } from '../kit';
import { steps } from '../park/site';
import { type SizedModel, TIMBER } from './sign-models';

/** A hot spot's thing, facing home, in the pieces that its firing needs. */
export interface SpotModel {
  /** Of its ground marking and its label. */
  colour: string;
  topFt: number;
  body: (kit: Kit) => void;
  /** The piece that moves when it fires, and the point that this turns about. */
  part: (kit: Kit) => void;
  pivot: Triple;
  /** What it leaves on the ground. */
  litter: readonly string[];
}

const [RED, STEEL, WATER, GLASS, BUTTER, SKIN] = ['#e8452f', '#c9cede', '#39c2f0', '#bfeaff', '#ffe27a', '#f0b088'];
const [EMBER, COAL, MINT, VIOLET] = ['#ff8a2a', '#3a3140', '#4fe0a0', '#b98cff'];
const FACING: Triple = [Math.PI / 2, 0, 0];
const SIDEWAYS: Triple = [0, 0, Math.PI / 2];
const GOLDEN_ANGLE = 2.4;

/** Points spread evenly over a disc, each with its share of the way out. */
function scatter(count: number, radiusFt: number): { x: number; z: number; out: number }[] {
  return steps(0, count, 1).map((index) => {
    const [out, angle] = [Math.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE];
    return { x: Math.sin(angle) * out * radiusFt, z: Math.cos(angle) * out * radiusFt, out };
  });
}

function buildGrill(kit: Kit): void {
  for (const side of [-1, 1]) {
    kit.strut(STEEL, [side * 4, 9, 3], [side * 7, 1, 5], 1.2);
    kit.add('drum', INK, { at: [side * 7.6, 2.2, 5], size: [4.4, 1.4, 4.4], turn: SIDEWAYS });
  }
  kit.strut(STEEL, [0, 9, -3], [0, 0, -7], 1.2);
  kit.add('dome', RED, { at: [0, 12.5, 0], size: [19, 13, 19], turn: [Math.PI, 0, 0] });
  kit.add('plate', STEEL, { at: [0, 12.5, 0], size: [19.8, 0.9, 19.8] });
  kit.add('plate', EMBER, { at: [0, 12.7, 0], size: [17.4, 0.9, 17.4], glow: true });
  for (const x of steps(-6, 7, 3))
    kit.add('box', COAL, { at: [x, 13.3, 0], size: [0.7, 0.4, 2 * Math.sqrt(76 - x * x)] });
  kit.add('box', TIMBER, { at: [13, 12, 0], size: [7, 0.9, 8] });
  [BUTTER, RED].forEach((sauce, index) => {
    kit.add('taper', sauce, { at: [12 + index * 2.8, 14.8, index * 2 - 1], size: [2.3, 5, 2.3] });
  });
}

/** The lid stands open, with the food that goes flying beside it. */
function buildGrillLid(kit: Kit): void {
  const open: Triple = [-1.15, 0, 0];
  kit.add('dome', RED, { at: [0, 21.4, -5.4], size: [19, 12, 19], turn: open });
  kit.add('plate', RED, { at: [0, 21.4, -5.4], size: [19.4, 0.8, 19.4], turn: open });
  kit.add('plate', COAL, { at: [0, 21.5, -5.3], size: [16, 1.2, 16], turn: open });
  kit.add('box', CHALK, { at: [0, 30.8, -1.2], size: [7, 1.4, 1.4] });
  for (const z of [0.5, 4.4]) kit.add('bead', '#a8402c', { at: [3.4, 14.2, z], size: [8, 2.4, 2.6] });
  kit.add('drum', '#6b3a28', { at: [-4, 14, 2.4], size: [5.6, 1.5, 5.6] });
  kit.add('box', BUTTER, { at: [-4, 14.9, 2.4], size: [3.8, 0.3, 3.8], turn: [0, 0.6, 0] });
}

function buildTank(kit: Kit): void {
  kit.add('plate', '#2463c9', { at: [0, 4.5, 0], size: [17, 9, 17] });
  kit.add('hoop', BUTTER, { at: [0, 9, 0], size: [18.6, 16, 18.6] });
  kit.add('plate', WATER, { at: [0, 9, 0], size: [15.6, 0.6, 15.6], glow: true });
  kit.add('drum', GLASS, { at: [0, 4.4, 8.2], size: [5.6, 1, 5.6], turn: FACING, glow: true });
  for (const x of [-7, 7]) kit.add('box', BUTTER, { at: [x, 13, -6], size: [1.3, 26, 1.3] });
  for (const x of steps(-6, 7, 3)) kit.add('box', x % 2 ? CHALK : RED, { at: [x, 26.6, -6], size: [3, 4, 1.8] });
  kit.add('box', TIMBER, { at: [0, 13.4, -4], size: [14, 0.9, 5] });
  kit.strut(STEEL, [-7, 14, -5], [-14, 14, -2], 1);
  [RED, CHALK, RED].forEach((colour, ring) => {
    const width = 9 - ring * 3;
    kit.add('plate', colour, { at: [-14, 14, -1.5], size: [width, 1 + ring * 0.5, width], turn: FACING });
  });
}

function buildSitter(kit: Kit): void {
  for (const stripe of steps(0, 4, 1))
    kit.add('drum', stripe % 2 ? CHALK : RED, { at: [0, 14.6 + stripe * 1.4, -2.6], size: [5.6, 1.4, 4.4] });
  kit.add('ball', SKIN, { at: [0, 22, -2.4], size: 5.6 });
  kit.add('dome', BUTTER, { at: [0, 22.9, -2.4], size: 5.9 });
  for (const side of [-1, 1]) {
    kit.add('gem', INK, { at: [side * 1.1, 22.2, 0.3], size: 1.1 });
    kit.strut(SKIN, [side * 2.6, 18.4, -2.6], [side * 5.4, side > 0 ? 23 : 15, -2], 1.4);
    kit.strut(SKIN, [side * 1.4, 14.6, -1], [side * 1.9, 11, 2], 1.7);
  }
}

function buildCar(kit: Kit): void {
  kit.add('box', MINT, { at: [0, 5.2, 0], size: [28, 5, 12] });
  kit.add('box', CHALK, { at: [0, 5.6, 0], size: [20, 1.1, 12.4] });
  for (const end of [-1, 1]) {
    kit.add('box', STEEL, { at: [end * 14.2, 3.2, 0], size: [1.8, 1.6, 13] });
    for (const side of [-1, 1]) {
      kit.add('drum', INK, { at: [end * 8.6, 3, side * 5.6], size: [6.2, 2, 6.2], turn: FACING });
      kit.add('drum', CHALK, { at: [end * 8.6, 3, side * 5.9], size: [3.2, 2, 3.2], turn: FACING });
      kit.add('rock', end > 0 ? BUTTER : RED, { at: [end * 13.8, 6.4, side * 4.4], size: 2.8, glow: true });
    }
  }
  for (const z of [-5.4, 5.4]) kit.add('box', MINT, { at: [-11, 8, z], size: [6, 2.4, 1], turn: [0, 0, -0.3] });
}

function buildCabin(kit: Kit): void {
  kit.add('box', GLASS, { at: [-1, 10, 0], size: [13.6, 4.6, 10.2] });
  for (const x of [-7.6, -1, 5.6]) kit.add('box', MINT, { at: [x, 10, 0], size: [1.1, 4.6, 10.8] });
  kit.add('box', CHALK, { at: [-1, 12.7, 0], size: [15, 1, 11.2] });
  kit.add('bead', EMBER, { at: [-1, 14, 0], size: [23, 1.8, 6] });
}

function buildTrampoline(kit: Kit): void {
  for (const leg of steps(0, 8, 1)) {
    const angle = (leg * Math.PI) / 4;
    const [x, z] = [Math.sin(angle) * 11, Math.cos(angle) * 11];
    kit.strut(STEEL, [x, 6.4, z], [x * 1.1, 0, z * 1.1], 1.1);
    kit.add('box', leg % 2 ? BUTTER : VIOLET, {
      at: [x, 7, z],
      size: [10.4, 1.6 + (leg % 2) / 5, 3.4],
      turn: [0, angle, 0],
    });
  }
  kit.add('plate', '#2c2a5c', { at: [0, 6.6, 0], size: [21, 0.5, 21] });
  kit.add('hoop', CHALK, { at: [0, 6.9, 0], size: [11, 3, 11] });
}

function buildBeachBall(kit: Kit): void {
  kit.add('ball', CHALK, { at: [0, 11.4, 0], size: 9 });
  [RED, WATER].forEach((colour, band) => {
    kit.add('ball', colour, { at: [0, 11.4, 0], size: [4.6, 9.4, 9.6], turn: [0, 0.8 + (band * Math.PI) / 2, 0.4] });
  });
}

function buildCart(kit: Kit): void {
  for (const stripe of steps(0, 7, 1))
    kit.add('box', stripe % 2 ? CHALK : RED, { at: [(stripe - 3) * 2.3, 8, 0], size: [2.3, 9, 10] });
  kit.add('box', ACCENT, { at: [0, 12.8, 0], size: [17.4, 1, 11.4] });
  for (const z of [-5.8, 5.8]) {
    kit.add('hoop', INK, { at: [-4, 4.6, z], size: [9.6, 12, 9.6], turn: FACING });
    for (const spoke of steps(0, 3, 1))
      kit.add('box', ACCENT, { at: [-4, 4.6, z], size: [8.4, 0.8, 0.8], turn: [0, 0, (spoke * Math.PI) / 3] });
    kit.strut(STEEL, [8, 10, z * 0.7], [13.4, 12, z * 0.7], 0.9);
    kit.strut(STEEL, [6.6, 4, z * 0.7], [7, 0, z * 0.7], 1.1);
  }
  kit.add('box', TIMBER, { at: [13.4, 12, 0], size: [1.4, 1.4, 10] });
  for (const x of [-7.6, 7.6]) kit.add('post', ACCENT, { at: [x, 19, -4.6], size: [1, 13, 1] });
  for (const stripe of steps(0, 7, 1)) {
    const piece = { at: [(stripe - 3) * 2.7, 26, -3.6], size: [2.7, 0.9, 7.4], turn: [0.35, 0, 0] } as const;
    kit.add('box', stripe % 2 ? CHALK : RED, piece);
  }
}

function buildPopcorn(kit: Kit): void {
  scatter(22, 6.6).forEach(({ x, z, out }, index) => {
    const piece = { at: [x, 20.4 - out * out * 6, z * 0.62 + 0.6], size: 4.6, turn: [index, index * 2, 0] } as const;
    kit.add('knob', index % 3 ? CHALK : BUTTER, piece);
  });
}

export const SPOT_MODELS: Record<SpotKind, SpotModel> = {
  grill: {
    colour: SPOT_COLOURS.grill,
    topFt: 31,
    body: buildGrill,
    part: buildGrillLid,
    pivot: [0, 19, -3],
    litter: [EMBER, COAL],
  },
  'dunk-tank': {
    colour: SPOT_COLOURS['dunk-tank'],
    topFt: 29,
    body: buildTank,
    part: buildSitter,
    pivot: [0, 17, -2],
    litter: [WATER, GLASS],
  },
  'parked-car': {
    colour: SPOT_COLOURS['parked-car'],
    topFt: 16,
    body: buildCar,
    part: buildCabin,
    pivot: [-1, 7.7, 0],
    litter: [GLASS, CHALK],
  },
  trampoline: {
    colour: SPOT_COLOURS.trampoline,
    topFt: 17,
    body: buildTrampoline,
    part: buildBeachBall,
    pivot: [0, 11.4, 0],
    litter: [VIOLET, BUTTER],
  },
  'popcorn-cart': {
    colour: SPOT_COLOURS['popcorn-cart'],
    topFt: 28,
    body: buildCart,
    part: buildPopcorn,
    pivot: [0, 13.3, 0],
    litter: [CHALK, BUTTER],
  },
};

export function buildLitter(kit: Kit, { litter }: SpotModel): void {
  scatter(26, 20).forEach(({ x, z }, index) => {
    kit.add('gem', at(litter, index % litter.length), { at: [x, 0.6, z + 6], size: [3, 1.6, 3], turn: [0, index, 0] });
  });
}

export function buildGull(kit: Kit): void {
  kit.add('ball', CHALK, { at: [0, 6.4, 0], size: [13, 7.6, 7.6] });
  kit.add('ball', CHALK, { at: [-5, 11.4, 0.6], size: 6 });
  kit.add('cone', ACCENT, { at: [-9.6, 11, 0.6], size: [2.4, 4.6, 2.4], turn: SIDEWAYS });
  kit.add('cone', COAL, { at: [8.4, 7.6, 0], size: [3, 6, 4.6], turn: [0, 0, -1.3] });
  for (const side of [-1, 1]) {
    kit.add('bead', '#9aa3ba', { at: [1.6, 7.2, side * 3], size: [10.6, 4.6, 3], turn: [0, 0, 0.15] });
    kit.add('gem', INK, { at: [-6, 12.4, 0.6 + side * 2.6], size: 1.4 });
    kit.strut(ACCENT, [side * 1.4, 4, side], [side * 1.4, -2, side], 0.8);
  }
}

function whole(kind: SpotKind): SizedModel {
  const { body, part } = SPOT_MODELS[kind];
  const build = (kit: Kit): void => [body, part].forEach((piece) => piece(kit));
  return { build, radiusFt: SPOTS[kind].radiusFt };
}

/** A park's fixed spots as they stand in the editor, and as scenery where no spots are dealt. */
export const STILL_SPOT_MODELS: Record<SpotKind, SizedModel> = {
  grill: whole('grill'),
  'dunk-tank': whole('dunk-tank'),
  'parked-car': whole('parked-car'),
  trampoline: whole('trampoline'),
  'popcorn-cart': whole('popcorn-cart'),
};
