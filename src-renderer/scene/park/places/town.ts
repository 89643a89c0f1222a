import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FOUL_LINE_DEG, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import { CHALK } from '../../colours';
import type { Triple } from '../../kit';
import { besideLine } from '../field';
import { onSkyline } from '../plaza';
import { type Site, steps, VIEW_DEG } from '../site';

const WHEEL = { bearingDeg: -15, radiusFt: 68, cars: 12 };

function buildTree(site: Site, spot: Point, solids = site.solids): void {
  site.plot(spot, 16, () => {
    const { look } = site;
    const [scale, pine] = [site.between(0.85, 1.4), site.random() < 0.3];
    const build = (): void => {
      solids.add('box', '#6b4438', { at: [0, 7, 0], size: [3.4, 14, 3.4] });
      if (pine) {
        solids.add('cone', at(look.leaves, 2), { at: [0, 23, 0], size: [27, 26, 27] });
        solids.add('cone', at(look.leaves, 0), { at: [0, 37, 0], size: [19, 22, 19] });
      } else {
        const leaves = site.pick(look.leaves);
        solids.add('rock', leaves, { at: [0, 26, 0], size: 34 });
        solids.add('rock', leaves, { at: [10, 18, 5], size: 20, turn: [1, 0, 0] });
      }
    };
    solids.standing(spot, site.between(0, 360), build, scale);
  });
}

function buildHouse(site: Site, spot: Point): void {
  site.plot(spot, 28, () => {
    const { solids, look } = site;
    const heightFt = site.pick([26, 26, 40]);
    solids.standing(spot, bearing(HOME, spot) + site.between(-12, 12), () => {
      solids.add('box', site.pick(look.houses), { at: [0, heightFt / 2, 0], size: [42, heightFt, 34] });
      solids.add('roof', site.pick(look.roofs), { at: [0, heightFt + 6, 0], size: [50, 22, 39] });
      solids.add('box', at(look.roofs, 0), { at: [12, heightFt + 14, 0], size: [5, 14, 5] });
      for (const y of steps(9, heightFt - 4, 13)) {
        for (const x of [-13, 0, 13]) {
          const glow = site.random() < 0.75;
          solids.add('pane', glow ? look.light.lamps : look.asphalt, { at: [x, y + 2, 17], size: [6.5, 7.5, 1], glow });
        }
      }
    });
  });
}

function buildSkyscraper(site: Site, bearingDeg: number): void {
  const { solids, look } = site;
  const downtown = Math.max(0, Math.cos((bearingDeg + 6) / 7.5)) * 0.7 + 0.45;
  const [widthFt, heightFt] = [site.between(55, 90), site.between(110, 230) * downtown];
  const colour = site.pick(look.towers);
  solids.standing(onSkyline(site, bearingDeg, site.between(1350, 1650)), bearingDeg + site.between(-20, 20), () => {
    solids.add('box', colour, { at: [0, heightFt / 2, 0], size: [widthFt, heightFt, 60] });
    solids.add('box', colour, { at: [0, heightFt + 7, 0], size: [widthFt * 0.55, 16, 36] });
    if (heightFt > 190) solids.add('cone', colour, { at: [0, heightFt + 38, 0], size: [9, 56, 9] });
    for (const y of steps(60, heightFt - 10, 18)) {
      for (const x of steps(-widthFt / 2 + 11, widthFt / 2 - 7, 15)) {
        if (site.random() < 0.4) solids.add('pane', '#ffcf8a', { at: [x, y, 30], size: [7, 8, 3], glow: true });
      }
    }
  });
}

function buildFerrisWheel(site: Site): void {
  const { solids, look } = site;
  const hubFt = WHEEL.radiusFt + 24;
  const rim = (index: number): Triple => {
    const angle = (index / WHEEL.cars) * Math.PI * 2;
    return [Math.cos(angle) * WHEEL.radiusFt, hubFt + Math.sin(angle) * WHEEL.radiusFt, 0];
  };
  solids.standing(along(HOME, WHEEL.bearingDeg, plazaEdgeFt(site.park) + 62), WHEEL.bearingDeg, () => {
    for (const x of [-34, 34]) solids.strut(CHALK, [x, 0, 4], [0, hubFt, 4], 3.5);
    solids.add('rock', look.trim, { at: [0, hubFt, 5], size: 13, glow: true });
    for (const index of steps(0, WHEEL.cars, 1)) {
      const [x, y] = rim(index);
      solids.strut(CHALK, [0, hubFt, 0], rim(index), 1.4);
      for (const half of [0, 0.5]) solids.strut(CHALK, rim(index + half), rim(index + half + 0.5), 2.2);
      solids.add('rock', look.light.lamps, { at: rim(index + 0.5), size: 5.5, glow: true });
      solids.add('drum', at(look.paints, index % look.paints.length), { at: [x, y - 5, 4], size: [13, 10, 11] });
    }
  });
}

/** Trees, houses, a skyline and hills, in rows behind the plaza. */
export function buildTown(site: Site): void {
  const edgeFt = plazaEdgeFt(site.park);
  buildFerrisWheel(site);
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 2.3)) {
    buildTree(site, along(HOME, bearingDeg + site.between(-0.8, 0.8), edgeFt + site.between(72, 96)));
    buildTree(site, along(HOME, bearingDeg, edgeFt + site.between(190, 330)), site.trimmings);
  }
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 4.1)) {
    buildHouse(site, along(HOME, bearingDeg, edgeFt + site.between(125, 160)));
  }
  for (const side of [-1, 1]) {
    const lineFt = wallDistanceFt(site.park, side * FOUL_LINE_DEG);
    for (const feet of steps(60, lineFt + 10, 34))
      buildTree(site, besideLine(side, feet, site.between(70, 130)), site.trimmings);
    for (const feet of steps(lineFt + 80, edgeFt, 30)) {
      buildTree(site, along(HOME, side * (FOUL_LINE_DEG + site.between(3, 12)), feet));
    }
  }
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 2.6)) buildSkyscraper(site, bearingDeg);
  for (const bearingDeg of steps(-VIEW_DEG - 12, VIEW_DEG + 13, 12)) {
    site.solids.standing(onSkyline(site, bearingDeg, 2300), bearingDeg, () => {
      const heightFt = site.between(110, 210);
      site.solids.add('cone', site.look.hills, { at: [0, heightFt / 2, 0], size: [1100, heightFt, 500] });
    });
  }
}
