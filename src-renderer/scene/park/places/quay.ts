import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { pastWallFt, plazaEdgeFt } from '@shared/game/field';
import type { Layout } from '@shared/game/layout';
import { CHALK, INK } from '../../colours';
import { PARK_LOOKS } from '../../look/parks';
import { beyondPlaza, buildLamp, pavePlaza, TILE_DEG, wallSpans } from '../plaza';
import { circle, rectangle, type Site, steps } from '../site';

// The park stands on a quay. A promenade follows the wall, and the rest of the plaza is a cove between the quay's two arms.

const QUAY_LEAST_HALF_FT = 640;
const QUAY_BEHIND_FT = 200;
const ARM_FT = 189;
/** Hot spots are dealt beyond this in the built-in park, so they all float. */
const PROMENADE_FT = 54;
const BOARDWALK_FT = 24;
const COVE_DEG = 22 * TILE_DEG;
const PLANK_DEG = TILE_DEG / 3;
/** From the deepest to the shore: how far out each tint of the water reaches. */
const SHALLOWS = [
  { outFt: 150, colour: '#238eb4' },
  { outFt: 78, colour: '#2b9bbe' },
  { outFt: 26, colour: '#3cb0c8' },
] as const;

/** How far toward centre field the quay's arms reach. */
export function armEndFt({ wall }: Layout): number {
  return Math.max(...wall.distancesFt) + ARM_FT;
}

/** The quay is wide enough for the corners of the plaza. */
export function quayHalfFt(park: Layout): number {
  return Math.max(QUAY_LEAST_HALF_FT, plazaEdgeFt(park) * 0.86);
}

export function isOverWater(park: Layout, point: Point): boolean {
  if (!PARK_LOOKS[park.palette].tidal) return false;
  const inCove = Math.abs(bearing(HOME, point)) < COVE_DEG && pastWallFt(park, point) > PROMENADE_FT;
  return inCove || Math.abs(point.x) > quayHalfFt(park) || point.y < -QUAY_BEHIND_FT || point.y > armEndFt(park);
}

/** The land that the whole park stands on. */
export function layQuay({ ground, look, park }: Site): void {
  const depthFt = armEndFt(park) + QUAY_BEHIND_FT;
  ground.flat(look.paving[1], rectangle({ x: 0, y: depthFt / 2 - QUAY_BEHIND_FT }, quayHalfFt(park) * 2, depthFt));
}

/** Paints between two bearings, from one distance off the shore to another. Negative is inland. */
function paintShore(
  site: Site,
  colour: string,
  [fromDeg, toDeg]: [number, number],
  nearFt: number,
  farFt: number,
): void {
  const edge = (outFt: number): Point[] => [fromDeg, toDeg].map((deg) => site.behindWall(deg, PROMENADE_FT + outFt));
  site.ground.flat(colour, [...edge(nearFt), ...edge(farFt).reverse()]);
}

function layCove(site: Site): void {
  const { ground, look } = site;
  for (const span of wallSpans(site, -COVE_DEG, COVE_DEG)) {
    paintShore(site, look.outskirts, span, 0, quayHalfFt(site.park));
    for (const { outFt, colour } of SHALLOWS) paintShore(site, colour, span, 0, outFt);
  }
  for (const bearingDeg of steps(-COVE_DEG + 1, COVE_DEG, 1.6))
    ground.flat(at(look.leaves, 2), circle(site.behindWall(bearingDeg, PROMENADE_FT - 2), site.between(6, 8.5), 8));
  for (const outFt of steps(24, 1050, 1.1)) {
    const { x, y } = site.behindWall(site.between(3 - COVE_DEG, COVE_DEG - 3), PROMENADE_FT + outFt);
    const half = site.between(3, 8) * (1 + outFt / 300);
    // White crests keep away from the play, where they would be taken for the route's lines.
    ground.flat(at(look.leaves, outFt > 260 && site.random() < 0.4 ? 2 : 0), [
      { x: x - half, y },
      { x, y: y + half / 6 },
      { x: x + half, y },
      { x, y: y - half / 9 },
    ]);
  }
}

function layBoardwalk(site: Site): void {
  const { ground, solids, look, park } = site;
  steps(-COVE_DEG, COVE_DEG, PLANK_DEG).forEach((fromDeg, plank) => {
    paintShore(site, at(look.lawn, plank % 2), [fromDeg, fromDeg + PLANK_DEG], -BOARDWALK_FT, 0);
    if (plank % 6 !== 3) return;
    const { x, y } = site.behindWall(fromDeg, PROMENADE_FT - 3);
    solids.add('taper', INK, { at: [x, 1.6, -y], size: [4, 3.2, 4], turn: [Math.PI, 0, 0] });
  });
  for (const bearingDeg of steps(-45, 46, 10))
    buildLamp(site, site.behindWall(bearingDeg, PROMENADE_FT - BOARDWALK_FT));
  for (const bearingDeg of [-COVE_DEG, COVE_DEG]) {
    const start = site.behindWall(bearingDeg, PROMENADE_FT - BOARDWALK_FT);
    for (const plank of steps(0, plazaEdgeFt(park) / 15, 1)) {
      const [from, to] = [along(start, bearingDeg, plank * 6), along(start, bearingDeg, plank * 6 + 6)];
      ground.line(at(look.lawn, plank % 2), from, to, BOARDWALK_FT);
    }
  }
  // A line of pontoons carries the crowd along the plaza's far edge.
  steps(-COVE_DEG, COVE_DEG, 1.5).forEach((fromDeg, pontoon) => {
    ground.line(at(look.lawn, pontoon % 2), beyondPlaza(site, fromDeg, 15), beyondPlaza(site, fromDeg + 1.45, 15), 24);
  });
}

function buildBuoy(site: Site, spot: Point, paint: string): void {
  const { ground, trimmings: kit, look } = site;
  ground.flat(at(look.leaves, 0), circle(spot, 6.5, 10));
  kit.standing(spot, 0, () => {
    kit.add('drum', paint, { at: [0, 1, 0], size: [7, 2, 7] });
    kit.add('taper', CHALK, { at: [0, 4.5, 0], size: [4.6, 5, 4.6] });
    kit.add('cone', paint, { at: [0, 9, 0], size: [3.4, 4, 3.4] });
  });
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

/** A working promenade with a boardwalk, and then the cove. */
export function layHarbor(site: Site): void {
  const { look } = site;
  pavePlaza(site, (column, band) => at(look.paving, (column + band) % 2));
  layCove(site);
  layBoardwalk(site);
  for (const bearingDeg of steps(-46, 47, 3.4)) {
    const spot = site.behindWall(bearingDeg, site.between(18, 24));
    if (Math.abs(bearingDeg) > 4 && site.random() < 0.7) site.plot(spot, 10, () => buildCargo(site, spot));
  }
  for (const bearingDeg of steps(-42, 43, 7)) {
    const spot = beyondPlaza(site, bearingDeg, site.between(-70, -25));
    // Red to the right and green to the left, as a channel is marked.
    site.plot(spot, 8, () => buildBuoy(site, spot, at(look.paints, bearingDeg < 0 ? 4 : 0)));
  }
}
