import type { Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { plazaEdgeFt } from '@shared/game/field';
import { besideLine } from '../field';
import { beyondPlaza, onSkyline, pavePlaza, plazaSpot, scatter } from '../plaza';
import { blot, type Site, steps, VIEW_DEG } from '../site';

/** Bearing, distance past the plaza, width and height. They leave a gap for the sun. */
const BUTTES = [
  [-66, 300, 380, 230],
  [-50, 420, 300, 290],
  [-37, 300, 230, 200],
  [-25, 480, 330, 260],
  [-16.5, 380, 60, 215],
  [4, 900, 260, 170],
  [10.5, 420, 54, 235],
  [14, 440, 80, 190],
  [26, 380, 360, 245],
  [41, 330, 170, 280],
  [56, 380, 380, 220],
  [72, 300, 300, 260],
] as const;
const STRATA = [0.3, 0.1, 0.26, 0.08, 0.26];
const TIMBER = '#8a5638';

/** Sand in drifts, with wagon trails across it. */
export function layMesa(site: Site): void {
  const { ground, look } = site;
  pavePlaza(site, (_column, band) => (band === 0 ? look.paving[0] : look.lawn[0]));
  scatter(site, 130, 0, (spot) => {
    const [colour, radiusFt] = [site.pick([look.lawn[1], look.lawn[1], '#e9b070']), site.between(12, 26)];
    for (const side of [-0.7, 0, 0.8])
      ground.flat(colour, blot({ x: spot.x + side * radiusFt, y: spot.y }, radiusFt * (1 - Math.abs(side) / 2), 9));
  });
  for (const band of [4, 13]) {
    const trail = (bearingDeg: number, aside: number): Point =>
      plazaSpot(site, bearingDeg, band + aside + Math.sin(bearingDeg / 6 + band) * 0.8);
    for (const from of steps(-54, 54, 1.5)) {
      ground.flat(look.paving[1], [
        trail(from, -0.45),
        trail(from + 1.5, -0.45),
        trail(from + 1.5, 0.45),
        trail(from, 0.45),
      ]);
      for (const rut of [-0.2, 0.2]) ground.line(look.lawn[1], trail(from, rut), trail(from + 1.5, rut), 1.6);
    }
  }
}

function buildSaguaro(site: Site, spot: Point, scale: number): void {
  site.plot(spot, 7 * scale, () => {
    const { solids, look } = site;
    const green = at(look.leaves, site.pick([0, 1]));
    const limb = (x: number, fromFt: number, toFt: number, width: number): void => {
      solids.add('post', green, { at: [x, (fromFt + toFt) / 2, 0], size: [width, toFt - fromFt, width] });
      solids.add('knob', green, { at: [x, toFt, 0], size: width * 1.1 });
    };
    const build = (): void => {
      limb(0, 0, 17, 4);
      for (const side of [-1, 1]) {
        const elbowFt = site.between(5, 10);
        solids.add('box', green, { at: [side * 2.7, elbowFt, 0], size: [5.4, 2.3, 2.3] });
        limb(side * 4.8, elbowFt - 0.6, elbowFt + 5.5, 2.8);
      }
      solids.add('gem', site.pick(look.paints), { at: [0, 19.4, 0], size: 1.9 });
    };
    solids.standing(spot, site.between(-30, 30), build, scale);
  });
}

function buildScrub(site: Site, spot: Point): void {
  const { trimmings: kit, look } = site;
  const stony = site.random() < 0.5;
  kit.standing(spot, site.between(0, 360), () => {
    for (const [x, z, size] of [
      [0, 0, 7],
      [4.6, 2, 4.4],
      [-3, 4, 3],
    ] as const) {
      kit.add('rock', site.pick(stony ? look.towers : look.leaves), {
        at: [x, size / 4, z],
        size: [size, size * 0.8, size],
      });
      if (!stony) kit.add('gem', site.pick(look.paints), { at: [x, size * 0.7, z], size: 1.7 });
    }
  });
}

function buildButte(site: Site, [bearingDeg, outFt, widthFt, heightFt]: (typeof BUTTES)[number]): void {
  const { solids, look } = site;
  solids.standing(beyondPlaza(site, bearingDeg, outFt), bearingDeg + site.between(-20, 20), () => {
    const depthFt = Math.min(widthFt, 190);
    let [topFt, girth] = [heightFt * 0.34, 1];
    solids.add('taper', at(look.towers, 1), { at: [0, topFt / 2, 0], size: [widthFt * 1.8, topFt, depthFt * 1.8] });
    STRATA.forEach((share, layer) => {
      const thickFt = heightFt * 0.66 * share;
      solids.add('butte', at(look.towers, layer % 2 ? 3 : layer % 4), {
        at: [0, topFt + thickFt / 2, 0],
        size: [widthFt * girth, thickFt, depthFt * girth],
      });
      [topFt, girth] = [topFt + thickFt, girth * 0.94];
    });
  });
}

function buildAdobe(site: Site, bearingDeg: number): void {
  const { solids, look } = site;
  const clay = site.pick(look.houses);
  solids.standing(beyondPlaza(site, bearingDeg, site.between(55, 85)), bearingDeg + site.between(-15, 15), () => {
    solids.add('box', clay, { at: [0, 12, 0], size: [48, 24, 30] });
    solids.add('box', clay, { at: [site.pick([-11, 11]), 32, -3], size: [24, 18, 22] });
    solids.add('pane', look.wall[0], { at: [0, 7.5, 0], size: [8, 15, 31] });
    for (const x of [-15, 15]) solids.add('pane', look.light.lamps, { at: [x, 11, 0], size: [6, 6, 31], glow: true });
    for (const x of steps(-20, 21, 8)) solids.add('box', TIMBER, { at: [x, 20.5, 16], size: [1.8, 1.8, 5] });
  });
}

function buildBalloon(site: Site, bearingDeg: number, heightFt: number, paint: string): void {
  const { solids } = site;
  solids.standing(beyondPlaza(site, bearingDeg, 200), bearingDeg, () => {
    solids.add('ball', paint, { at: [0, heightFt, 0], size: [42, 44, 42] });
    solids.add('ball', '#fff0d2', { at: [0, heightFt, 0], size: [17, 45, 45] });
    solids.add('taper', paint, { at: [0, heightFt - 21, 0], size: [27, 14, 27], turn: [Math.PI, 0, 0] });
    for (const x of [-1, 1]) solids.strut(TIMBER, [x * 6, heightFt - 27, 0], [x * 3, heightFt - 35, 0], 0.8);
    solids.add('box', TIMBER, { at: [0, heightFt - 37, 0], size: [8, 6, 8] });
  });
}

/** Cacti and a row of adobe houses, under red buttes. */
export function buildMesa(site: Site): void {
  const { solids, look } = site;
  scatter(site, 34, 14, (spot) => buildSaguaro(site, spot, site.between(0.7, 1)));
  scatter(site, 110, 8, (spot) => buildScrub(site, spot));
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 3.7))
    buildSaguaro(site, beyondPlaza(site, bearingDeg, site.between(30, 240)), site.between(2, 3.8));
  for (const side of [-1, 1]) {
    for (const feet of steps(80, plazaEdgeFt(site.park) - 95, 55))
      buildSaguaro(site, besideLine(side, feet, site.between(70, 130)), site.between(2, 3));
  }
  for (const bearingDeg of steps(-42, 43, 7)) buildAdobe(site, bearingDeg);
  for (const butte of BUTTES) buildButte(site, butte);
  buildBalloon(site, 5.5, 215, at(look.paints, 1));
  buildBalloon(site, -19, 275, at(look.paints, 0));
  for (const bearingDeg of steps(-VIEW_DEG - 12, VIEW_DEG + 13, 14)) {
    const heightFt = site.between(70, 150);
    solids.standing(onSkyline(site, bearingDeg, 2200), bearingDeg, () => {
      solids.add('taper', look.hills, { at: [0, heightFt / 2, 0], size: [720, heightFt, 400] });
    });
  }
}
