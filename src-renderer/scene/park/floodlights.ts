import { Group, MathUtils, Mesh, MeshBasicMaterial, type Sprite, type Texture } from 'three';
import { along, bearing, type Point } from '@shared/core/geometry';
import type { Kit } from '../kit';
import { isCoarse } from '../solids';
import { toScene } from '../space';
import { glowSprite } from '../textures';
import { besideLine } from './field';
import type { Site } from './site';

const TOWER_FT = 112;
const FACING: Point = { x: 0, y: 120 };
const HALO = { sizeFt: 105, opacity: 0.85 };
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
  private readonly material = new MeshBasicMaterial({ vertexColors: true, transparent: true });
  private readonly halos: Sprite[];

  constructor(site: Site, glow: Texture) {
    const kit = site.looseKit();
    const spots = [-1, 1].flatMap((side) => [
      site.behindWall(side * 30.5, 50),
      site.behindWall(side * 43, 56),
      besideLine(side, 170, 50),
    ]);
    this.halos = spots.map((spot) => {
      const awayDeg = bearing(FACING, spot);
      kit.standing(spot, awayDeg, () => buildTower(kit, site));
      const halo = glowSprite(glow, site.look.light.lamps, HALO.sizeFt, HALO.opacity);
      halo.position.copy(toScene(along(spot, awayDeg, -16), TOWER_FT - 1));
      halo.visible = !isCoarse();
      halo.renderOrder = 1;
      return halo;
    });
    this.root.add(new Mesh(kit.geometry(), this.material), ...this.halos);
  }

  update(cameraHeightFt: number): void {
    const opacity = 1 - MathUtils.smoothstep(cameraHeightFt, FADE_FT.from, FADE_FT.to);
    this.root.visible = opacity > 0;
    this.material.opacity = opacity;
    for (const halo of this.halos) halo.material.opacity = opacity * HALO.opacity;
  }
}
