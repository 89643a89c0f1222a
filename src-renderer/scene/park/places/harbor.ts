import { along, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { CHALK, INK } from '../../colours';
import { toScene } from '../../space';
import { beyondPlaza, onSkyline } from '../plaza';
import { type Site, steps, VIEW_DEG } from '../site';
import { armEndFt, quayHalfFt } from './quay';

const RED = '#e2463c';
const CRANES_DEG = [-44, -31, -21, 29, 41];

function stackContainers(site: Site, columns: number, baseFt: number, z = 0): void {
  for (const column of steps(0, columns, 1)) {
    for (const tier of steps(0, site.pick([1, 2, 2, 3]), 1)) {
      const [x, y, paint] = [(column - (columns - 1) / 2) * 31, baseFt + 6.5 + tier * 13, site.pick(site.look.paints)];
      site.solids.add('box', paint, { at: [x, y, z], size: [29, 12.4, 26] });
      for (const rib of [-9, 0, 9]) site.trimmings.add('box', paint, { at: [x + rib, y, z + 13], size: [2, 11, 2] });
    }
  }
}

function buildCrane(site: Site, bearingDeg: number, paint: string): void {
  const { solids, look } = site;
  const reach = -Math.sign(bearingDeg);
  solids.standing(beyondPlaza(site, bearingDeg, 110), bearingDeg, () => {
    solids.add('box', look.paving[1], { at: [0, 3, 0], size: [175, 6, 90] });
    stackContainers(site, 5, 6, 28);
    for (const x of [-22, 22]) {
      for (const z of [-14, 10]) solids.strut(paint, [x, 0, z], [x, 122, z], 5);
      for (const y of [52, 86]) solids.strut(paint, [x, y, 10], [-x, y + 34, 10], 2.4);
      solids.strut(paint, [x, 122, 0], [0, 172, 0], 4);
    }
    solids.add('box', paint, { at: [0, 52, 10], size: [46, 5, 5] });
    solids.add('box', paint, { at: [reach * 28, 122, 0], size: [170, 8, 16] });
    solids.add('box', CHALK, { at: [-reach * 40, 134, 0], size: [30, 17, 20] });
    for (const x of [108, 62, -54]) solids.strut(CHALK, [0, 172, 0], [reach * x, 126, 0], 1.4);
    for (const x of [-9, 9]) solids.strut(INK, [reach * 80 + x, 120, 0], [reach * 80 + x, 88, 0], 0.9);
    solids.add('box', site.pick(look.paints), { at: [reach * 80, 82, 0], size: [29, 12, 14] });
  });
}

function buildLighthouse(site: Site): void {
  const { solids, look } = site;
  const spot = beyondPlaza(site, 14, 130);
  solids.standing(spot, 14, () => {
    for (const x of steps(-60, 70, 20)) {
      solids.add('rock', site.pick(look.paving), {
        at: [x, 2, site.between(-10, 20)],
        size: [52, 62 - Math.abs(x) * 0.6, 50],
        turn: [0, x, 0],
      });
    }
    for (const band of steps(0, 5, 1)) {
      const width = 46 * 0.87 ** band;
      solids.add('butte', band % 2 ? CHALK : RED, { at: [0, 36 + band * 24, 0], size: [width, 24, width] });
    }
    solids.add('drum', look.asphalt, { at: [0, 146, 0], size: [36, 4, 36] });
    solids.add('drum', '#ffe98f', { at: [0, 156, 0], size: [19, 17, 19], glow: true });
    solids.add('cone', RED, { at: [0, 173, 0], size: [29, 18, 29] });
    solids.add('box', CHALK, { at: [42, 32, 8], size: [34, 24, 24] });
    solids.add('roof', RED, { at: [42, 48, 8], size: [30, 15, 38], turn: [0, Math.PI / 2, 0] });
  });
  site.beacons.push(toScene(along(spot, 14, -24), 153));
}

function buildFreighter(site: Site): void {
  const { solids, look } = site;
  solids.standing(beyondPlaza(site, -8, 420), -4, () => {
    solids.add('butte', look.asphalt, { at: [0, 22, 0], size: [330, 36, 70], turn: [Math.PI, 0, 0] });
    solids.add('butte', RED, { at: [0, 4, 0], size: [296, 10, 66], turn: [Math.PI, 0, 0] });
    stackContainers(site, 6, 40);
    solids.add('box', CHALK, { at: [-118, 66, 0], size: [40, 56, 40] });
    for (const y of [62, 74, 86]) solids.add('pane', look.steel, { at: [-118, y, 0], size: [32, 4.4, 42] });
    solids.add('drum', RED, { at: [-122, 105, 0], size: [16, 24, 16] });
  });
}

function buildSailboat(site: Site, spot: Point, scale: number): void {
  site.plot(spot, 18 * scale, () => {
    const { solids, look } = site;
    const build = (): void => {
      solids.add('butte', site.pick(look.paints), { at: [0, 2.5, 0], size: [34, 5, 12], turn: [Math.PI, 0, 0] });
      solids.add('cone', CHALK, { at: [-3, 25, 0], size: [22, 36, 2] });
      solids.add('cone', site.pick(look.paints), { at: [8, 19, 1], size: [14, 26, 2], turn: [0, 0, 0.25] });
    };
    solids.standing(spot, site.between(-35, 35), build, scale);
  });
}

function buildWarehouse(site: Site, spot: Point): void {
  site.plot(spot, 42, () => {
    const { solids, look } = site;
    solids.standing(spot, Math.sign(spot.x) * 25, () => {
      solids.add('box', site.pick(look.houses), { at: [0, 22, 0], size: [66, 44, 60] });
      solids.add('roof', site.pick(look.roofs), { at: [0, 51, 0], size: [74, 26, 64] });
      solids.add('pane', look.asphalt, { at: [0, 12, 0], size: [24, 24, 61] });
      for (const x of [-22, 0, 22])
        solids.add('pane', look.light.lamps, { at: [x, 34, 0], size: [10, 8, 61], glow: true });
    });
  });
}

/** Cranes, a lighthouse and shipping, under green headlands. */
export function buildHarbor(site: Site): void {
  const { solids, look } = site;
  CRANES_DEG.forEach((bearingDeg, index) => buildCrane(site, bearingDeg, at(look.towers, index % 2)));
  buildLighthouse(site);
  buildFreighter(site);
  for (const bearingDeg of [-12, -4, 3, 7.5, 21])
    buildSailboat(site, beyondPlaza(site, bearingDeg, site.between(60, 220)), 1.25);
  for (const side of [-1, 1]) {
    for (const outFt of [120, 190, 260]) buildSailboat(site, site.behindWall(side * site.between(42, 45), outFt), 0.8);
    for (const y of steps(180, Math.min(armEndFt(site.park) - 74, quayHalfFt(site.park) - 185), 85))
      buildWarehouse(site, { x: side * (y + 150), y });
  }
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG + 1, 9.5)) {
    const heightFt = Math.min(330, Math.abs(bearingDeg) * 7) * site.between(0.7, 1.1);
    if (Math.abs(bearingDeg) < 15) continue;
    solids.standing(onSkyline(site, bearingDeg, site.between(1750, 2000)), bearingDeg, () => {
      solids.add('dome', look.hills, { at: [0, 0, 0], size: [700, heightFt * 1.5, 400] });
    });
  }
  for (const bearingDeg of steps(-26, 27, 6.5)) {
    const y = site.between(95, 170);
    solids.standing(beyondPlaza(site, bearingDeg, site.between(-40, 60)), 0, () => {
      for (const side of [-1, 1]) {
        solids.strut(CHALK, [0, y, 0], [side * 4, y + 3, 0], 1.1, true);
        solids.strut(CHALK, [side * 4, y + 3, 0], [side * 9, y + 1.4, 0], 0.9, true);
      }
    });
  }
}
