import { along, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { plazaEdgeFt } from '@shared/game/field';
import { CHALK } from '../../colours';
import type { Triple } from '../../kit';
import { besideLine } from '../field';
import { beyondPlaza, onSkyline, pavePlaza, plazaSpot, scatter } from '../plaza';
import { blot, rectangle, type Site, steps, VIEW_DEG } from '../site';

const RIB_DEG = 13;
/** The dome's hoops, by their angle up its side. */
const HOOPS = [0, 0.2, 0.42, 0.66, 0.92, 1.2];
const DOME = { pastPlazaFt: 230, heightFt: 720 };

function paintCrater({ ground, look }: Site, { x, y }: Point, radiusFt: number): void {
  const sides = radiusFt > 6 ? 14 : 9;
  ground.flat(look.paving[1], blot({ x, y }, radiusFt * 1.18, sides));
  ground.flat(look.paving[0], blot({ x, y }, radiusFt, sides));
  ground.flat(look.outskirts, blot({ x: x + radiusFt * 0.1, y: y - radiusFt * 0.14 }, radiusFt * 0.8, sides));
}

/** Cratered dust, with rovers' tracks and a line of landing lights across it. */
export function layMoon(site: Site): void {
  const { ground, look } = site;
  pavePlaza(site, (column, band) => (band === 0 ? at([look.asphalt, look.paving[0]], column % 2) : look.lawn[0]));
  scatter(site, 150, 0, (spot) =>
    ground.flat(site.pick([look.lawn[1], '#9b9db6']), blot(spot, site.between(12, 28), 7)),
  );
  for (const band of [5, 12.5]) {
    for (const bearingDeg of steps(-50, 50, 0.36)) {
      const spot = plazaSpot(site, bearingDeg, band + Math.sin(bearingDeg / 5 + band) * 1.1);
      ground.standing(spot, bearingDeg, () => {
        for (const y of [-5, 5]) ground.flat('#7b7d9e', rectangle({ x: 0, y }, 2.4, 3.6));
      });
    }
  }
  scatter(site, 46, 24, (spot) => paintCrater(site, spot, site.between(9, 22)));
  scatter(site, 120, 6, (spot) => paintCrater(site, spot, site.between(2.5, 6)));
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 5))
    paintCrater(site, beyondPlaza(site, bearingDeg, site.between(260, 700)), site.between(30, 70));
}

function buildLitter(site: Site, spot: Point): void {
  const { trimmings: kit, look } = site;
  const kind = site.random();
  kit.standing(spot, site.between(-40, 40), () => {
    if (kind < 0.62) {
      for (const [x, z, size] of [
        [0, 0, 8],
        [5.4, 2, 4.4],
        [-4, 4, 3],
      ] as const)
        kit.add('rock', site.pick(look.paving), { at: [x, size / 5, z], size, turn: [x, z, kind] });
    } else if (kind < 0.84) {
      for (const lean of [-0.5, 0, 0.45])
        kit.add('gem', lean ? '#4fc4f0' : '#a8f0ff', {
          at: [-lean * 5, 3.4, 0],
          size: [3.2, 11 - Math.abs(lean) * 7, 3.2],
          turn: [0, 0, lean],
          glow: true,
        });
    } else {
      kit.add('post', look.steel, { at: [0, 2.5, 0], size: [1.2, 5, 1.2] });
      kit.add('box', CHALK, { at: [0, 5, 0], size: [19, 0.5, 9.6], turn: [0.5, 0, 0] });
      for (const x of [-6, 0, 6])
        kit.add('box', at(look.roofs, 0), { at: [x, 5.3, 0], size: [5.3, 0.6, 8.4], turn: [0.5, 0, 0] });
    }
  });
  if (kind >= 0.62 && kind < 0.84) site.pools.pool('#2fb0ff', spot, 20, 0.35);
}

