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
const MAX_CHANGES = 1024;

/** One draw call, whose triangles are laid out afresh for every picture. */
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

  /** Makes room for more corners, and returns where in `floats` they start. */
  take(corners: number): number {
    const [start, { array }] = [this.floatsUsed, this.buffer];
    this.floatsUsed += corners * this.stride;
    if (this.floatsUsed > array.length) this.buffer = this.allot(this.floatsUsed * 2).set(array, 0);
    this.buffer.addUpdateRange(start, this.floatsUsed - start);
    this.buffer.needsUpdate = true;
    return start;
  }

  /** Passes over corners that are to stay as they were in the last picture. */
  keep(corners: number): void {
    this.floatsUsed += corners * this.stride;
  }

  /** Shows the corners that were taken or kept since the last time. */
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
