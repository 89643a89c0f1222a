import { HOME, lerp3, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FOUL_LINE_DEG, plazaEdgeFt } from '@shared/game/field';
import { CHALK } from '../../colours';
import type { Triple } from '../../kit';
import { besideLine } from '../field';
import { beyondPlaza, isBehindWall, onSkyline, pavePlaza, plazaSpot, TILE_DEG, wallSpans } from '../plaza';
import { circle, rectangle, ringPiece, type Site, steps, VIEW_DEG } from '../site';

/** Each roof lies between two of these bands, and is this wide. */
const ROOF_BANDS = [0, 5, 10, 14.5, 19];
const ROOF_DEG = TILE_DEG * 4;
/** Half of the alley between two roofs. */
const ALLEY = { deg: 0.42, bands: 0.22 };

function paintHelipad({ ground }: Site, tube: string): void {
  for (const fromDeg of steps(0, 360, 20)) ground.flat(tube, ringPiece(HOME, fromDeg, fromDeg + 20, 17, 18.5), true);
  for (const x of [-5.5, 5.5]) ground.flat('#8f8ad0', rectangle({ x, y: 0 }, 3, 19));
  ground.flat('#8f8ad0', rectangle(HOME, 11, 3));
}

function paintPool({ ground }: Site): void {
  ground.flat('#8f8ad0', rectangle(HOME, 40, 28));
  ground.flat('#1a8fc9', rectangle(HOME, 35, 23), true);
  for (const y of [-6, 0, 6]) ground.flat('#5fd0f0', rectangle({ x: 0, y }, 30, 0.9), true);
  ground.flat('#ff9ad8', circle({ x: 8, y: 3 }, 3.6, 10), true);
  ground.flat('#1a8fc9', circle({ x: 8, y: 3 }, 1.7, 10), true);
}

function buildVents({ solids, look }: Site): void {
  for (const x of [-8, 5]) {
    solids.add('box', at(look.houses, 0), { at: [x, 3, 0], size: [11, 6, 11] });
    solids.add('drum', look.asphalt, { at: [x, 6, 0], size: [8.6, 0.6, 8.6] });
    for (const turn of [0.5, 2.07])
      solids.add('box', at(look.houses, 0), { at: [x, 6.4, 0], size: [7.6, 0.4, 1.4], turn: [0, turn + x, 0] });
  }
  solids.add('box', at(look.houses, 1), { at: [15, 1.6, 5], size: [3.6, 3.2, 20] });
}

function buildSkylights({ solids, look }: Site): void {
  for (const x of [-12, 0, 12]) {
    solids.add('box', look.steel, { at: [x, 0.8, 0], size: [10, 1.6, 17] });
    for (const z of [-4, 4]) solids.add('box', '#e8b86a', { at: [x, 1.6, z], size: [7.6, 0.8, 6.6], glow: true });
  }
}

function buildGarden(site: Site): void {
  const { solids, look } = site;
  for (const x of [-13, 0, 13]) {
    solids.add('box', at(look.houses, 1), { at: [x, 1.2, -7], size: [10, 2.4, 7] });
    solids.add('rock', site.pick(look.leaves), { at: [x, 4.4, -7], size: [10, 7, 7] });
  }
  for (const x of [-8, 8]) {
    solids.add('post', CHALK, { at: [x, 4.5, 7], size: [0.6, 9, 0.6] });
    solids.add('cone', site.pick(look.paints), { at: [x, 10, 7], size: [12, 3.5, 12] });
  }
}

const ROOFTOPS: readonly ((site: Site, tube: string) => void)[] = [
  buildVents,
  paintHelipad,
  buildSkylights,
  buildGarden,
  buildVents,
  paintPool,
  buildSkylights,
];

function layRoof(site: Site, fromDeg: number, row: number, index: number): void {
  const { ground, solids, look } = site;
  const [near, far] = [at(ROOF_BANDS, row) + ALLEY.bands, at(ROOF_BANDS, row + 1) - ALLEY.bands];
  const [left, right, middleDeg] = [fromDeg + ALLEY.deg, fromDeg + ROOF_DEG - ALLEY.deg, fromDeg + ROOF_DEG / 2];
  const corners = [
    plazaSpot(site, left, near),
    plazaSpot(site, right, near),
    plazaSpot(site, right, far),
    plazaSpot(site, left, far),
  ];
  const front = steps(0, 1, 0.1).map((share) => lerp3({ ...at(corners, 0), z: 0 }, { ...at(corners, 1), z: 0 }, share));
  // A straight-sided roof cannot follow a jagged wall, and would cut into the field.
  if (!front.every((spot) => isBehindWall(site, spot, 0))) return;
  const tube = at(look.paints, index % look.paints.length);
  const centre = plazaSpot(site, middleDeg, (near + far) / 2);
  ground.flat(site.pick([...look.lawn, ...look.paving]), corners);
  corners.forEach((from, side) => {
    const to = at(corners, (side + 1) % corners.length);
    ground.line(look.steel, from, to, 3.4);
    ground.line(tube, from, to, 0.9, true);
    // A gangway over the alley, so that the roofs read as one floor to run on.
    const middle = lerp3({ ...from, z: 0 }, { ...to, z: 0 }, 0.5);
    if (side % 3 === 0)
      ground.standing(middle, middleDeg + (side ? -90 : 180), () => {
        for (const y of steps(-2, 14, 2.6)) ground.flat('#a08fd0', rectangle({ x: 0, y }, 16, 2.1));
      });
  });
  site.pools.pool(tube, centre, 48, 0.16);
  const furnish = at(ROOFTOPS, index % ROOFTOPS.length);
  site.plot(centre, 20, () =>
    ground.standing(centre, middleDeg, () => solids.standing(centre, middleDeg, () => furnish(site, tube))),
  );
}

