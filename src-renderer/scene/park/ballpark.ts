import { type Camera, type Color, DirectionalLight, DoubleSide, Group, HemisphereLight, type Object3D } from 'three';
import type { Layout } from '@shared/game/layout';
import type { Palette } from '@shared/parks/blueprint';
import { PARK_LOOKS } from '../look/parks';
import { LAYERS } from '../space';
import { glowSprite, glowTexture } from '../textures';
import { bakedMesh } from './baked';
import { layDiamond, layGrass, layOutskirts } from './field';
import { Floodlights } from './floodlights';
import { Geysers } from './geysers';
import { furnishCommons, layCommons } from './places/commons';
import { buildHarbor } from './places/harbor';
import { layHarbor, layQuay } from './places/quay';
import { buildMesa, layMesa } from './places/mesa';
import { buildMoonBase, layMoon } from './places/moon';
import { buildCity, layRooftops } from './places/neon';
import { buildTown } from './places/town';
import { Signs } from './signs';
import { type Conditions, KEY_LIGHT, Site } from './site';
import { buildSky } from './sky';
import { buildStands } from './stands';
import { buildWall, distanceMarks } from './wall';
import { WindFlags } from './wind-flags';

type Work = (site: Site) => void;

/** The ground of each park, in the order that it is painted, and what stands beyond its wall. */
const WORKS: Record<Palette, readonly Work[]> = {
  sandlot: [layGrass, layCommons, furnishCommons, buildTown],
  harbor: [layQuay, layGrass, layHarbor, buildHarbor],
  mesa: [layGrass, layMesa, buildMesa],
  neon: [layGrass, layRooftops, buildCity],
  moon: [layGrass, layMoon, buildMoonBase],
};
/** The scenery is drawn in blocks this wide, so that those out of view are skipped. */
const BLOCK_FT = 420;
const CROWD_JUMP_FT = 2.2;

/** A park, from the grass to the sky, and the lights that fall on whoever plays in it. */
export class Ballpark {
  readonly root = new Group();
  /** The bare ground between the park and the town. Clearing the picture to it saves painting a whole layer. */
  readonly background: Color;
  private readonly sky: Group;
  private readonly twists: { root: Object3D; update: (conditions: Conditions) => void }[];
  private readonly floodlights: Floodlights;
  private readonly crowd = new Group();
  /** All that the low tier leaves out. */
  private readonly extras = new Group();

  constructor(park: Layout) {
    const site = new Site(park, PARK_LOOKS[park.palette]);
    for (const work of [layOutskirts, ...WORKS[park.palette], layDiamond, buildWall, buildStands]) work(site);
    this.twists = [new Signs(site)];
    if (site.park.geysers.length > 0) this.twists.push(new Geysers(site));
    if (site.park.gustsMph) this.twists.push(new WindFlags(site));
    const { light } = site.look;
    const glow = glowTexture();
    const key = new DirectionalLight(light.key, 2.3);
    key.position.copy(KEY_LIGHT);
    this.background = site.onGround(site.look.outskirts);
    this.floodlights = new Floodlights(site, glow);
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
      ...this.twists.map(({ root }) => root),
      this.floodlights.root,
      this.sky,
      this.extras,
      key,
      new HemisphereLight(light.key, light.shade, 1.7),
    );
    for (const position of site.beacons) {
      const halo = glowSprite(glow, light.lamps, 105, 0.85);
      halo.position.copy(position);
      this.root.add(halo);
    }
  }

  /** `excitement` runs from 0, sitting still, to 1, on their feet. */
  update(camera: Camera, conditions: Conditions, excitement: number, showExtras: boolean): void {
    const { seconds } = conditions;
    for (const twist of this.twists) twist.update(conditions);
    this.sky.position.copy(camera.position);
    this.floodlights.update(camera.position.y);
    this.extras.visible = showExtras;
    this.crowd.children.forEach((group, index) => {
      group.position.y = Math.abs(Math.sin(seconds * (5 + index) + index)) * CROWD_JUMP_FT * excitement;
    });
  }
}
