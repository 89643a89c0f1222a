import { along, bearing, HOME, lerp, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { plazaEdgeFt } from '@shared/game/field';
import { CHALK } from '../../colours';
import type { Triple } from '../../kit';
import { isCoarse } from '../../solids';
import { buildLamp, isBehindWall, pavePlaza, plazaSpot, TILE_DEG } from '../plaza';
import { isClear } from '../plots';
import { blot, ringPiece, type Site, steps } from '../site';

/** Counted from the wall. The rest are lawn. */
const PAVED_BANDS = [0, 7, 13, 18];
const LAMP_GAP_DEG = 8.5;
const AVENUES_DEG = [-14.6, 14.6];

/** A ring of patterned paving where two paths cross. */
function layRoundel({ ground, look }: Site, centre: Point): void {
  ground.flat(at(look.houses, 0), blot(centre, 31, 24));
  for (const [index, fromDeg] of steps(0, 360, 22.5).entries())
    ground.flat(index % 2 ? look.dirt[1] : look.paving[0], ringPiece(centre, fromDeg, fromDeg + 22.5, 9, 28));
}

/** Long grass, and beds of flowers, on the lawns between the paths. */
function layBeds(site: Site): void {
  const { ground, look } = site;
  if (isCoarse()) return;
  for (const bearingDeg of steps(-43, 44, 1.7)) {
    const spot = plazaSpot(site, bearingDeg, site.pick([3, 5, 9.8, 11.2, 16]));
    if (AVENUES_DEG.some((avenueDeg) => Math.abs(avenueDeg - bearingDeg) < 4) || !isBehindWall(site, spot, 30))
      continue;
    const [paint, flowering] = [site.pick(look.paints), site.random() < 0.45];
    site.plot(spot, 10, () => {
      for (const side of [-1, 0, 1])
        ground.flat(
          flowering ? '#2f7350' : '#63ab66',
          blot(along(spot, bearingDeg + 90, side * 11), 13 - side * side * 4, 12),
        );
      for (const flower of steps(0, flowering ? 26 : 0, 1))
        ground.flat(paint, blot(along(spot, flower * 137.5, Math.sqrt(flower) * 2.2), 0.9, 5));
    });
  }
}

export function layCommons(site: Site): void {
  const { look } = site;
  pavePlaza(site, (column, band, fromDeg) => {
    const avenue = AVENUES_DEG.some((avenueDeg) => avenueDeg >= fromDeg && avenueDeg < fromDeg + TILE_DEG);
    return avenue || PAVED_BANDS.includes(band) ? at(look.paving, (column + band) % 2) : at(look.lawn, band % 2);
  });
  layBeds(site);
  for (const band of PAVED_BANDS.slice(1)) {
    for (const avenueDeg of AVENUES_DEG) layRoundel(site, plazaSpot(site, avenueDeg, band + 0.5));
    for (const bearingDeg of steps(-42.5, 43, LAMP_GAP_DEG)) {
      const spot = plazaSpot(site, bearingDeg, band + 1);
      const next = plazaSpot(site, bearingDeg + LAMP_GAP_DEG, band + 1);
      buildLamp(site, spot);
      const line = [spot, { x: (spot.x + next.x) / 2, y: (spot.y + next.y) / 2 }, next];
      if (bearingDeg > 40 || !line.every((point) => isBehindWall(site, point, 8))) continue;
      site.provided(
        (park) => line.every((point) => isClear(park, point, 8)),
        () => hangLanterns(site, spot, next),
      );
    }
  }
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

function buildStall(site: Site, spot: Point): void {
  site.plot(spot, 12, () => {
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
  });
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
export function furnishCommons(site: Site): void {
  const edgeFt = plazaEdgeFt(site.park);
  for (const bearingDeg of steps(-44, 45, 5.5)) buildStall(site, along(HOME, bearingDeg, edgeFt + 30));
  for (const bearingDeg of steps(-42, 43, 1.2)) {
    const spot = site.behindWall(bearingDeg, site.pick([110, 125, 190, 230, 310, 340]) + site.between(-6, 6));
    site.plot(spot, 12, () => (site.random() < 0.25 ? buildPicnic : buildFlowers)(site, spot));
  }
}
