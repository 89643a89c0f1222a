import { type BufferGeometry, type Camera, Matrix4, type Mesh, type Side } from 'three';
import { at, sum } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { steps } from '../park/site';
import { Stream } from '../stream';
import { clipMatrixOf, Triangles } from '../triangles';
import type { Shape, Stamped } from './sheet';
import { stampMaterial } from './stamp-material';

const OF_MODEL = { position: 3, normal: 3, color: 4 };
const OF_COPY = { place: 4, style: 4 };
const [MODEL_FLOATS, COPY_FLOATS] = [sum(Object.values(OF_MODEL)), sum(Object.values(OF_COPY))];

interface Stored {
  triangles: Triangles;
  /** The part of each corner that is the same in every copy. */
  floats: Float32Array;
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
    this.stream = new Stream({ ...OF_MODEL, ...OF_COPY }, material, renderOrder);
    this.mesh = this.stream.mesh;
    this.side = material.side;
  }

  /** Stores a model, whole, as one row. */
  add(geometry: BufferGeometry): number[] {
    const { array: positions, count } = geometry.getAttribute('position');
    const attributes = Object.keys(OF_MODEL).map((name) => geometry.getAttribute(name));
    const floats = steps(0, count, 1).flatMap((corner) =>
      attributes.flatMap(({ array, itemSize }) => [...array.subarray(corner * itemSize, (corner + 1) * itemSize)]),
    );
    return [this.models.push({ triangles: new Triangles(positions), floats: new Float32Array(floats) }) - 1];
  }

  show(copies: readonly Stamped[], camera: Camera): void {
    const [view, placed] = [clipMatrixOf(camera), new Matrix4()];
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
      if (stretchFt === 0) model.triangles.sift(placed, this.side, keep);
      else for (let corner = 0; corner < model.triangles.cornerCount; corner += 3) keep(corner);
    }
    this.stream.flush();
  }

  private write(model: Stored, first: number, values: readonly number[]): void {
    let next = this.stream.take(3);
    const { floats } = this.stream;
    for (let from = first * MODEL_FLOATS; from < (first + 3) * MODEL_FLOATS; from += MODEL_FLOATS) {
      for (let part = 0; part < MODEL_FLOATS; part++) floats[next++] = model.floats[from + part] ?? 0;
      for (let part = 0; part < COPY_FLOATS; part++) floats[next++] = values[part] ?? 0;
    }
  }
}