/** Flat roofs edged in neon, with dark alleys between them. */
export function layRooftops(site: Site): void {
  pavePlaza(site, () => site.look.outskirts);
  steps(-FOUL_LINE_DEG - ROOF_DEG / 2, FOUL_LINE_DEG + 1, ROOF_DEG).forEach((fromDeg, column) => {
    for (const row of steps(0, ROOF_BANDS.length - 1, 1)) layRoof(site, fromDeg, row, column * 4 + row * 3 + 1);
  });
}

function buildTower(site: Site, spot: Point, facingDeg: number, heightFt: number): void {
  site.plot(spot, 48, () => {
    const { solids, look } = site;
    const [widthFt, colour, tube, pane] = [
      site.between(58, 88),
      site.pick(look.towers),
      site.pick(look.paints),
      site.pick(look.roofs),
    ];
    const [half, style] = [widthFt / 2, site.random()];
    solids.standing(spot, facingDeg + site.between(-18, 18), () => {
      solids.add('box', colour, { at: [0, heightFt / 2, 0], size: [widthFt, heightFt, 60] });
      solids.add('box', tube, { at: [0, heightFt - 4, 0], size: [widthFt + 2, 2.6, 62], glow: true });
      for (const y of steps(16, heightFt - 14, 15)) {
        for (const x of steps(-half + 10, half - 6, 12)) {
          if (site.random() < 0.42) solids.add('pane', pane, { at: [x, y, 30], size: [6, 6.5, 2], glow: true });
        }
      }
      if (style < 0.3) {
        for (const x of [-half, half]) solids.strut(tube, [x, 0, 31], [x, heightFt, 31], 2.2, true);
        solids.add('cone', colour, { at: [0, heightFt + 30, 0], size: [22, 60, 22] });
        solids.add('rock', tube, { at: [0, heightFt + 60, 0], size: 6, glow: true });
      } else if (style < 0.55) {
        for (const size of [44, 25])
          solids.add('hoop', site.pick(look.paints), {
            at: [0, heightFt + 22, 20],
            size,
            turn: [Math.PI / 2, 0, 0],
            glow: true,
          });
      } else if (style < 0.85) {
        solids.add('box', tube, { at: [half - 8, heightFt - 52, 34], size: [17, 72, 3], glow: true });
        for (const y of [28, 44, 60, 76])
          solids.add(site.pick(['gem', 'bead', 'cone']), look.asphalt, {
            at: [half - 8, heightFt - y, 36],
            size: [11, 12, 2],
            glow: true,
          });
      }
    });
  });
}

/** Tubes along the tall wall, which would otherwise be a black band across the viewport. */
function lightWall(site: Site): void {
  const { wall, look } = site;
  const { heightFt } = site.park.wall;
  const onWall = (bearingDeg: number, share: number): Triple => {
    const { x, y } = site.behindWall(bearingDeg, -0.8);
    return [x, heightFt * share, -y];
  };
  wallSpans(site).forEach(([from, to], index) => {
    wall.strut(at(look.paints, 0), onWall(from, 1.02), onWall(to, 1.02), 1.5, true);
    wall.strut(
      at(look.paints, 1),
      onWall(from, index % 2 ? 0.72 : 0.88),
      onWall(to, index % 2 ? 0.88 : 0.72),
      0.8,
      true,
    );
    wall.strut(at(look.paints, 3), onWall(from, 0.14), onWall(to, 0.14), 0.8, true);
  });
}

/** Towers crowd in on every side, lower in the middle so that the sky shows behind the ball. */
export function buildCity(site: Site): void {
  lightWall(site);
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 5.8)) {
    buildTower(
      site,
      beyondPlaza(site, bearingDeg, site.between(75, 130)),
      bearingDeg,
      site.between(85, 135) + Math.min(30, Math.abs(bearingDeg)) * 2.4,
    );
  }
  for (const bearingDeg of steps(-VIEW_DEG, VIEW_DEG, 4.6)) {
    buildTower(
      site,
      onSkyline(site, bearingDeg, site.between(1200, 1500)),
      bearingDeg,
      site.between(170, 270) + Math.min(30, Math.abs(bearingDeg + 10)) * 3,
    );
  }
  for (const side of [-1, 1]) {
    for (const feet of steps(200, plazaEdgeFt(site.park) - 40, 110))
      buildTower(site, besideLine(side, feet, 150), side * 60, site.between(90, 190));
  }
}
