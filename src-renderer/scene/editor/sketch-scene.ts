import { Group, type PerspectiveCamera } from 'three';
import { along, bearing, distance, HOME, lerp, type Point } from '@shared/core/geometry';
import { type Layout, type Placed, placeObject } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { swayedX } from '@shared/game/twists';
import type { ObjectKind, Palette } from '@shared/parks/blueprint';
import type { SceneObject } from '@shared/parks/shared-scene';
import { PARK_LOOKS } from '../look/parks';
import { objectsOf, settle, addObject } from '../objects/objects';
import { type Model, Instancer } from '../objects/instancer';
import { steps } from '../park/site';
import { LAYERS, toScene } from '../space';
import type { Sparks } from '../sparks';
import { AIDS } from './aid-models';
import type { Sketch } from './sketch';
import { TestBall } from './test-ball';

const GHOST_OPACITY = 0.62;
/** Radii and widths, as shares of the distance from the camera, so that aids keep their size on the screen. */
const SIZES = { line: 0.004, landing: 0.007, handle: 0.012, arrow: 0.01, stop: 0.006, cursor: 0.022, ring: 0.016 };
const ARC_STEP_DEG = 2.5;
/** A ring lies this far outside what it marks, as a share of that thing's radius. */
const RING_GAP = 1.12;

type Marked = Placed<SceneObject['kind']>;

function isReal(object: Marked): object is Placed<ObjectKind> {
  return object.kind !== 'handle' && object.kind !== 'landing';
}

/** Spots joined from left to right as the wall's are, with the distance from home changing evenly between them. */
function arcThrough(spots: readonly Point[]): Point[] {
  const rays = spots.map((spot) => ({ deg: bearing(HOME, spot), feet: distance(HOME, spot) }));
  return rays
    .sort((a, b) => a.deg - b.deg)
    .flatMap((from, index) => {
      const to = rays[index + 1] ?? from;
      return steps(0, 1, 1 / Math.max(1, Math.ceil((to.deg - from.deg) / ARC_STEP_DEG))).map((share) =>
        along(HOME, lerp(from.deg, to.deg, share), lerp(from.feet, to.feet, share)),
      );
    });
}

/** Draws the editor's sketch over a park of one palette. */
export class SketchScene {
  readonly root = new Group();
  private readonly ghosts: Instancer;
  private readonly aids: Instancer;
  private readonly ball: TestBall;

  constructor(
    readonly palette: Palette,
    private readonly camera: PerspectiveCamera,
    sparks: Sparks,
  ) {
    this.ghosts = new Instancer(PARK_LOOKS[palette], LAYERS.ground, GHOST_OPACITY);
    this.aids = new Instancer(PARK_LOOKS[palette], LAYERS.overlays);
    this.ball = new TestBall(sparks);
    this.root.add(this.ghosts.root, this.aids.root, this.ball.root);
  }

  update(park: Layout, sketch: Sketch, moment: number, nowMs: number): void {
    const { ghosts, aids, camera } = this;
    const shared = objectsOf(park);
    // Shared objects are already in their places, so they serve as parents that have none of their own.
    const family = [...sketch.locals, ...shared];
    const locals = sketch.locals.map((object) => placeObject(object, family));
    ghosts.draw(() => settle(park, locals.filter(isReal)).forEach((ghost) => addObject(ghosts, ghost)));
    aids.draw(() => this.addAids([...locals, ...shared], sketch, moment));
    this.ball.update(sketch.swing, camera.position, nowMs);
  }

  private addAids(objects: readonly Marked[], sketch: Sketch, moment: number): void {
    for (const [kind, line] of [
      ['landing', AIDS.landingLine],
      ['handle', AIDS.wallLine],
    ] as const) {
      const spots = objects.filter((object) => object.kind === kind);
      this.join(line, arcThrough(spots));
      for (const spot of spots) this.pin(kind, spot);
    }
    for (const object of objects) {
      if (object.id === sketch.selected) this.mark(AIDS.selected, object, moment);
      else if (object.id === sketch.hovered) this.mark(AIDS.hovered, object, moment);
    }
    if (sketch.cursor) this.pin('cursor', sketch.cursor);
  }

  private sizeAt(spot: Point, name: keyof typeof SIZES): number {
    return toScene(spot).distanceTo(this.camera.position) * SIZES[name];
  }

  private pin(name: keyof typeof SIZES & keyof typeof AIDS, { x, y }: Point, turnDeg = 0): void {
    this.aids.addInstance(AIDS[name], { x, y, turnDeg, scale: this.sizeAt({ x, y }, name) });
  }

  private join(line: Model, spots: readonly Point[]): void {
    spots.forEach((from, index) => {
      const to = spots[index + 1];
      if (!to) return;
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const [turnDeg, widthFt] = [bearing(from, to) - 90, this.sizeAt(from, 'line')];
      for (const model of [AIDS.lineEdge, line])
        this.aids.addInstance(model, { ...middle, turnDeg, scale: [distance(from, to) + widthFt / 2, 1, widthFt] });
    });
  }

  /** A ring, an arrow for the way that it faces or flings, and the track of its sway with a bead that keeps its pace. */
  private mark(ring: Model, object: Marked, moment: number): void {
    const { kind, x, y, turnDeg, sway } = object;
    const radiusFt = kind === 'geyser' ? GEYSER.radiusFt : isReal(object) ? object.radiusFt : 0;
    const scale = Math.max(radiusFt * RING_GAP, this.sizeAt(object, 'ring'));
    this.aids.addInstance(ring, { x, y, scale });
    if (!isReal(object)) return;
    const facingDeg = kind === 'geyser' ? turnDeg : turnDeg + 180;
    this.pin('arrow', along(object, facingDeg, scale * 1.2 + this.sizeAt(object, 'arrow') * 0.6), facingDeg);
    if (!sway || sway.feet === 0 || kind === 'geyser') return;
    const end = (side: number): Point => ({ x: x + side * sway.feet, y });
    this.join(AIDS.swayLine, [end(-1), end(1)]);
    for (const side of [-1, 1]) this.pin('arrow', end(side), side * 90);
    this.pin('stop', { x: swayedX(object, moment), y });
  }
}
