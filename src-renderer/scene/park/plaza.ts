import { along, bearing, distance, HOME, lerp, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { Sign } from '@shared/game/content/parks';
import { FOUL_LINE_DEG, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import { CREW } from '@shared/game/tuning';
import type { Triple } from '../kit';
import { ACCENT, CHALK, INK } from '../textures';
import { circle, ringPiece, type Site, steps } from './site';

const TILE_DEG = 2.25;
const BAND_FT = 20;
/** Counted from the wall. The rest are lawn. */
const PAVED_BANDS = [0, 7, 13, 18];
const LAMP_GAP_DEG = 8.5;
const AVENUES_DEG = [-14.6, 14.6];

export function layPlaza(site: Site): void {
  const { ground, look, park } = site;
  const bands = Math.round(CREW.plazaDepthFt / BAND_FT);
  const corner = (bearingDeg: number, band: number): Point => {
    const wallFt = wallDistanceFt(park, bearingDeg);
    return along(HOME, bearingDeg, wallFt + ((plazaEdgeFt(park) - wallFt) * band) / bands);
  };
  steps(-FOUL_LINE_DEG - 4 * TILE_DEG, FOUL_LINE_DEG + 4 * TILE_DEG, TILE_DEG).forEach((from, column) => {
    const to = from + TILE_DEG;
    const avenue = AVENUES_DEG.some((avenueDeg) => avenueDeg >= from && avenueDeg < to);
    for (const band of steps(0, bands, 1)) {
      const paved = avenue || PAVED_BANDS.includes(band);
      const colour = paved ? at(look.paving, (column + band) % 2) : at(look.lawn, band % 2);
      ground.flat(colour, [corner(from, band), corner(to, band), corner(to, band + 1), corner(from, band + 1)]);
    }
  });
  for (const band of PAVED_BANDS.slice(1)) {
    for (const bearingDeg of steps(-42.5, 43, LAMP_GAP_DEG)) {
      const spot = corner(bearingDeg, band + 1);
      const next = corner(bearingDeg + LAMP_GAP_DEG, band + 1);
      if (!isClear(site, spot, 8)) continue;
      buildLamp(site, spot);
      if (bearingDeg < 40 && isClear(site, next, 8)) hangLanterns(site, spot, next);
    }
  }
}

function isClear({ park }: Site, spot: Point, marginFt: number): boolean {
  return park.signs.every((sign) => distance(sign, spot) > sign.radiusFt + marginFt);
}

function buildLamp({ solids, pools, look }: Site, spot: Point): void {
  solids.standing(spot, 0, () => {
    solids.add('post', look.asphalt, { at: [0, 7.5, 0], size: [1, 15, 1] });
    solids.add('rock', look.light.lamps, { at: [0, 16, 0], size: 3.8, glow: true });
  });
  pools.pool(look.light.lamps, spot, 26, 0.3);
}

function hangLanterns({ trimmings, look }: Site, from: Point, to: Point): void {
  const count = 10;
  const hung = (index: number): Triple => {
    const share = index / count;
    return [lerp(from.x, to.x, share), 14.5 - 18 * share * (1 - share), -lerp(from.y, to.y, share)];
  };
  for (const index of steps(0, count, 1)) {
    trimmings.strut(look.asphalt, hung(index), hung(index + 1), 0.3);
    trimmings.add('gem', at(look.paints, index % look.paints.length), { at: hung(index), size: 2, glow: true });
  }
}

function buildCar({ solids }: Site, spot: Point, paint: string): void {
  solids.standing(spot, 0, () => {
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
  });
}

function buildCars(site: Site): void {
  const { paints } = site.look;
  const first = paints.indexOf(site.pick(paints));
  for (const lane of [-1, 0, 1]) {
    buildCar(site, { x: lane * 13, y: site.between(-3, 3) }, at(paints, (first + lane + 1) % paints.length));
  }
}

function buildWaterTower({ solids, look }: Site): void {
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

interface SignModel {
  build: (site: Site) => void;
  /** The radius that it is built to fill. It is scaled to the sign's own. */
  radiusFt: number;
  labelFt: number;
}

const CARS = { build: buildCars, radiusFt: 27, labelFt: 14 };
export const SIGN_MODELS: Record<Sign['kind'], SignModel> = {
  cars: CARS, barge: CARS, windmill: CARS, wagon: CARS, billboard: CARS, rover: CARS, dish: CARS,
  'water-tower': { build: buildWaterTower, radiusFt: 25, labelFt: 30 },
};

/** The striped rim of each sign is exactly the radius within which it pays. */
export function buildSigns(site: Site): void {
  for (const sign of site.park.signs) {
    site.ground.flat(site.look.asphalt, circle(sign, sign.radiusFt));
    steps(0, 360, 15).forEach((fromDeg, index) => {
      const piece = ringPiece(sign, fromDeg, fromDeg + 15, sign.radiusFt - 3, sign.radiusFt);
      site.ground.flat(index % 2 ? CHALK : ACCENT, piece);
    });
    const { build, radiusFt } = SIGN_MODELS[sign.kind];
    const facingDeg = bearing(HOME, sign) + site.between(-25, 25);
    site.solids.standing(sign, facingDeg, () => build(site), sign.radiusFt / radiusFt);
  }
}

function buildStall(site: Site, spot: Point): void {
  const { solids, look } = site;
  const paint = site.pick(look.paints);
  solids.standing(spot, bearing(HOME, spot), () => {
    solids.add('box', CHALK, { at: [0, 6, 0], size: [20, 12, 13] });
    solids.add('box', look.light.lamps, { at: [0, 7.5, 6.5], size: [16, 5, 0.6], glow: true });
    steps(-10, 11, 4).forEach((x, stripe) => {
      solids.add('roof', stripe % 2 ? CHALK : paint, { at: [x, 14, 0], size: [19, 7, 4], turn: [0, Math.PI / 2, 0] });
    });
  });
  site.pools.pool(look.light.lamps, along(spot, bearing(spot, HOME), 12), 24, 0.3);
}

function buildPicnic(site: Site, spot: Point): void {
  const { trimmings, look } = site;
  trimmings.standing(spot, site.between(0, 90), () => {
    trimmings.add('box', site.pick(look.houses), { at: [0, 0.1, 0], size: [10, 0.2, 8] });
    trimmings.add('box', look.dirt[1], { at: [2, 1.1, 1], size: [2.8, 2, 2] });
    trimmings.add('post', CHALK, { at: [-5, 4.5, -3], size: [0.6, 9, 0.6] });
    trimmings.add('cone', site.pick(look.paints), { at: [-5, 10, -3], size: [12, 3.5, 12] });
  });
}

function buildFlowers(site: Site, spot: Point): void {
  const { trimmings, look } = site;
  const paint = site.pick(look.paints);
  trimmings.standing(spot, site.between(0, 360), () => {
    trimmings.add('rock', at(look.leaves, 0), { at: [0, 1.6, 0], size: [8, 4.4, 7] });
    trimmings.add('rock', at(look.leaves, 1), { at: [4, 1.2, 2], size: [5, 3.2, 5] });
    for (const x of [-1.6, 1.2, 4]) trimmings.add('gem', paint, { at: [x, 3.3 - x / 6, x / 2], size: 1.8 });
  });
}

/** The crew run through everything, so only low things stand where the play is, and stalls keep to the edges. */
export function furnishPlaza(site: Site): void {
  const edgeFt = plazaEdgeFt(site.park);
  for (const bearingDeg of steps(-44, 45, 5.5)) buildStall(site, along(HOME, bearingDeg, edgeFt + 30));
  for (const bearingDeg of steps(-42, 43, 1.2)) {
    const spot = site.behindWall(bearingDeg, site.pick([110, 125, 190, 230, 310, 340]) + site.between(-6, 6));
    if (!isClear(site, spot, 12)) continue;
    if (site.random() < 0.25) buildPicnic(site, spot);
    else buildFlowers(site, spot);
  }
}
