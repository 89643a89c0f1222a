import { type BufferGeometry, type Camera, Matrix4, type Mesh, type Side } from 'three';
import { at } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { sift, toSamples } from '../sieve';
import { Stream } from '../stream';
import type { Shape, Stamped } from './sheet';
import { stampMaterial } from './stamp-material';

const CORNER = { position: 3, normal: 3, color: 4, place: 4, style: 4 };

interface Stored {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  colours: ArrayLike<number>;
}

/**
 * The low tier's `Sheet`. Software is slow to draw instances and to read a texture for each corner, so this writes out
 * the triangles of each copy that may show.
 */
export class SiftedSheet {
  readonly mesh: Mesh;
  private readonly stream: Stream;
  private readonly side: Side;
  private readonly models: Stored[] = [];

  constructor(look: ParkLook, shape: Shape, opacity: number, renderOrder: number) {
    const material = stampMaterial(look, null, shape === 'flat', opacity);
    this.stream = new Stream(CORNER, material, renderOrder);
    this.mesh = this.stream.mesh;
    this.side = material.side;
  }

  /** Stores a model, whole, as one row. */
  add(geometry: BufferGeometry): number[] {
    const arrayOf = (name: string): ArrayLike<number> => geometry.getAttribute(name).array;
    return [
      this.models.push({ positions: arrayOf('position'), normals: arrayOf('normal'), colours: arrayOf('color') }) - 1,
    ];
  }

  show(copies: readonly Stamped[], camera: Camera): void {
    const [view, placed] = [toSamples(camera, new Matrix4()), new Matrix4()];
    const scaled = new Matrix4();
    for (const { rows, values } of copies) {
      const model = at(this.models, at(rows, 0));
      const [x = 0, y = 0, z = 0, yaw = 0, scale = 1, stretchFt = 0] = values;
      const keep = (corner: number): void => this.write(model, corner, values);
      placed
        .makeRotationY(yaw)
        .setPosition(x, y, z)
        .multiply(scaled.makeScale(scale, scale, scale))
        .premultiply(view);
      // No matrix can stretch a copy as the shader does.
      if (stretchFt === 0) sift(model.positions, placed, this.side, keep);
      else for (let corner = 0; corner * 3 < model.positions.length; corner += 3) keep(corner);
    }
    this.stream.flush();
  }

  private write({ positions, normals, colours }: Stored, first: number, values: readonly number[]): void {
    let next = this.stream.take(3);
    const { floats } = this.stream;
    for (let corner = first; corner < first + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) floats[next++] = positions[corner * 3 + axis] ?? 0;
      for (let axis = 0; axis < 3; axis++) floats[next++] = normals[corner * 3 + axis] ?? 0;
      for (let channel = 0; channel < 4; channel++) floats[next++] = colours[corner * 4 + channel] ?? 0;
      for (const value of values) floats[next++] = value;
    }
  }
}
