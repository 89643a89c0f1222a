import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FOUL_LINE_DEG, wallDistanceFt } from '@shared/game/field';
import { PLATE } from '@shared/game/flight';
import { PITCH_DISTANCE_FT } from '@shared/game/tuning';
import { CHALK } from '../colours';
import { isCoarse } from '../solids';
import { wallSpans } from './plaza';
import { circle, HAZE, ringPiece, type Site, steps } from './site';

export const MOUND: Point = { x: 0, y: PLATE.y + PITCH_DISTANCE_FT + 2 };
/** How far to the side of the plate a batter stands. */
export const BOX_OFFSET_FT = 3.7;
const BASE_PATH_FT = 90;
const MOWN_FT = 22.5;
const TRACK_FT = 14;
const FOUL_GROUND_FT = 34;

/** A point given by its distances along the left-field and the right-field line. */
function onDiamond(leftFt: number, rightFt: number): Point {
  return along(along(HOME, -FOUL_LINE_DEG, leftFt), FOUL_LINE_DEG, rightFt);
}

function diamondPatch(left: number, right: number, leftSpan: number, rightSpan = leftSpan): Point[] {
  const [farLeft, farRight] = [left + leftSpan, right + rightSpan];
  return [onDiamond(left, right), onDiamond(farLeft, right), onDiamond(farLeft, farRight), onDiamond(left, farRight)];
}

/** Mown in checks. Those that overhang the wall are painted over by the plaza. */
export function layGrass(site: Site): void {
  const { ground, look, park } = site;
  const reachFt = Math.max(...park.wall.distancesFt);
  // The checks do not reach into every nook of a jagged wall.
  for (const span of wallSpans(site)) {
    const inner = span.map((bearingDeg) => along(HOME, bearingDeg, Math.min(...park.wall.distancesFt) - 2 * MOWN_FT));
    ground.flat(look.grass[0], [...inner, ...span.map((bearingDeg) => site.behindWall(bearingDeg, 0)).reverse()]);
  }
  const lanes = steps(-2 * MOWN_FT, reachFt, MOWN_FT);
  lanes.forEach((left, row) => {
    lanes.forEach((right, column) => {
      const inside = Math.hypot(left, right) < wallDistanceFt(park, bearing(HOME, onDiamond(left, right)));
      const underInfield = Math.min(left, right) >= 0 && Math.max(left, right) < BASE_PATH_FT;
      if (inside && !underInfield) ground.flat(at(look.grass, (row + column) % 2), diamondPatch(left, right, MOWN_FT));
    });
  });
}

function layHomePlate(site: Site): void {
  const { ground, look } = site;
  ground.flat(look.dirt[0], circle(PLATE, 14.5));
  for (const fromDeg of steps(0, 360, 10)) ground.flat(look.dirt[1], ringPiece(PLATE, fromDeg, fromDeg + 10, 14.2, 15));
  const corner = (x: number, y: number): Point => ({ x, y: PLATE.y + y });
  ground.flat(CHALK, [corner(0, -1.3), corner(1.1, -0.2), corner(1.1, 1), corner(-1.1, 1), corner(-1.1, -0.2)]);
  for (const side of [-1, 1]) {
    const [near, far] = [side * (BOX_OFFSET_FT - 1.9), side * (BOX_OFFSET_FT + 2.1)];
    const box = [corner(near, -3.2), corner(far, -3.2), corner(far, 3.2), corner(near, 3.2)];
    box.forEach((from, index) => ground.line(CHALK, from, at(box, (index + 1) % box.length), 0.22));
  }
}

export function layDiamond(site: Site): void {
  const { ground, solids, look } = site;
  const arc = steps(-72, 73, 6).map((bearingDeg) => along(MOUND, bearingDeg, 95));
  ground.flat(look.dirt[0], [onDiamond(-4, -4), ...arc]);
  const checkFt = (BASE_PATH_FT - 10) / 6;
  for (const row of steps(0, 6, 1)) {
    for (const column of steps(0, 6, 1)) {
      ground.flat(at(look.grass, (row + column) % 2), diamondPatch(4 + row * checkFt, 4 + column * checkFt, checkFt));
    }
  }
  ground.flat(look.dirt[0], circle(MOUND, 10));
  solids.add('dome', look.dirt[1], { at: [MOUND.x, 0, -MOUND.y], size: [15, 1.4, 15] });
  for (const base of [onDiamond(BASE_PATH_FT, 0), onDiamond(BASE_PATH_FT, BASE_PATH_FT), onDiamond(0, BASE_PATH_FT)]) {
    ground.flat(look.dirt[0], circle(base, 11, 16));
    solids.standing(base, 45, () => solids.add('box', CHALK, { at: [0, 0.3, 0], size: [3, 0.6, 3] }));
  }
  for (const span of wallSpans(site)) {
    const edge = (feet: number): Point[] => span.map((bearingDeg) => site.behindWall(bearingDeg, feet));
    ground.flat(look.dirt[1], [...edge(-TRACK_FT), ...edge(0).reverse()]);
  }
  layHomePlate(site);
  for (const lineDeg of [-FOUL_LINE_DEG, FOUL_LINE_DEG]) {
    ground.line(CHALK, along(HOME, lineDeg, 9), site.behindWall(lineDeg, 0), 0.55);
  }
}

/** Out to the horizon. The low tier leaves the middle to the colour that the viewport is cleared to, and saves a layer. */
export function layOutskirts({ ground, look }: Site): void {
  const radiiFt = [isCoarse() ? HAZE.fromFt : 0, 1200, 5000];
  radiiFt.slice(1).forEach((outerFt, ring) => {
    for (const fromDeg of steps(0, 360, 15)) {
      ground.flat(look.outskirts, ringPiece(HAZE.centre, fromDeg, fromDeg + 15, at(radiiFt, ring), outerFt));
    }
  });
}

/** A spot in foul ground, beside the line on the left (−1) or the right (1). */
export function besideLine(side: number, downLineFt: number, backFt: number): Point {
  const outFt = -FOUL_GROUND_FT - backFt;
  return side < 0 ? onDiamond(downLineFt, outFt) : onDiamond(outFt, downLineFt);
}
