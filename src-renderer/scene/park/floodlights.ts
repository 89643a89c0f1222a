import { Group, MathUtils, type Material } from 'three';
import { along, bearing, type Point } from '@shared/core/geometry';
import type { Kit } from '../kit';
import { toScene } from '../space';
import { bakedMesh, FADING } from './baked';
import { besideLine } from './field';
import { Halos } from './halos';
import type { Site } from './site';

const TOWER_FT = 112;
const FACING: Point = { x: 0, y: 120 };
/** The heights of the camera between which they fade. */
const FADE_FT = { from: 45, to: 66 };

function buildTower(kit: Kit, { look }: Site): void {
  kit.add('taper', look.steel, { at: [0, TOWER_FT / 2, 0], size: [5, TOWER_FT, 5] });
  kit.add('box', look.asphalt, { at: [0, TOWER_FT, 1], size: [32, 18, 3] });
  for (const x of [-11.4, -3.8, 3.8, 11.4]) {
    for (const y of [-4, 4]) {
      kit.add('bead', '#fffbe8', {
        at: [x, TOWER_FT + y, 2.6],
        size: [6.2, 1, 6.2],
        turn: [Math.PI / 2, 0, 0],
        glow: true,
      });
    }
  }
}

/** The light towers. They fade as the camera climbs, since from above they would stand between it and the crew. */
export class Floodlights {
  readonly root = new Group();
  private readonly material: Material;
  private readonly halos: Halos;

  constructor(site: Site) {
    const kit = site.looseKit();
    const spots = [-1, 1].flatMap((side) => [
      site.behindWall(side * 30.5, 50),
      site.behindWall(side * 43, 56),
      besideLine(side, 170, 50),
    ]);
    const lamps = spots.map((spot) => {
      const awayDeg = bearing(FACING, spot);
      kit.standing(spot, awayDeg, () => buildTower(kit, site));
      return toScene(along(spot, awayDeg, -16), TOWER_FT - 1);
    });
    const towers = bakedMesh(kit.geometry(), 0, { ...FADING, transparent: true });
    this.material = towers.material;
    this.halos = new Halos(lamps, site.look.light.lamps);
    this.root.add(towers, this.halos.mesh);
  }

  update(cameraHeightFt: number): void {
    const opacity = 1 - MathUtils.smoothstep(cameraHeightFt, FADE_FT.from, FADE_FT.to);
    this.root.visible = opacity > 0;
    this.material.blendAlpha = opacity;
    this.halos.dim(opacity);
  }
}
