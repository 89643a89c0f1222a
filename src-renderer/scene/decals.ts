import { type BufferGeometry, CircleGeometry, Color, DoubleSide, Group, Object3D, RingGeometry } from 'three';
import { bakedMaterial, BLENDED_IN_LAYER } from './park/baked';
import { isCoarse } from './solids';
import { LAYERS } from './space';
import { Stream } from './stream';

/**
 * Where in the viewport a decal is drawn. An `overlay` must not be lost behind the wall or a car, so it comes after the
 * park and before the characters, who still stand on it. The `front` is over the ball's glow.
 */
export type Pass = 'overlay' | 'world' | 'front';

const CORNER = { position: 3, color: 4 };

/** A see-through marking. It is placed like any object, and `DecalPainter` draws it. */
export class Decal extends Object3D {
  readonly colour: Color;

  /** Within a pass, a higher layer is drawn over a lower. The geometry's own colours, if it has any, are in sRGB. */
  constructor(
    readonly geometry: BufferGeometry,
    colour: string,
    public opacity = 1,
    readonly layer = 0,
    readonly pass: Pass = 'world',
  ) {
    super();
    this.colour = new Color(colour);
  }
}

export function overlay(geometry: BufferGeometry, colour: string, opacity: number, layer: number): Decal {
  return new Decal(geometry, colour, opacity, layer, 'overlay');
}

/** How many sides make a ring look round. */
export function roundSides(): number {
  return isCoarse() ? 24 : 48;
}

/** Lies on the ground, with a corner toward centre field unless it is turned. */
export function groundRing(innerFt: number, outerFt: number, sides = roundSides(), turn = 0): BufferGeometry {
  const start = Math.PI / 2 + turn;
  const ring =
    innerFt > 0 ? new RingGeometry(innerFt, outerFt, sides, 1, start) : new CircleGeometry(outerFt, sides, start);
  return ring.rotateX(-Math.PI / 2);
}

const tint = new Color();

function paint({ geometry, colour, opacity, matrixWorld }: Decal, stream: Stream): void {
  const { array: positions, count: vertices } = geometry.getAttribute('position');
  const colours = geometry.hasAttribute('color') ? geometry.getAttribute('color').array : null;
  const index = geometry.index?.array;
  const corners = index?.length ?? vertices;
  const { r, g, b } = tint.copyLinearToSRGB(colour);
  const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz, , wx, wy, wz] = matrixWorld.elements;
  let next = stream.take(corners);
  const { floats } = stream;
  for (let corner = 0; corner < corners; corner++) {
    const vertex = index?.[corner] ?? corner;
    const x = positions[vertex * 3] ?? 0;
    const y = positions[vertex * 3 + 1] ?? 0;
    const z = positions[vertex * 3 + 2] ?? 0;
    floats[next++] = xx * x + yx * y + zx * z + wx;
    floats[next++] = xy * x + yy * y + zy * z + wy;
    floats[next++] = xz * x + yz * y + zz * z + wz;
    floats[next++] = r * (colours?.[vertex * 4] ?? 1);
    floats[next++] = g * (colours?.[vertex * 4 + 1] ?? 1);
    floats[next++] = b * (colours?.[vertex * 4 + 2] ?? 1);
    floats[next++] = opacity * (colours?.[vertex * 4 + 3] ?? 1);
  }
}

/** Draws any number of decals in one call for each pass. */
export class DecalPainter {
  readonly root = new Group();
  private readonly streams: Record<Pass, Stream>;

  constructor() {
    const flat = { side: DoubleSide, depthWrite: false };
    const clear = bakedMaterial({ ...flat, transparent: true });
    this.streams = {
      overlay: new Stream(
        CORNER,
        bakedMaterial({ ...flat, ...BLENDED_IN_LAYER, depthTest: false }),
        LAYERS.overlays + 1,
      ),
      world: new Stream(CORNER, clear, LAYERS.decals),
      front: new Stream(CORNER, clear, LAYERS.ballGlow + 1),
    };
    this.root.add(...Object.values(this.streams).map(({ mesh }) => mesh));
  }

  /** Their world matrices must be up to date. */
  show(decals: readonly Decal[]): void {
    for (const decal of decals.toSorted((a, b) => a.layer - b.layer)) paint(decal, this.streams[decal.pass]);
    for (const stream of Object.values(this.streams)) stream.flush();
  }
}
