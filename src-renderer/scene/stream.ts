import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
  type TypedArray,
} from 'three';

const FIRST_CORNERS = 3072;
/** Changes pile up while nothing is rendered, as when the context is lost. Past this many, the whole buffer is sent. */
export const MAX_CHANGES = 1024;

/** One draw call, whose triangles are laid out afresh for every drawn frame. */
export class Stream {
  readonly mesh: Mesh;
  private readonly stride: number;
  private buffer: InterleavedBuffer;
  private floatsUsed = 0;

  /** `layout` gives the attributes of a corner in order, each with its count of numbers. */
  constructor(
    private readonly layout: Record<string, number>,
    material: Material,
    renderOrder: number,
  ) {
    this.stride = Object.values(layout).reduce((sum, size) => sum + size, 0);
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), { renderOrder, frustumCulled: false });
    this.buffer = this.allot(FIRST_CORNERS * this.stride);
    this.flush();
  }

  /** Taking more room may replace it. */
  get floats(): TypedArray {
    return this.buffer.array;
  }

  /** Makes room for more corners. That may replace the mesh's geometry. */
  reserve(corners: number): void {
    const [needed, { array }] = [this.floatsUsed + corners * this.stride, this.buffer];
    if (needed > array.length) this.buffer = this.allot(needed * 2).set(array, 0);
  }

  /** Moves past corners that stay as the last drawn frame had them. */
  pass(corners: number): void {
    this.reserve(corners);
    this.floatsUsed += corners * this.stride;
  }

  /** Moves past corners that are to be written, and returns where in `floats` they start. */
  take(corners: number): number {
    const start = this.floatsUsed;
    if (corners === 0) return start;
    this.pass(corners);
    this.buffer.addUpdateRange(start, this.floatsUsed - start);
    this.buffer.needsUpdate = true;
    return start;
  }

  /** Shows the corners that were taken or passed since the last time. */
  flush(): void {
    const { mesh, buffer, floatsUsed } = this;
    this.floatsUsed = 0;
    mesh.visible = floatsUsed > 0;
    mesh.geometry.setDrawRange(0, floatsUsed / this.stride);
    if (buffer.updateRanges.length > MAX_CHANGES) buffer.updateRanges = [{ start: 0, count: buffer.array.length }];
  }

  private allot(floats: number): InterleavedBuffer {
    const buffer = new InterleavedBuffer(new Float32Array(floats), this.stride).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    // three.js sorts by it, and would otherwise work it out from the whole buffer.
    geometry.boundingSphere = new Sphere();
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    return buffer;
  }
}
