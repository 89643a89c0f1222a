import { along, distance, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FOUL_LINE_DEG, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import { CHALK } from '../colours';
import type { Triple } from '../kit';
import { besideLine } from './field';
import { isBehindWall } from './plaza';
import { type Site, steps } from './site';

const SECTION_FT = 44;
const ROW = { depthFt: 6, riseFt: 4.2 };
const BASE_FT = 7;
const SEAT_FT = 4.6;
/** The corner sections have fewer, since an awning there would hide the crew. */
const AWNING_ROWS = 6;
/** Bearings and rows. The innermost is low, because a ball hit at the limit of the aim lands just behind it. */
const CORNER_SECTIONS = [
  [41.5, 5],
  [34.5, 5],
  [27.7, 2],
] as const;
export const SKINS = ['#ffc79a', '#e9a877', '#b9784e', '#8a5638'];

function seatSpectator(site: Site, spot: Point, facingDeg: number, [x, y, z]: Triple): void {
  const crowd = site.pick(site.crowds);
  crowd.standing(spot, facingDeg, () => {
    crowd.add('box', site.pick(site.look.paints), { at: [x, y + 1.2, z], size: [3.2, 4, 2.2] });
    crowd.add('rock', site.pick(SKINS), { at: [x, y + 4.5, z], size: 3.3 });
  });
}

/** Rows that rise away along `awayDeg`, with a striped awning over the back ones if there are enough. */
function buildSection(site: Site, spot: Point, awayDeg: number, rows: number): void {
  const { solids, look } = site;
  solids.standing(spot, awayDeg, () => {
    solids.add('box', look.wall[0], { at: [0, BASE_FT / 2 + 1, 0], size: [SECTION_FT, BASE_FT + 2, 1] });
    for (const row of steps(0, rows, 1)) {
      const [topFt, z] = [BASE_FT + row * ROW.riseFt, -(row + 0.6) * ROW.depthFt];
      const colour = at(look.seats, row % look.seats.length);
      solids.add('box', colour, { at: [0, topFt / 2, z], size: [SECTION_FT - 1, topFt, ROW.depthFt] });
      for (const x of steps(-SECTION_FT / 2 + 3.5, SECTION_FT / 2 - 2, SEAT_FT)) {
        if (site.random() < 0.8) seatSpectator(site, spot, awayDeg, [x, topFt, z]);
      }
    }
    if (rows < AWNING_ROWS) return;
    const [roofFt, backFt] = [BASE_FT + rows * ROW.riseFt + 11, -rows * ROW.depthFt];
    steps(-SECTION_FT / 2, SECTION_FT / 2, SECTION_FT / 6).forEach((x, stripe) => {
      const piece = { at: [x + SECTION_FT / 12, roofFt, backFt + 6], size: [SECTION_FT / 6, 0.8, 18] } as const;
      solids.add('box', stripe % 2 ? CHALK : at(look.seats, 0), { ...piece, turn: [0.4, 0, 0] });
    });
    for (const x of [-SECTION_FT / 2 + 1, SECTION_FT / 2 - 1]) {
      solids.strut(look.steel, [x, 0, backFt], [x, roofFt + 2, backFt], 1.2);
    }
    solids.strut(CHALK, [0, roofFt, backFt], [0, roofFt + 17, backFt], 0.6);
    const pennant = { at: [4, roofFt + 14, backFt], size: [5, 8, 0.6], turn: [0, 0, -Math.PI / 2] } as const;
    solids.add('cone', site.pick(look.paints), pennant);
  });
}

function raiseSection(site: Site, spot: Point, awayDeg: number, rows: number): void {
  site.plot(along(spot, awayDeg, (rows * ROW.depthFt) / 2), SECTION_FT / 2, () =>
    buildSection(site, spot, awayDeg, rows),
  );
}

/** Stands line both foul lines and fill the corners, which leaves the middle of the plaza open for the crew. */
export function buildStands(site: Site): void {
  for (const side of [-1, 1]) {
    const lineFt = wallDistanceFt(site.park, side * FOUL_LINE_DEG);
    for (const downLineFt of steps(70, lineFt, SECTION_FT)) {
      raiseSection(site, besideLine(side, downLineFt, 0), -side * FOUL_LINE_DEG + side * 180, 6);
    }
    let last = HOME;
    for (const [bearingDeg, rows] of CORNER_SECTIONS) {
      const [spot, awayDeg] = [site.behindWall(side * bearingDeg, 7), side * (bearingDeg + 11)];
      // Behind a short or crooked wall, there is not room for them all.
      const ends = [-90, 90].map((turnDeg) => along(spot, awayDeg + turnDeg, SECTION_FT / 2));
      if (distance(last, spot) < SECTION_FT * 0.8 || !ends.every((end) => isBehindWall(site, end, 0))) continue;
      raiseSection(site, spot, awayDeg, rows);
      last = spot;
    }
  }
  for (const bearingDeg of steps(-FOUL_LINE_DEG, FOUL_LINE_DEG, 0.45)) {
    const spot = along(HOME, bearingDeg, plazaEdgeFt(site.park) + site.between(10, 20));
    if (site.random() < 0.7) site.plot(spot, 2, () => seatSpectator(site, spot, bearingDeg, [0, 1, 0]));
  }
}
