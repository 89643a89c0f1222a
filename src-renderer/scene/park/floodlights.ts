import { Group, MathUtils, type Material, type Sprite, type Vector3 } from 'three';
import { along, bearing, type Point } from '@shared/core/geometry';
import { Kit } from '../kit';
import type { ParkLook } from '../look/parks';
import { litMaterial, litMesh } from '../materials';
import { isCoarse } from '../solids';
import { LAYERS, toScene } from '../space';
import { glowSprite, glowTexture } from '../textures';
import { besideLine } from './field';
import type { Site } from './site';

const TOWER_FT = 112;
const FACING: Point = { x: 0, y: 120 };
/** The heights of the camera between which they fade. */
const FADE_FT = { from: 42, to: 54 };
const HALO = { sizeFt: 105, opacity: 0.5 };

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

/** The glow in the air around some lamps. The low tier does without. */
export function halosAt(lamps: readonly Vector3[], { light }: ParkLook): Sprite[] {
  if (isCoarse() || lamps.length === 0) return [];
  const map = glowTexture();
  return lamps.map((lamp) => {
    const halo = glowSprite(map, light.lamps, HALO.sizeFt, HALO.opacity);
    halo.position.copy(lamp);
    return Object.assign(halo, { renderOrder: LAYERS.halos });
  });
}

/** The light towers. They fade as the camera climbs, since from above they would stand between it and the crew. */
export class Floodlights {
  readonly root = new Group();
  private readonly material: Material;
  private readonly halos: Sprite[];

  constructor(site: Site) {
    const kit = new Kit();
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
    const towers = litMesh(kit.geometry(), 0, litMaterial({ transparent: true }));
    towers.castShadow = false;
    this.material = towers.material;
    this.halos = halosAt(lamps, site.look);
    this.root.add(towers, ...this.halos);
  }

  update(cameraHeightFt: number): void {
    const opacity = 1 - MathUtils.smoothstep(cameraHeightFt, FADE_FT.from, FADE_FT.to);
    this.root.visible = opacity > 0;
    this.material.opacity = opacity;
    for (const { material } of this.halos) material.opacity = HALO.opacity * opacity;
  }
}
