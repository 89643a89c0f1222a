import { Color, Group, type Mesh, type PerspectiveCamera } from 'three';
import type { Layout } from '@shared/game/layout';
import type { Palette } from '@shared/parks/blueprint';
import { PARK_LOOKS } from '../look/parks';
import { litMesh } from '../materials';
import { ParkObjects } from '../objects/objects';
import { isCoarse } from '../solids';
import { LAYERS } from '../space';
import { layDiamond, layGrass, layOutskirts } from './field';
import { Floodlights, halosAt } from './floodlights';
import { groundMesh, poolsMesh } from './ground';
import { Lighting } from './lighting';
import { furnishCommons, layCommons } from './places/commons';
import { buildHarbor } from './places/harbor';
import { layHarbor, layQuay } from './places/quay';
import { buildMesa, layMesa } from './places/mesa';
import { buildMoonBase, layMoon } from './places/moon';
import { buildCity, layRooftops } from './places/neon';
import { buildTown } from './places/town';
import { Plots } from './plots';
import { type Conditions, Site } from './site';
import { buildSky } from './sky';
import { buildStands } from './stands';
import { buildWall, distanceMarks, tallWall } from './wall';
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
const CROWD_JUMP_FT = 2.2;
const NO_DEAL = JSON.stringify(null);

/** A park, from the grass to the sky, and the lights that fall on whoever plays in it. */
export class Ballpark {
  readonly root = new Group();
  /** The bare ground between the park and the town. Clearing the viewport to it saves painting a whole layer. */
  readonly background: Color;
  readonly lighting: Lighting;
  private readonly sky: Group;
  private readonly objects: ParkObjects;
  private readonly windFlags: WindFlags;
  private readonly plots: Plots;
  private readonly canopy: Mesh;
  private readonly floodlights: Floodlights;
  private readonly crowd = new Group();
  /** All that the low tier leaves out. */
  private readonly extras = new Group();

  /** A run's hot spots, as text, while they stand in for the park's fixed ones. */
  private deal = NO_DEAL;

  constructor(private park: Layout) {
    const site = new Site(park, PARK_LOOKS[park.palette]);
    for (const work of [layOutskirts, ...WORKS[park.palette], layDiamond, buildWall, buildStands]) work(site);
    const plots = (this.plots = new Plots(site.plots));
    this.objects = new ParkObjects(park);
    this.windFlags = new WindFlags(site);
    this.canopy = Object.assign(litMesh(site.canopy.geometry(), LAYERS.park), { castShadow: false });
    this.lighting = new Lighting(site.look);
    this.background = new Color(site.look.outskirts).multiply(this.lighting.onGround);
    this.floodlights = new Floodlights(site);
    this.sky = buildSky(site);
    this.crowd.add(...site.crowds.map((kit) => litMesh(plots.tend(kit.geometry()), LAYERS.park)));
    this.extras.visible = !isCoarse();
    this.extras.add(this.crowd, poolsMesh(plots.tend(site.pools.geometry())), ...halosAt(site.beacons, site.look));
    this.root.add(
      groundMesh(plots.tend(site.ground.geometry()), this.lighting.onGround),
      litMesh(plots.tend(site.solids.geometry()), LAYERS.park),
      distanceMarks(site),
      this.canopy,
      this.objects.root,
      this.windFlags.root,
      this.floodlights.root,
      this.sky,
      this.extras,
      this.lighting.root,
    );
    if (site.wall !== site.solids) this.root.add(tallWall(site));
    plots.clearFor(park);
  }

  /** Becomes another park if that takes no building, as when only its name, air or objects differ. */
  adopt(park: Layout): boolean {
    const differs = (...keys: (keyof Layout)[]): boolean =>
      keys.some((key) => JSON.stringify(park[key]) !== JSON.stringify(this.park[key]));
    if (park === this.park) return true;
    if (differs('palette', 'wall')) return false;
    if (this.deal !== NO_DEAL || differs('signs', 'props', 'geysers', 'spots')) this.plots.clearFor(park);
    this.objects.show(park);
    [this.park, this.deal] = [park, NO_DEAL];
    return true;
  }

  /** Clears the scenery from under a run's hot spots, and leaves the fixed ones for the run to draw. Null undoes that. */
  makeWayFor(dealt: Layout['spots'] | null): void {
    const { park } = this;
    const deal = JSON.stringify(dealt);
    if (deal === this.deal) return;
    this.deal = deal;
    this.plots.clearFor(dealt ? { ...park, spots: dealt } : park);
    this.objects.show(dealt ? { ...park, spots: [] } : park);
  }

  /** `excitement` runs from 0, sitting still, to 1, on their feet. */
  update(camera: PerspectiveCamera, conditions: Conditions, excitement: number): void {
    const { seconds } = conditions;
    this.objects.update(conditions);
    this.windFlags.update(this.park, conditions, camera.position.y);
    this.canopy.visible = !conditions.editing;
    this.sky.position.copy(camera.position);
    this.floodlights.update(camera.position.y);
    this.crowd.children.forEach((group, index) => {
      group.position.y = Math.abs(Math.sin(seconds * (5 + index) + index)) * CROWD_JUMP_FT * excitement;
    });
  }
}
