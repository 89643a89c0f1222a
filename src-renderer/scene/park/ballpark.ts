import {
  type Camera,
  DirectionalLight,
  DoubleSide,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
} from 'three';
import { type ParkId, PARKS } from '@shared/game/content/parks';
import type { Kit } from '../kit';
import { PARK_LOOKS } from '../look/parks';
import { LAYERS } from '../space';
import { glowSprite, glowTexture } from '../textures';
import { layDiamond, layGrass, layOutskirts } from './field';
import { buildSigns, furnishPlaza, layPlaza } from './plaza';
import { KEY_LIGHT, Site } from './site';
import { buildSky } from './sky';
import { buildStands } from './stands';
import { buildTown } from './town';
import { buildWall, distanceMarks } from './wall';

/** The ground comes before the diamond that is painted on it. */
const WORKS = [
  layOutskirts,
  layGrass,
  layPlaza,
  layDiamond,
  buildWall,
  buildStands,
  buildSigns,
  furnishPlaza,
  buildTown,
];
const CROWD_JUMP_FT = 2.2;

function baked(kit: Kit, renderOrder: number = LAYERS.park, options: MeshBasicMaterialParameters = {}): Mesh {
  const mesh = new Mesh(kit.geometry(), new MeshBasicMaterial({ vertexColors: true, ...options }));
  return Object.assign(mesh, { renderOrder });
}

/** All that stands still, from the grass to the moon, and the lights that fall on what does not. */
export class Ballpark {
  readonly root = new Group();
  private readonly sky: Group;
  private readonly crowd = new Group();

  constructor(readonly id: ParkId) {
    const site = new Site(PARKS[id], PARK_LOOKS[id]);
    for (const work of WORKS) work(site);
    const { light } = site.look;
    const glow = glowTexture();
    const key = new DirectionalLight(light.key, 2.3);
    key.position.copy(KEY_LIGHT);
    this.sky = buildSky(site, glow);
    this.crowd.add(...site.crowds.map((kit) => baked(kit)));
    this.root.add(
      baked(site.ground, LAYERS.ground, { side: DoubleSide, depthTest: false, depthWrite: false }),
      baked(site.pools, LAYERS.ground, { transparent: true, depthWrite: false }),
      baked(site.solids),
      ...distanceMarks(site),
      this.sky,
      this.crowd,
      key,
      new HemisphereLight(light.key, light.shade, 1.7),
    );
    for (const position of site.floodlights) {
      const halo = glowSprite(glow, light.lamps, 120, 0.85);
      halo.position.copy(position);
      this.root.add(halo);
    }
  }

  /** `excitement` runs from 0, sitting still, to 1, on their feet. */
  update(camera: Camera, seconds: number, excitement: number, showCrowd: boolean): void {
    this.sky.position.copy(camera.position);
    this.crowd.visible = showCrowd;
    this.crowd.children.forEach((group, index) => {
      group.position.y = Math.abs(Math.sin(seconds * (5 + index) + index)) * CROWD_JUMP_FT * excitement;
    });
  }
}
