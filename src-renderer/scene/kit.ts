import { BufferAttribute, BufferGeometry, Color, Euler, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { along, bearing, HOME, type Point } from '@shared/core/geometry';
import { type SolidId, solidOf } from './solids';
import { toScene, yawOf } from './space';

export type Triple = readonly [number, number, number];

/** Changes a face's colour in place, given where it is and which way it looks. */
export type Shader = (colour: Color, position: Vector3, normal: Vector3) => void;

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

/** Gathers many coloured solids and flat shapes into one geometry, which costs one draw call. */
export class Kit {
  /** The plot that new faces belong to, if they are to make way for a park's objects. */
  plot: number | null = null;
  private readonly facePlots: (number | null)[] = [];
  private readonly faceGlows: boolean[] = [];
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private frame = new Matrix4();

  /** With a shader, light is baked into the colours. The faces of solids that `isHidden` picks are left out. */
  constructor(
    private readonly shader?: Shader,
    private readonly isHidden?: (position: Vector3, normal: Vector3) => boolean,
  ) {}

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
    const source = solidOf(solid).getAttribute('position');
    const [face, normal, base, shaded] = [new Triangle(), new Vector3(), new Color(colour), new Color()];
    for (let index = 0; index < source.count; index += 3) {
      face.setFromAttributeAndIndices(source, index, index + 1, index + 2);
      const corners = [face.a, face.b, face.c].map((corner) => corner.applyMatrix4(matrix));
      face.getNormal(normal);
      if (this.isHidden?.(face.a, normal)) continue;
      for (const corner of corners) {
        shaded.copy(base);
        if (!glow) this.shader?.(shaded, corner, normal);
        this.vertex(corner, shaded, glow);
      }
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

  /** A convex shape on the ground. It may wind either way, so its material must be double-sided. */
  flat(colour: string, outline: readonly Point[], glow = false): void {
    const [base, up] = [new Color(colour), new Vector3(0, 1, 0)];
    for (let index = 2; index < outline.length; index++) {
      for (const point of [outline[0], outline[index - 1], outline[index]]) {
        if (!point) continue;
        const [corner, shaded] = [toScene(point, 0).applyMatrix4(this.frame), base.clone()];
        if (!glow) this.shader?.(shaded, corner, up);
        this.vertex(corner, shaded, glow);
      }
    }
  }

  /** A straight stripe on the ground. */
  line(colour: string, from: Point, to: Point, widthFt: number, glow = false): void {
    const edge = (point: Point, side: number): Point => along(point, bearing(from, to) + 90, (side * widthFt) / 2);
    this.flat(colour, [edge(from, -1), edge(from, 1), edge(to, 1), edge(to, -1)], glow);
  }

  /** A patch of light or shade on the ground, which fades to nothing at its rim. */
  pool(colour: string, centre: Point, radiusFt: number, opacity: number): void {
    const [tint, sides] = [new Color(colour), 12];
    const rim = (side: number): Vector3 => {
      const angle = (side / sides) * Math.PI * 2;
      return toScene({ x: centre.x + Math.cos(angle) * radiusFt, y: centre.y + Math.sin(angle) * radiusFt });
    };
    for (let side = 0; side < sides; side++) {
      this.vertex(toScene(centre, 0), tint, true, opacity);
      this.vertex(rim(side), tint, true, 0);
      this.vertex(rim(side + 1), tint, true, 0);
    }
  }

  /** Flat, about the origin. No corner is on its y axis, so its two halves can be drawn apart. */
  disc(colour: string, radiusFt: number): void {
    const sides = 24;
    const corner = (side: number): Point => along(HOME, ((side + 0.5) * 360) / sides, radiusFt);
    this.flat(
      colour,
      Array.from({ length: sides }, (_, side) => corner(side)),
    );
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
      .setAttribute('color', new BufferAttribute(new Float32Array(this.colours), 4));
    geometry.userData = { plots: runs };
    return geometry;
  }

  /** For a shader to light. Whatever glows has normals of no length. */
  litGeometry(): BufferGeometry {
    const geometry = this.geometry();
    geometry.computeVertexNormals();
    const normals = geometry.getAttribute('normal');
    this.faceGlows.forEach((glow, face) => {
      for (let vertex = face * 3; vertex < face * 3 + 3; vertex++) {
        if (glow) normals.setXYZ(vertex, 0, 0, 0);
        // Shapes on the ground may wind either way.
        else if (this.positions[vertex * 3 + 1] === 0 && normals.getY(vertex) < -0.999) normals.setXYZ(vertex, 0, 1, 0);
      }
    });
    return geometry;
  }

  private vertex({ x, y, z }: Vector3, { r, g, b }: Color, glow: boolean, opacity = 1): void {
    if (this.positions.length % 9 === 0) {
      this.facePlots.push(this.plot);
      this.faceGlows.push(glow);
    }
    this.positions.push(x, y, z);
    this.colours.push(r, g, b, opacity);
  }
}

/** Keeps nothing, for scenery that is not to be shown. */
export class IdleKit extends Kit {
  override add(): void {}
  override strut(): void {}
  override pool(): void {}
}
