import { HOME } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { GEYSER } from '@shared/game/tuning';
import { ACCENT, CHALK, INK } from '../colours';
import type { Kit } from '../kit';
import type { ParkLook } from '../look/parks';
import { circle, rectangle, ringPiece, steps } from '../park/site';
import type { Model } from './instancer';

// What lies on the ground under an object. All but the spring are built to a radius of 1.

/** From the outside in: a share of the radius that flings, and a colour. */
const SPRING = [
  [1.22, '#b5502f'],
  [1.1, '#fff0c9'],
  [1, '#ffc53d'],
  [0.86, '#4fdcd2'],
  [0.55, '#1f9fc4'],
  [0.22, '#14588f'],
] as const;

/** A hot spring, with arrowheads along the way that it throws, and a mark where that ends. */
function paintSpring(kit: Kit): void {
  for (const [share, colour] of SPRING) kit.flat(colour, circle(HOME, GEYSER.radiusFt * share, 18));
  for (const y of steps(GEYSER.radiusFt + 16, GEYSER.flingFt, 14)) {
    for (const x of [-7, 7]) kit.line('#147f94', { x, y: y - 7 }, { x: -x / 7, y: y + 1 }, 4.4);
  }
  kit.flat('#147f94', circle({ x: 0, y: GEYSER.flingFt + 3 }, 4.4, 12));
  kit.flat(CHALK, circle({ x: 0, y: GEYSER.flingFt + 3 }, 2, 12));
}

function paintRaft(kit: Kit, look: ParkLook): void {
  kit.flat(at(look.leaves, 2), circle(HOME, 1.34, 14));
  kit.flat('#6b4438', circle(HOME, 1.22, 24));
  steps(-1.05, 1.1, 0.21).forEach((y, plank) => {
    const halfWidth = Math.sqrt(1.2 ** 2 - (Math.abs(y) + 0.05) ** 2);
    kit.flat(at(look.lawn, plank % 2), rectangle({ x: 0, y }, halfWidth * 2, 0.21));
  });
}

/** The striped rim of a sign is exactly the radius within which it pays. */
function paintRim(kit: Kit): void {
  steps(0, 360, 15).forEach((fromDeg, index) => {
    kit.flat(index % 2 ? CHALK : ACCENT, ringPiece(HOME, fromDeg, fromDeg + 15, 0.87, 1), true);
  });
}

const disc = (radius: number, colour: string, layer: number): Model => ({
  build: (kit) => kit.disc(colour, radius),
  layer,
});

const bar = (halfDepth: number, colour: string, layer: number): Model => ({
  build: (kit) => kit.flat(colour, rectangle(HOME, 2, halfDepth * 2)),
  layer,
});

const [SAND, WATER] = ['#e6d2a8', '#2b95ba'];

export const FOOTINGS = {
  bank: disc(1.2, SAND, 1),
  pond: disc(1.1, WATER, 2),
  /** These join a pond's two ends. */
  bankSides: bar(1.2, SAND, 1),
  channel: bar(1.1, WATER, 2),
  raft: { build: paintRaft, layer: 3 },
  pad: { build: (kit, look) => kit.disc(look.asphalt, 1), layer: 4 },
  spring: { build: paintSpring, layer: 5 },
  shadow: { build: (kit) => kit.pool(INK, HOME, 1.3, 0.35), layer: 6 },
  lamplight: { build: (kit, look) => kit.pool(look.light.lamps, HOME, 5, 0.4), layer: 7 },
  rim: { build: paintRim, layer: 8 },
} satisfies Record<string, Model>;
