import { type Camera, type Color, DirectionalLight, DoubleSide, Group, HemisphereLight } from 'three';
import { type ParkId, PARKS } from '@shared/game/content/parks';
import { PARK_LOOKS } from '../look/parks';
import { LAYERS } from '../space';
import { glowSprite, glowTexture } from '../textures';
import { bakedMesh } from './baked';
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
/** The scenery is drawn in blocks this wide, so that those out of view are skipped. */
const BLOCK_FT = 420;
const CROWD_JUMP_FT = 2.2;

/** All that stands still, from the grass to the moon, and the lights that fall on what does not. */
export class Ballpark {
  readonly root = new Group();
  /** The bare ground between the park and the town. Clearing the picture to it saves painting a whole layer. */
  readonly background: Color;
  private readonly sky: Group;
  private readonly crowd = new Group();
  /** All that the low tier leaves out. */
  private readonly extras = new Group();

  constructor(readonly id: ParkId) {
    const site = new Site(PARKS[id], PARK_LOOKS[id]);
    for (const work of WORKS) work(site);
    const { light } = site.look;
    const glow = glowTexture();
    const key = new DirectionalLight(light.key, 2.3);
    key.position.copy(KEY_LIGHT);
    this.background = site.onGround(site.look.outskirts);
    this.sky = buildSky(site, glow);
    this.crowd.add(...site.crowds.map((kit) => bakedMesh(kit.geometry(), LAYERS.park)));
    this.extras.add(
      this.crowd,
      bakedMesh(site.trimmings.geometry(), LAYERS.park),
      bakedMesh(site.pools.geometry(), LAYERS.ground, { transparent: true, depthWrite: false }),
    );
    this.root.add(
      bakedMesh(site.ground.geometry(), LAYERS.ground, { side: DoubleSide, depthTest: false, depthWrite: false }),
      ...site.solids.blocks(BLOCK_FT).map((block) => bakedMesh(block, LAYERS.park)),
      ...distanceMarks(site),
      this.sky,
      this.extras,
      key,
      new HemisphereLight(light.key, light.shade, 1.7),
    );
    for (const position of site.floodlights) {
      const halo = glowSprite(glow, light.lamps, 105, 0.85);
      halo.position.copy(position);
      this.root.add(halo);
    }
  }

  /** `excitement` runs from 0, sitting still, to 1, on their feet. */
  update(camera: Camera, seconds: number, excitement: number, showExtras: boolean): void {
    this.sky.position.copy(camera.position);
    this.extras.visible = showExtras;
    this.crowd.children.forEach((group, index) => {
      group.position.y = Math.abs(Math.sin(seconds * (5 + index) + index)) * CROWD_JUMP_FT * excitement;
    });
  }
}
