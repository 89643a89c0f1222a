import { along, HOME, type Point } from '@shared/core/geometry';
import { FOUL_LINE_DEG, pastWallFt, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import { CREW } from '@shared/game/tuning';
import { circle, type Site, steps } from './site';

// The ground behind the wall, which every park dresses in its own way.

export const TILE_DEG = 2.25;
const BANDS = Math.round(CREW.plazaDepthFt / 20);
const OVERHANG_DEG = 4 * TILE_DEG;
const ROOMY_EDGE_FT = 960;

/** Pairs of bearings between which the wall is drawn straight: a tile wide, but broken at each of its corners. */
export function wallSpans({ park }: Site, fromDeg = -FOUL_LINE_DEG, toDeg = FOUL_LINE_DEG): [number, number][] {
  const corners = steps(-FOUL_LINE_DEG, FOUL_LINE_DEG, (2 * FOUL_LINE_DEG) / (park.wall.distancesFt.length - 1));
  return steps(fromDeg, toDeg, TILE_DEG).flatMap((from): [number, number][] => {
    const to = from + TILE_DEG;
    // Corners are more than a tile apart.
    const corner = corners.find((bearingDeg) => bearingDeg > from + 0.01 && bearingDeg < to - 0.01);
    return corner === undefined
      ? [[from, to]]
      : [
          [from, corner],
          [corner, to],
        ];
  });
}

/** Bands are counted from the wall, and follow it at first and the plaza's round edge at last. */
export function plazaSpot({ park }: Site, bearingDeg: number, band: number): Point {
  const wallFt = wallDistanceFt(park, bearingDeg);
  return along(HOME, bearingDeg, wallFt + ((plazaEdgeFt(park) - wallFt) * band) / BANDS);
}

export function pavePlaza(site: Site, colourOf: (column: number, band: number, fromDeg: number) => string): void {
  steps(-FOUL_LINE_DEG - OVERHANG_DEG, FOUL_LINE_DEG + OVERHANG_DEG, TILE_DEG).forEach((from, column) => {
    const colours = steps(0, BANDS, 1).map((band) => colourOf(column, band, from));
    for (const span of wallSpans(site, from, from + TILE_DEG)) {
      const edge = (band: number): Point[] => span.map((bearingDeg) => plazaSpot(site, bearingDeg, band));
      colours.forEach((colour, band) => site.ground.flat(colour, [...edge(band), ...edge(band + 1).reverse()]));
    }
  });
}

/** Whether a spot is behind the wall with this much room all round, which beside a jagged wall it may not be. */
export function isBehindWall({ park }: Site, spot: Point, marginFt: number): boolean {
  return [spot, ...circle(spot, marginFt, 8)].every((point) => pastWallFt(park, point) > 0);
}

/** Builds at spots spread across the plaza. Each keeps its margin from the wall, and makes way for objects. */
export function scatter(site: Site, count: number, marginFt: number, build: (spot: Point) => void): void {
  for (const bearingDeg of steps(-FOUL_LINE_DEG, FOUL_LINE_DEG, (2 * FOUL_LINE_DEG) / count)) {
    const nearestFt = wallDistanceFt(site.park, bearingDeg) + marginFt + 30;
    const spot = along(HOME, bearingDeg, site.between(nearestFt, plazaEdgeFt(site.park) - 8));
    if (isBehindWall(site, spot, marginFt + 25)) site.plot(spot, marginFt, () => build(spot));
  }
}

/** A spot in the far distance, which draws back from a park that is larger than any built-in one. */
export function onSkyline({ park }: Site, bearingDeg: number, feet: number): Point {
  return along(HOME, bearingDeg, feet + Math.max(0, plazaEdgeFt(park) - ROOMY_EDGE_FT));
}

/** A spot on a bearing, some way beyond the plaza's far edge. */
export function beyondPlaza({ park }: Site, bearingDeg: number, feet: number): Point {
  return along(HOME, bearingDeg, plazaEdgeFt(park) + feet);
}

export function buildLamp(site: Site, spot: Point): void {
  const { solids, pools, look } = site;
  site.plot(spot, 8, () => {
    solids.standing(spot, 0, () => {
      solids.add('post', look.asphalt, { at: [0, 7.5, 0], size: [1, 15, 1] });
      solids.add('rock', look.light.lamps, { at: [0, 16, 0], size: 3.8, glow: true });
    });
    pools.pool(look.light.lamps, spot, 34, 0.3);
  });
}
