import { clamp, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { plazaEdgeFt } from '@shared/game/field';
import type { Layout } from '@shared/game/layout';
import { CHALK, INK } from '../../colours';
import { PARK_LOOKS } from '../../look/parks';
import { beyondPlaza, buildLamp, pavePlaza, scatter } from '../plaza';
import { gapFt } from '../plots';
import { circle, rectangle, type Site, steps } from '../site';

const QUAY_LEAST_HALF_FT = 640;
const QUAY_BEHIND_FT = 200;
const QUAY_DEPTH_FT = 189;
const BOARDWALK_FT = 36;
const PIERS = [
  { x: -42, widthFt: 26, lengthFt: 76 },
  { x: 42, widthFt: 26, lengthFt: 76 },
  { x: -296, widthFt: 30, lengthFt: 140 },
  { x: 296, widthFt: 30, lengthFt: 140 },
] as const;
const PLANK_FT = 4;

/** The quay ends half-way across the plaza. */
export function shoreFt({ wall }: Layout): number {
  return Math.max(...wall.distancesFt) + QUAY_DEPTH_FT;
}

/** The quay is wide enough for the corners of the plaza. */
export function quayHalfFt(park: Layout): number {
  return Math.max(QUAY_LEAST_HALF_FT, plazaEdgeFt(park) * 0.86);
}

/** A pier makes way for a barge, and for anything that sways. */
function pierStands(park: Layout, { x, widthFt, lengthFt }: (typeof PIERS)[number]): boolean {
  const shore = shoreFt(park);
  return [...park.signs, ...park.props].every((object) => {
    const nearest = { x, y: clamp(object.y, shore, shore + lengthFt - widthFt / 2) };
    return (object.kind !== 'barge' && !object.sway) || gapFt(object, nearest) > widthFt / 2;
  });
}

export function isOverWater(park: Layout, { x, y }: Point): boolean {
  if (!PARK_LOOKS[park.palette].tidal) return false;
  const outFt = y - shoreFt(park);
  if (outFt <= 0) return Math.abs(x) > quayHalfFt(park) || y < -QUAY_BEHIND_FT;
  return !PIERS.some(
    (pier) => Math.abs(x - pier.x) < pier.widthFt / 2 && outFt < pier.lengthFt && pierStands(park, pier),
  );
}

/** The land that the whole park stands on. */
export function layQuay({ ground, look, park }: Site): void {
  const depthFt = shoreFt(park) + QUAY_BEHIND_FT;
  ground.flat(look.paving[1], rectangle({ x: 0, y: depthFt / 2 - QUAY_BEHIND_FT }, quayHalfFt(park) * 2, depthFt));
}

function layWater(site: Site): void {
  const { ground, look } = site;
  const [shore, halfFt] = [shoreFt(site.park), quayHalfFt(site.park)];
  ground.flat(look.outskirts, rectangle({ x: 0, y: shore + 130 }, halfFt * 2, 260));
  ground.flat(at(look.leaves, 1), rectangle({ x: 0, y: shore + 16 }, halfFt * 2, 32));
  for (const x of steps(-halfFt, halfFt, 13))
    ground.flat(at(look.leaves, 2), circle({ x, y: shore - 3 }, site.between(7, 10), 8));
  for (const outFt of steps(14, 900, 1.1)) {
    const [x, y, half] = [site.between(-1, 1) * (520 + outFt), shore + outFt, site.between(4, 11) * (1 + outFt / 300)];
    ground.flat(site.pick(look.leaves), [
      { x: x - half, y },
      { x, y: y + half / 6 },
      { x: x + half, y },
      { x, y: y - half / 9 },
    ]);
  }
}

function layPiers(site: Site): void {
  const { ground, solids, look } = site;
  const [shore, halfFt] = [shoreFt(site.park), quayHalfFt(site.park)];
  steps(-halfFt, halfFt, PLANK_FT * 1.5).forEach((x, plank) => {
    ground.flat(at(look.lawn, plank % 2), rectangle({ x, y: shore - BOARDWALK_FT / 2 }, PLANK_FT * 1.5, BOARDWALK_FT));
  });
  for (const pier of PIERS) {
    const { x, widthFt, lengthFt } = pier;
    site.provided(
      (park) => pierStands(park, pier),
      () => {
        ground.flat('#17678f', rectangle({ x: x + 2, y: shore + lengthFt / 2 + 1 }, widthFt + 3, lengthFt + 2));
        steps(PLANK_FT / 2, lengthFt, PLANK_FT).forEach((outFt, plank) => {
          ground.flat(at(look.lawn, plank % 2), rectangle({ x, y: shore + outFt }, widthFt, PLANK_FT));
          if (plank % 6 !== 0) return;
          for (const side of [-1, 1])
            solids.add('post', '#6b4438', { at: [x + (side * widthFt) / 2, 2.5, -shore - outFt], size: [2.8, 5, 2.8] });
        });
      },
    );
  }
  for (const x of steps(-420, 421, 84)) buildLamp(site, { x, y: shore - BOARDWALK_FT });
  for (const x of steps(-399, 400, 42))
    solids.add('taper', INK, { at: [x, 1.6, 3 - shore], size: [4, 3.2, 4], turn: [Math.PI, 0, 0] });
  // A line of pontoons carries the crowd along the plaza's far edge.
  for (const bearingDeg of steps(-45, 45, 1.5)) {
    ground.line(
      at(look.lawn, Math.abs(bearingDeg / 1.5) % 2),
      beyondPlaza(site, bearingDeg, 15),
      beyondPlaza(site, bearingDeg + 1.45, 15),
      24,
    );
  }
}

function buildCargo(site: Site, spot: Point): void {
  const { trimmings: kit, look } = site;
  const kind = site.random();
  kit.standing(spot, site.between(0, 90), () => {
    if (kind < 0.45) {
      for (const [x, y, z] of [
        [0, 2.6, 0],
        [5.8, 2.6, 1],
        [2.6, 7.8, 0.4],
      ] as const) {
        kit.add('box', site.pick(look.dirt), { at: [x, y, z], size: 5.2 });
        kit.add('box', '#8a5638', { at: [x, y, z], size: [5.4, 0.9, 5.4] });
      }
    } else if (kind < 0.8) {
      const paint = site.pick(look.paints);
      for (const [x, z] of [
        [0, 0],
        [4.6, 0],
        [2.3, 4],
      ] as const) {
        kit.add('drum', paint, { at: [x, 2.8, z], size: [4.2, 5.6, 4.2] });
        kit.add('drum', CHALK, { at: [x, 3, z], size: [4.4, 1, 4.4] });
      }
    } else {
      for (const size of [10, 7.6, 5]) kit.add('hoop', '#ecd3a0', { at: [0, 0.8, 0], size: [size, 14, size] });
    }
  });
}

/** Loading bays, painted in a row along the rails. */
function paintBays({ ground }: Site, y: number): void {
  steps(-480, 481, 60).forEach((x, bay) => {
    const outline = rectangle({ x, y }, 48, 28);
    ground.flat(at(['#7fa8b8', '#c9917f', '#c9b67f'], bay % 3), outline);
    outline.forEach((from, side) => ground.line(CHALK, from, at(outline, (side + 1) % outline.length), 1));
    for (const stripe of [-14, 0, 14])
      ground.line(CHALK, { x: x + stripe - 5, y: y - 9 }, { x: x + stripe + 5, y: y + 9 }, 1.6);
  });
}

/** A working quay with rails, then a boardwalk, piers and open water. */
export function layHarbor(site: Site): void {
  const { ground, look, park } = site;
  pavePlaza(site, (column, band) => at(look.paving, (column + band) % 2));
  const railFt = shoreFt(park) - BOARDWALK_FT - 22;
  const endFt = quayHalfFt(park) - 80;
  for (const side of [-1, 1])
    ground.line('#ffc53d', { x: -endFt, y: railFt + side * 13 }, { x: endFt, y: railFt + side * 13 }, 1.4);
  for (const x of steps(-endFt, endFt, 7)) ground.flat('#7d6a66', rectangle({ x, y: railFt }, 2.4, 14));
  for (const side of [-1, 1])
    ground.line(look.asphalt, { x: -endFt, y: railFt + side * 4.4 }, { x: endFt, y: railFt + side * 4.4 }, 1.2);
  paintBays(site, railFt - 34);
  layWater(site);
  layPiers(site);
  scatter(site, 150, 10, (spot) => {
    if (spot.y < railFt - 22 && site.random() < 0.6) buildCargo(site, spot);
  });
}
