import { BufferAttribute, BufferGeometry, Color, Euler, Matrix3, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { type SolidId, solidOf } from './solids';
import { toScene, yawOf } from './space';

export type Triple = readonly [number, number, number];

export interface Piece {
  at: Triple;
  size: Triple | number;
  /** Radians about x, y and z. */
  turn?: Triple;
  /** It gives off its own light, and is not shaded. */
  glow?: boolean;
}

/** The stretch of a geometry's position array that holds the faces of one plot. */
export interface PlotRun {
  plot: number;
  from: number;
  to: number;
}

interface KitOptions {
  /** The faces of solids that it picks are left out. */
  isHidden?: (position: Vector3, normal: Vector3) => boolean;
  namedColours?: Record<string, string>;
}

const UP = new Vector3(0, 1, 0);

/** Gathers many coloured solids and flat shapes into one geometry, which costs one draw call. */
export class Kit {
  /** The plot that new faces belong to, if they are to make way for a park's objects. */
  plot: number | null = null;
  private readonly facePlots: (number | null)[] = [];
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly glows: number[] = [];
  private frame = new Matrix4();

  constructor(private readonly options: KitOptions = {}) {}

  /** Builds at a spot on the field, in a frame whose −z points along the bearing. */
  standing(spot: Point, bearingDeg: number, build: () => void, scale = 1): void {
    const outer = this.frame;
    const local = new Matrix4().makeRotationY(yawOf(bearingDeg)).scale(new Vector3(scale, scale, scale));
    this.frame = outer.clone().multiply(local.setPosition(toScene(spot, 0)));
    build();
    this.frame = outer;
  }

  add(solid: SolidId, colour: string, { at, size, turn = [0, 0, 0], glow = false }: Piece): void {
    const scale = typeof size === 'number' ? new Vector3(size, size, size) : new Vector3(...size);
    const rotation = new Quaternion().setFromEuler(new Euler(...turn));
    const matrix = new Matrix4().compose(new Vector3(...at), rotation, scale).premultiply(this.frame);
    const [positions, normals] = [solidOf(solid).getAttribute('position'), solidOf(solid).getAttribute('normal')];
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const [face, normal, tint] = [new Triangle(), new Vector3(), this.colourOf(colour)];
    const corners = [face.a, face.b, face.c];
    for (let first = 0; first < positions.count; first += 3) {
      face.setFromAttributeAndIndices(positions, first, first + 1, first + 2);
      for (const corner of corners) corner.applyMatrix4(matrix);
      if (this.options.isHidden?.(face.a, face.getNormal(normal))) continue;
      corners.forEach((corner, index) => {
        normal.fromBufferAttribute(normals, first + index).applyNormalMatrix(normalMatrix);
        this.vertex(corner, normal, tint, glow);
      });
    }
  }

  /** A beam from one point to another. */
  strut(colour: string, from: Triple, to: Triple, thickness: number, glow = false): void {
    const span = new Vector3(...to).sub(new Vector3(...from));
    const turn = new Euler().setFromQuaternion(
      new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.clone().normalize()),
    );
    const at = new Vector3(...from).addScaledVector(span, 0.5).toArray();
    this.add('box', colour, { at, size: [thickness, span.length(), thickness], turn: [turn.x, turn.y, turn.z], glow });
  }

  /** A convex shape on the ground. Its outline may wind either way. */
  flat(colour: string, outline: readonly Point[], glow = false): void {
    const [tint, corners] = [this.colourOf(colour), outline.map((point) => toScene(point, 0).applyMatrix4(this.frame))];
    for (let index = 2; index < corners.length; index++) {
      const face = [at(corners, 0), at(corners, index - 1), at(corners, index)] as const;
      const facesDown = Triangle.isFrontFacing(...face, UP);
      for (const corner of facesDown ? face.toReversed() : face) this.vertex(corner, UP, tint, glow);
    }
  }

  /** A straight stripe on the ground. */
  line(colour: string, from: Point, to: Point, widthFt: number, glow = false): void {
    const edge = (point: Point, side: number): Point => along(point, bearing(from, to) + 90, (side * widthFt) / 2);
    this.flat(colour, [edge(from, -1), edge(from, 1), edge(to, 1), edge(to, -1)], glow);
  }

  /** A patch of light or shade on the ground, which fades to nothing at its rim. */
  pool(colour: string, centre: Point, radiusFt: number, opacity: number): void {
    const [tint, sides] = [this.colourOf(colour), 18];
    const rim = (side: number): Vector3 => toScene(along(centre, (-side * 360) / sides, radiusFt));
    for (let side = 0; side < sides; side++) {
      this.vertex(toScene(centre, 0), UP, tint, true, opacity);
      this.vertex(rim(side), UP, tint, true, 0);
      this.vertex(rim(side + 1), UP, tint, true, 0);
    }
  }

  /** Flat, about the origin. */
  disc(colour: string, radiusFt: number): void {
    const sides = 24;
    const outline = Array.from({ length: sides }, (_, side) => along(HOME, (side * 360) / sides, radiusFt));
    this.flat(colour, outline);
  }

  /** Its `userData.plots` holds a `PlotRun` for each plot. */
  geometry(): BufferGeometry {
    const runs: PlotRun[] = [];
    this.facePlots.forEach((plot, face) => {
      const run = runs.at(-1);
      if (run?.plot === plot) run.to += 9;
      else if (plot !== null) runs.push({ plot, from: face * 9, to: face * 9 + 9 });
    });
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.normals), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.colours), 4))
      .setAttribute('glow', new BufferAttribute(new Float32Array(this.glows), 1));
    geometry.userData = { plots: runs };
    return geometry;
  }

  private colourOf(colour: string): Color {
    return new Color(this.options.namedColours?.[colour] ?? colour);
  }

  private vertex({ x, y, z }: Vector3, normal: Vector3, { r, g, b }: Color, glow: boolean, opacity = 1): void {
    if (this.positions.length % 9 === 0) this.facePlots.push(this.plot);
    this.positions.push(x, y, z);
    this.normals.push(normal.x, normal.y, normal.z);
    this.colours.push(r, g, b, opacity);
    this.glows.push(Number(glow));
  }
}

/** Keeps nothing, for scenery that is not to be shown. */
export class IdleKit extends Kit {
  override add(): void {}
  override strut(): void {}
  override pool(): void {}
}
