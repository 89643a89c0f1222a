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
  private readonly runs: PlotRun[] = [];
  private readonly indices: number[] = [];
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
    const { index, attributes } = solidOf(solid);
    const [positions, normals] = [attributes.position, attributes.normal];
    if (!positions || !normals) throw new Error(`The solid ${solid} has no surface`);
    const [normalMatrix, tint] = [new Matrix3().getNormalMatrix(matrix), this.colourOf(colour)];
    const [first, face, normal] = [this.vertexCount, new Triangle(), new Vector3()];
    for (let corner = 0; corner < positions.count; corner++) {
      normal.fromBufferAttribute(normals, corner).applyNormalMatrix(normalMatrix);
      this.vertex(face.a.fromBufferAttribute(positions, corner).applyMatrix4(matrix), normal, tint, glow);
    }
    const vertexAt = (corner: number): number => first + (index?.getX(corner) ?? corner);
    for (let corner = 0; corner < (index ?? positions).count; corner += 3) {
      const [a, b, c] = [vertexAt(corner), vertexAt(corner + 1), vertexAt(corner + 2)];
      face.a.fromArray(this.positions, a * 3);
      face.b.fromArray(this.positions, b * 3);
      face.c.fromArray(this.positions, c * 3);
      if (!this.options.isHidden?.(face.a, face.getNormal(normal))) this.indices.push(a, b, c);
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
    const first = this.vertexCount;
    for (const corner of corners) this.vertex(corner, UP, tint, glow);
    for (let index = 2; index < corners.length; index++) {
      const facesDown = Triangle.isFrontFacing(at(corners, 0), at(corners, index - 1), at(corners, index), UP);
      this.indices.push(first, first + index - Number(!facesDown), first + index - Number(facesDown));
    }
  }

  /** A straight stripe on the ground. */
  line(colour: string, from: Point, to: Point, widthFt: number, glow = false): void {
    const edge = (point: Point, side: number): Point => along(point, bearing(from, to) + 90, (side * widthFt) / 2);
    this.flat(colour, [edge(from, -1), edge(from, 1), edge(to, 1), edge(to, -1)], glow);
  }

  /** A patch of light or shade on the ground, which fades to nothing at its rim. */
  pool(colour: string, centre: Point, radiusFt: number, opacity: number): void {
    const [tint, sides, hub] = [this.colourOf(colour), 18, this.vertexCount];
    this.vertex(toScene(centre, 0), UP, tint, true, opacity);
    for (let side = 0; side < sides; side++) {
      this.vertex(toScene(along(centre, (-side * 360) / sides, radiusFt)), UP, tint, true, 0);
      this.indices.push(hub, hub + 1 + side, hub + 1 + ((side + 1) % sides));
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
    const geometry = new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.normals), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.colours), 4))
      .setAttribute('glow', new BufferAttribute(new Float32Array(this.glows), 1));
    geometry.userData = { plots: this.runs };
    return geometry;
  }

  private get vertexCount(): number {
    return this.glows.length;
  }

  private colourOf(colour: string): Color {
    return new Color(this.options.namedColours?.[colour] ?? colour);
  }

  private vertex({ x, y, z }: Vector3, normal: Vector3, { r, g, b }: Color, glow: boolean, opacity = 1): void {
    const [{ plot }, run, from] = [this, this.runs.at(-1), this.positions.length];
    if (run?.plot === plot && run.to === from) run.to += 3;
    else if (plot !== null) this.runs.push({ plot, from, to: from + 3 });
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