function buildHabitat(site: Site, spot: Point, facingDeg: number): void {
  site.plot(spot, 55, () => {
    const { solids, look } = site;
    const [widthFt, greenhouse] = [site.between(70, 110), site.random() < 0.35];
    solids.standing(spot, facingDeg, () => {
      solids.add('drum', at(look.houses, 1), { at: [0, 11, 0], size: [widthFt, 22, widthFt] });
      solids.add('drum', site.pick(look.paints), { at: [0, 22, 0], size: [widthFt + 3, 4, widthFt + 3] });
      solids.add('dome', greenhouse ? at(look.leaves, 0) : at(look.houses, 0), { at: [0, 23, 0], size: widthFt });
      solids.add('drum', at(look.houses, 1), { at: [70, 9, 0], size: [18, 90, 18], turn: [0, 0, Math.PI / 2] });
      solids.strut(CHALK, [0, widthFt / 2, 0], [0, widthFt / 2 + 44, 0], 1.4);
      solids.add('rock', '#ff5d5d', { at: [0, widthFt / 2 + 44, 0], size: 4.6, glow: true });
      for (const angle of [-1.05, -0.52, 0, 0.52, 1.05]) {
        solids.add('knob', '#ffe08a', {
          at: [(Math.sin(angle) * widthFt) / 2, 12, (Math.cos(angle) * widthFt) / 2],
          size: 9,
          glow: true,
        });
      }
    });
  });
}

function buildRocket(site: Site): void {
  const { solids, look } = site;
  const orange = at(look.paints, 0);
  solids.standing(beyondPlaza(site, -13, 130), -13, () => {
    solids.add('drum', look.asphalt, { at: [0, 8, 0], size: [120, 16, 120] });
    solids.add('drum', CHALK, { at: [0, 115, 0], size: [46, 160, 46] });
    for (const y of [70, 186]) solids.add('drum', orange, { at: [0, y, 0], size: [47, 12, 47] });
    solids.add('cone', orange, { at: [0, 227, 0], size: [47, 66, 47] });
    for (const y of [122, 154]) solids.add('bead', '#41b3e8', { at: [0, y, 20], size: [19, 19, 10], glow: true });
    for (const side of [-1, 1])
      solids.add('cone', orange, { at: [side * 28, 58, 0], size: [36, 86, 8], turn: [0, 0, side * 0.14] });
    for (const x of [-72, -52]) solids.strut(look.steel, [x, 0, 0], [x, 200, 0], 3.4);
    steps(0, 200, 25).forEach((y, flight) =>
      solids.strut(look.steel, [flight % 2 ? -72 : -52, y, 0], [flight % 2 ? -52 : -72, y + 25, 0], 2.2),
    );
    solids.strut(look.steel, [-72, 170, 0], [-20, 170, 0], 5);
  });
}

/** Only the ribs are drawn: the glass between them would be one more layer over the whole sky. */
function buildDome({ canopy, solids, look, park }: Site): void {
  const joint = (bearingDeg: number, angle: number): Triple => {
    const { x, y } = along(HOME, bearingDeg, (plazaEdgeFt(park) + DOME.pastPlazaFt) * Math.cos(angle));
    return [x, DOME.heightFt * Math.sin(angle), -y];
  };
  for (const bearingDeg of steps(-6.5 * RIB_DEG, 7 * RIB_DEG, RIB_DEG)) {
    HOOPS.slice(1).forEach((angle, hoop) => {
      const top = joint(bearingDeg, angle);
      canopy.strut(at(look.towers, 0), joint(bearingDeg, at(HOOPS, hoop)), top, 4.6);
      canopy.strut(at(look.towers, 0), top, joint(bearingDeg + RIB_DEG, angle), 2.4);
      canopy.add('gem', look.light.lamps, { at: top, size: 12, glow: true });
    });
    solids.strut(at(look.houses, 1), joint(bearingDeg, 0.01), joint(bearingDeg + RIB_DEG, 0.01), 18);
  }
}

/** A base of domes and a rocket, under the ribs of the great dome, with bare mountains outside. */
export function buildMoonBase(site: Site): void {
  const { solids, look } = site;
  scatter(site, 120, 10, (spot) => buildLitter(site, spot));
  for (const bearingDeg of [-62, -52, -43, -35, -27, -20, -5, 6, 14, 22, 30, 38, 46, 55, 64])
    buildHabitat(site, beyondPlaza(site, bearingDeg, site.between(85, 120)), bearingDeg);
  for (const side of [-1, 1]) {
    for (const feet of steps(200, plazaEdgeFt(site.park) - 60, 170))
      buildHabitat(site, besideLine(side, feet, 140), side * 45);
  }
  buildRocket(site);
  buildDome(site);
  for (const bearingDeg of steps(-VIEW_DEG - 10, VIEW_DEG + 11, 6)) {
    const heightFt = site.between(110, 250);
    solids.standing(onSkyline(site, bearingDeg, site.between(1750, 2100)), site.between(0, 90), () => {
      solids.add(site.pick(['cone', 'cone', 'taper']), look.hills, {
        at: [0, heightFt * 0.4, 0],
        size: [560, heightFt * 0.8, 520],
      });
    });
  }
}
