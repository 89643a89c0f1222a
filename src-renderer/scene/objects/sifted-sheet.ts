import { type BufferGeometry, type Camera, Matrix4, type Mesh, type Side, Vector3 } from 'three';
import { at, sum } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { Shortlist } from '../shortlist';
import { Stream } from '../stream';
import { clipMatrixOf, Triangles } from '../triangles';
import type { Shape, Stamped } from './sheet';
import { stampMaterial } from './stamp-material';

const OF_MODEL = { position: 3, normal: 3, color: 4 };
const OF_COPY = { place: 4, style: 4 };
const MODEL_FLOATS = sum(Object.values(OF_MODEL));
const CORNER_FLOATS = MODEL_FLOATS + sum(Object.values(OF_COPY));

interface Stored {
  triangles: Triangles;
  /** Its corners, with gaps for the part that differs from copy to copy. */
  floats: Float32Array;
}

interface Written extends Stamped {
  model: Stored;
  firstCorner: number;
}

function isSame(copy: Written, last: Written | undefined): boolean {
  if (copy.model !== last?.model || copy.firstCorner !== last.firstCorner) return false;
  return copy.values.every((value, index) => value === last.values[index]);
}

/**
 * The low tier's `Sheet`. Software is slow to draw instances and to read a texture for each corner, so this writes out
 * every copy, and lists the triangles that may show. A copy is written again only when it changes or is displaced.
 */
export class SiftedSheet {
  readonly mesh: Mesh;
  private readonly stream: Stream;
  private readonly side: Side;
  private readonly models: Stored[] = [];
  private shortlist: Shortlist;
  private written: Written[] = [];

  constructor(look: ParkLook, shape: Shape, opacity: number, renderOrder: number) {
    const material = stampMaterial(look, null, shape === 'flat', opacity);
    this.stream = new Stream({ ...OF_MODEL, ...OF_COPY }, material, renderOrder);
    this.mesh = this.stream.mesh;
    this.side = material.side;
    this.shortlist = new Shortlist(this.mesh.geometry);
  }

  /** Stores a model, whole, as one row. */
  add(geometry: BufferGeometry): number[] {
    const { array: positions, count } = geometry.getAttribute('position');
    const floats = new Float32Array(count * CORNER_FLOATS);
    let offset = 0;
    for (const [name, size] of Object.entries(OF_MODEL)) {
      const { array } = geometry.getAttribute(name);
      for (let corner = 0; corner < count; corner++)
        floats.set(array.subarray(corner * size, (corner + 1) * size), corner * CORNER_FLOATS + offset);
      offset += size;
    }
    return [this.models.push({ triangles: new Triangles(positions), floats }) - 1];
  }

  show(copies: readonly Stamped[], camera: Camera): void {
    let firstCorner = 0;
    this.written = copies.map(({ rows, values, inView }, index) => {
      const copy = { rows, values, inView, model: at(this.models, at(rows, 0)), firstCorner };
      const { cornerCount } = copy.model.triangles;
      if (isSame(copy, this.written[index])) this.stream.keep(cornerCount);
      else this.write(copy);
      firstCorner += cornerCount;
      return copy;
    });
    this.stream.flush();
    this.list(clipMatrixOf(camera));
  }

  private write({ model, values }: Written): void {
    const start = this.stream.take(model.triangles.cornerCount);
    const { floats } = this.stream;
    floats.set(model.floats, start);
    for (let gap = start + MODEL_FLOATS; gap < start + model.floats.length; gap += CORNER_FLOATS)
      for (let part = 0; part < values.length; part++) floats[gap + part] = values[part] ?? 0;
  }

  private list(view: Matrix4): void {
    // A stream that has grown has a new geometry.
    if (this.shortlist.geometry !== this.mesh.geometry) this.shortlist = new Shortlist(this.mesh.geometry);
    const [placed, size] = [new Matrix4(), new Vector3()];
    for (const { model, values, firstCorner, inView } of this.written) {
      if (!inView) continue;
      const [x = 0, y = 0, z = 0, yaw = 0, scale = 1, stretchFt = 0] = values;
      placed.makeRotationY(yaw).setPosition(x, y, z).scale(size.setScalar(scale)).premultiply(view);
      // No matrix can stretch a copy as the shader does.
      if (stretchFt === 0) this.shortlist.addSifted(model.triangles, firstCorner, placed, this.side);
      else this.shortlist.addAll(model.triangles, firstCorner);
    }
    this.shortlist.flush();
  }
}
