import {
  BufferAttribute,
  type BufferGeometry,
  DataTexture,
  DynamicDrawUsage,
  FloatType,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  RGBAFormat,
} from 'three';
import type { ParkLook } from '../look/parks';
import { steps } from '../park/site';
import { instanceMaterial } from './instance-material';

const ATLAS_ROWS = 128;
/** In one drawn frame. The fullest park, all of its largest model, needs fewer. */
const MAX_ROWS_DRAWN = 4096;
const ROW_CORNERS = { flat: 96, solid: 384 };
const FLOATS = { corner: 12, instance: 9 };

export type Shape = keyof typeof ROW_CORNERS;

/** One copy of the model in `rows`. Its `values` are the shader's `place` and `style`. */
export interface Instance {
  rows: readonly number[];
  values: readonly number[];
  inView: boolean;
}

/**
 * Many copies of many models in one draw call. Each model is cut into rows of a texture, and each instance that is
 * drawn is one row of one copy.
 */
export class InstanceBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly rowCorners: number;
  private readonly texels: Float32Array;
  private readonly atlas: DataTexture;
  private readonly instances: InstancedInterleavedBuffer;
  private rowsUsed = 0;

  constructor(look: ParkLook, shape: Shape, opacity: number, renderOrder: number) {
    const corners = (this.rowCorners = ROW_CORNERS[shape]);
    this.texels = new Float32Array(ATLAS_ROWS * corners * FLOATS.corner);
    this.atlas = new DataTexture(this.texels, corners * 3, ATLAS_ROWS, RGBAFormat, FloatType);
    this.instances = new InstancedInterleavedBuffer(
      new Float32Array(MAX_ROWS_DRAWN * FLOATS.instance),
      FLOATS.instance,
    );
    this.instances.setUsage(DynamicDrawUsage);
    const columns = new Float32Array(steps(0, corners, 1).flatMap((column) => [column, 0, 0]));
    const geometry = new InstancedBufferGeometry()
      .setAttribute('position', new BufferAttribute(columns, 3))
      .setAttribute('place', new InterleavedBufferAttribute(this.instances, 4, 0))
      .setAttribute('style', new InterleavedBufferAttribute(this.instances, 4, 4))
      .setAttribute('row', new InterleavedBufferAttribute(this.instances, 1, 8));
    const mesh = new Mesh(geometry, instanceMaterial(look, this.atlas, shape === 'flat', opacity));
    this.mesh = Object.assign(mesh, { renderOrder, frustumCulled: false, visible: false });
  }

  /** Stores a model, and returns its rows. */
  add(geometry: BufferGeometry): number[] {
    const parts = ['position', 'normal', 'color'].map((name) => geometry.getAttribute(name));
    const [first, { count }] = [this.rowsUsed, geometry.getAttribute('position')];
    this.rowsUsed += Math.ceil(count / this.rowCorners);
    if (this.rowsUsed > ATLAS_ROWS) throw new Error(`The models need more than ${ATLAS_ROWS} rows`);
    parts.forEach(({ array, itemSize }, part) => {
      for (let corner = 0; corner < count; corner++) {
        const offset = (first * this.rowCorners + corner) * FLOATS.corner + part * 4;
        this.texels.set(array.subarray(corner * itemSize, (corner + 1) * itemSize), offset);
      }
    });
    this.atlas.needsUpdate = true;
    return steps(first, this.rowsUsed, 1);
  }

  /** They are drawn in this order. */
  show(copies: readonly Instance[]): void {
    const { instances, mesh } = this;
    let count = 0;
    for (const { rows, values, inView } of copies) {
      if (!inView) continue;
      if (count + rows.length > MAX_ROWS_DRAWN) break;
      for (const row of rows) {
        instances.set(values, count++ * FLOATS.instance);
        instances.array[count * FLOATS.instance - 1] = (row + 0.5) / ATLAS_ROWS;
      }
    }
    mesh.geometry.instanceCount = count;
    mesh.visible = count > 0;
    instances.clearUpdateRanges();
    instances.addUpdateRange(0, count * FLOATS.instance);
    instances.needsUpdate = true;
  }
}
