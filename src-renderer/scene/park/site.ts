import type { Vector3 } from 'three';
import { along, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { seededRandom } from '@shared/core/random';
import type { Layout } from '@shared/game/layout';
import { wallDistanceFt } from '@shared/game/field';
import { IdleKit, Kit } from '../kit';
import type { ParkLook } from '../look/parks';
import { isCoarse } from '../solids';
import { isClear, type Plot } from './plots';

export const HAZE = { centre: { x: 0, y: 300 }, fromFt: 520, fullFt: 2500 };
/** No camera turns farther than this from centre field, so nothing is built beyond it. */
export const VIEW_DEG = 78;
const TALL_WALL_FT = 20;
const SCENERY_SEED = 7;

/** Cameras all look toward centre field, and are never below the ground, so some faces are never seen. */
function facesAway(position: Vector3, normal: Vector3): boolean {
  return (normal.z < -0.85 && Math.abs(normal.x) < 0.3 && normal.y < 0.2) || (normal.y < -0.9 && position.y < 8);
}

/** What a park's moving parts go by: the rules' moment, pitch and wind, and a clock for what is only for show. */
export interface Conditions {
  moment: number;
  serial: number;
  gustMph: number;
  /** In the editor, objects wait at the middle of their sway, which is where they are picked up. */
  editing: boolean;
  seconds: number;
  /** The seconds since each damaged sign was hit, by its index. */
  damage?: ReadonlyMap<number, number>;
}

/** A park under construction: what every part of it is built from, and into. */
export class Site {
  /** Painted in order, later over earlier, so that no two layers fight for depth. */
  readonly ground: Kit;
  /** Soft patches of lamplight, over the ground. */
  readonly pools = isCoarse() ? new IdleKit() : new Kit();
  readonly solids: Kit;
  /** Solids that the low tier does without. */
  readonly trimmings: Kit;
  /** Solids high over the park, which the editor's camera would have to look through. */
  readonly canopy: Kit;
  /** A tall wall is drawn apart, so that it can be seen through. Any other is among the solids. */
  readonly wall: Kit;
  readonly plots: Plot[] = [];
  /** Groups of spectators, which bob out of step with one another. */
  readonly crowds: readonly Kit[];
  /** Where lights on the skyline glow. */
  readonly beacons: Vector3[] = [];
  /** Seeded, so that every player sees the same scenery. */
  readonly random = seededRandom(SCENERY_SEED);

  constructor(
    /** Only its wall is built to: objects come and go while the scenery stays. */
    readonly park: Layout,
    readonly look: ParkLook,
  ) {
    const scenery = (): Kit => new Kit({ isHidden: facesAway });
    const extra = (): Kit => (isCoarse() ? new IdleKit() : scenery());
    this.ground = new Kit();
    this.solids = scenery();
    this.trimmings = isCoarse() ? new IdleKit() : this.solids;
    this.wall = park.wall.heightFt > TALL_WALL_FT ? scenery() : this.solids;
    this.canopy = scenery();
    this.crowds = steps(0, 3, 1).map(extra);
  }

  /** What `build` adds is shown only while `mayStand` holds. Within another plot, it is part of that one. */
  provided(mayStand: Plot, build: () => void): void {
    if (this.solids.plot !== null) return build();
    const kits = [this.ground, this.pools, this.solids, this.trimmings, ...this.crowds];
    const plot = this.plots.push(mayStand) - 1;
    for (const kit of kits) kit.plot = plot;
    build();
    for (const kit of kits) kit.plot = null;
  }

  /** What `build` adds makes way for any object that comes this near the spot. */
  plot(spot: Point, marginFt: number, build: () => void): void {
    this.provided((park) => isClear(park, spot, marginFt), build);
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, Math.floor(this.random() * items.length));
  }

  between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  /** The spot on a bearing that lies some way behind the wall; negative is inside the park. */
  behindWall(bearingDeg: number, feet: number): Point {
    return along(HOME, bearingDeg, wallDistanceFt(this.park, bearingDeg) + feet);
  }
}

export function circle(centre: Point, radiusFt: number, sides = 32): Point[] {
  return Array.from({ length: sides }, (_, side) => along(centre, (side * 360) / sides, radiusFt));
}

/** A circle that is scattered by the hundred. It has a third fewer sides on the low tier. */
export function blot(centre: Point, radiusFt: number, sides: number): Point[] {
  return circle(centre, radiusFt, isCoarse() ? Math.round((sides * 2) / 3) : sides);
}

export function rectangle({ x, y }: Point, widthFt: number, depthFt: number): Point[] {
  const [across, deep] = [widthFt / 2, depthFt / 2];
  return [
    { x: x - across, y: y - deep },
    { x: x + across, y: y - deep },
    { x: x + across, y: y + deep },
    { x: x - across, y: y + deep },
  ];
}

/** From `from` up to but not including `to`. */
export function steps(from: number, to: number, stride: number): number[] {
  return Array.from({ length: Math.ceil((to - from) / stride - 1e-9) }, (_, index) => from + index * stride);
}

/** The four corners of a piece of a ring. */
export function ringPiece(centre: Point, fromDeg: number, toDeg: number, innerFt: number, outerFt: number): Point[] {
  return [
    along(centre, fromDeg, innerFt),
    along(centre, toDeg, innerFt),
    along(centre, toDeg, outerFt),
    along(centre, fromDeg, outerFt),
  ];
}
