import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Triangle,
  Vector3,
} from 'three';
import type { Point } from '@shared/core/geometry';
import { toScene, yawOf } from './space';

export type Triple = readonly [number, number, number];

/** Changes a face's colour in place, given where it is and which way it looks. */
export type Shader = (colour: Color, position: Vector3, normal: Vector3) => void;

const cylinder = (top: number, sides: number): BufferGeometry =>
  new CylinderGeometry(top / 2, 0.5, 1, sides).toNonIndexed();

/** Each fills a cube of side 1 about its centre. */
const SOLIDS = {
  box: new BoxGeometry().toNonIndexed(),
  ball: new SphereGeometry(0.5, 12, 8).toNonIndexed(),
  dome: new SphereGeometry(0.5, 12, 4, 0, Math.PI * 2, 0, Math.PI / 2).toNonIndexed(),
  rock: new IcosahedronGeometry(0.5, 0),
  bush: new IcosahedronGeometry(0.5, 1),
  drum: cylinder(1, 12),
  disc: cylinder(1, 48),
  post: cylinder(1, 5),
  taper: cylinder(0.55, 8),
  cone: cylinder(0, 8),
  /** A ridge along z. */
  roof: new CylinderGeometry(0.58, 0.58, 1, 3).rotateX(-Math.PI / 2).toNonIndexed(),
};

export interface Piece {
  at: Triple;
  size: Triple | number;
  /** Radians about x, y and z. */
  turn?: Triple;
  /** It gives off its own light, and is not shaded. */
  glow?: boolean;
}

/** Gathers many coloured solids and flat shapes into one geometry, which costs one draw call. */
export class Kit {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private frame = new Matrix4();

  /** With a shader, light is baked into the colours, so that the cheapest material can draw them. */
  constructor(private readonly shader?: Shader) {}

  /** Builds at a spot on the field, in a frame whose −z points along the bearing. */
  standing(spot: Point, bearingDeg: number, build: () => void, scale = 1): void {
    const outer = this.frame;
    const local = new Matrix4().makeRotationY(yawOf(bearingDeg)).scale(new Vector3(scale, scale, scale));
    this.frame = outer.clone().multiply(local.setPosition(toScene(spot, 0)));
    build();
    this.frame = outer;
  }

  add(solid: keyof typeof SOLIDS, colour: string, { at, size, turn = [0, 0, 0], glow = false }: Piece): void {
    const scale = typeof size === 'number' ? new Vector3(size, size, size) : new Vector3(...size);
    const rotation = new Quaternion().setFromEuler(new Euler(...turn));
    const matrix = new Matrix4().compose(new Vector3(...at), rotation, scale).premultiply(this.frame);
    const source = SOLIDS[solid].getAttribute('position');
    const [face, normal, base, shaded] = [new Triangle(), new Vector3(), new Color(colour), new Color()];
    for (let index = 0; index < source.count; index += 3) {
      face.setFromAttributeAndIndices(source, index, index + 1, index + 2);
      const corners = [face.a, face.b, face.c].map((corner) => corner.applyMatrix4(matrix));
      face.getNormal(normal);
      for (const corner of corners) {
        shaded.copy(base);
        if (!glow) this.shader?.(shaded, corner, normal);
        this.vertex(corner, shaded);
      }
    }
  }

  /** A beam from one point to another. */
  strut(colour: string, from: Triple, to: Triple, thickness: number): void {
    const span = new Vector3(...to).sub(new Vector3(...from));
    const turn = new Euler().setFromQuaternion(
      new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.clone().normalize()),
    );
    const at = new Vector3(...from).addScaledVector(span, 0.5).toArray();
    this.add('box', colour, { at, size: [thickness, span.length(), thickness], turn: [turn.x, turn.y, turn.z] });
  }

  /** A convex shape on the ground. It may wind either way, so its material must be double-sided. */
  flat(colour: string, outline: readonly Point[]): void {
    const [base, up] = [new Color(colour), new Vector3(0, 1, 0)];
    for (let index = 2; index < outline.length; index++) {
      for (const point of [outline[0], outline[index - 1], outline[index]]) {
        if (!point) continue;
        const [corner, shaded] = [toScene(point, 0).applyMatrix4(this.frame), base.clone()];
        this.shader?.(shaded, corner, up);
        this.vertex(corner, shaded);
      }
    }
  }

  /** A patch of light or shade on the ground, which fades to nothing at its rim. */
  pool(colour: string, centre: Point, radiusFt: number, opacity: number): void {
    const [tint, sides] = [new Color(colour), 12];
    const rim = (side: number): Vector3 => {
      const angle = (side / sides) * Math.PI * 2;
      return toScene({ x: centre.x + Math.cos(angle) * radiusFt, y: centre.y + Math.sin(angle) * radiusFt });
    };
    for (let side = 0; side < sides; side++) {
      this.vertex(toScene(centre, 0), tint, opacity);
      this.vertex(rim(side), tint, 0);
      this.vertex(rim(side + 1), tint, 0);
    }
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('color', new Float32BufferAttribute(this.colours, 4));
  }

  private vertex({ x, y, z }: Vector3, { r, g, b }: Color, opacity = 1): void {
    this.positions.push(x, y, z);
    this.colours.push(r, g, b, opacity);
  }
}
