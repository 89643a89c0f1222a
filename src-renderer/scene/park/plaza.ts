import { along, distance, HOME, type Point } from '@shared/core/geometry';
import { FOUL_LINE_DEG, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import { CREW, GEYSER } from '@shared/game/tuning';
import { type Site, steps } from './site';

// The ground behind the wall, which every park dresses in its own way.

export const TILE_DEG = 2.25;
const BANDS = Math.round(CREW.plazaDepthFt / 20);
const OVERHANG_DEG = 4 * TILE_DEG;

/** Bands are counted from the wall, and follow it at first and the plaza's round edge at last. */
export function plazaSpot({ park }: Site, bearingDeg: number, band: number): Point {
  const wallFt = wallDistanceFt(park, bearingDeg);
  return along(HOME, bearingDeg, wallFt + ((plazaEdgeFt(park) - wallFt) * band) / BANDS);
}

export function pavePlaza(site: Site, colourOf: (column: number, band: number, fromDeg: number) => string): void {
  steps(-FOUL_LINE_DEG - OVERHANG_DEG, FOUL_LINE_DEG + OVERHANG_DEG, TILE_DEG).forEach((from, column) => {
    const edge = (band: number): Point[] => [plazaSpot(site, from, band), plazaSpot(site, from + TILE_DEG, band)];
    for (const band of steps(0, BANDS, 1)) {
      site.ground.flat(colourOf(column, band, from), [...edge(band), ...edge(band + 1).reverse()]);
    }
  });
}

/** Whether a spot keeps this far from every sign and geyser. */
export function isClear({ park }: Site, spot: Point, marginFt: number): boolean {
  return (
    park.signs.every((sign) => distance(sign, spot) > sign.radiusFt + marginFt) &&
    (park.geysers ?? []).every((geyser) => distance(geyser, spot) > GEYSER.radiusFt * 2 + marginFt)
  );
}

/** Spots spread across the plaza, none of them near a sign, a geyser or the wall. */
export function scatter(site: Site, count: number, marginFt: number): Point[] {
  return steps(-FOUL_LINE_DEG, FOUL_LINE_DEG, (2 * FOUL_LINE_DEG) / count)
    .map((bearingDeg) => site.behindWall(bearingDeg, site.between(marginFt + 30, CREW.plazaDepthFt - 8)))
    .filter((spot) => isClear(site, spot, marginFt));
}

/** A spot on a bearing, some way beyond the plaza's far edge. */
export function beyondPlaza({ park }: Site, bearingDeg: number, feet: number): Point {
  return along(HOME, bearingDeg, plazaEdgeFt(park) + feet);
}

export function buildLamp({ solids, pools, look }: Site, spot: Point): void {
  solids.standing(spot, 0, () => {
    solids.add('post', look.asphalt, { at: [0, 7.5, 0], size: [1, 15, 1] });
    solids.add('rock', look.light.lamps, { at: [0, 16, 0], size: 3.8, glow: true });
  });
  pools.pool(look.light.lamps, spot, 26, 0.3);
}
