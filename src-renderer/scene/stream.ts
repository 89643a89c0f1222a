import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from 'three';

const FIRST_CORNERS = 3072;

/** One draw call, whose triangles are written afresh for every picture. */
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
  get floats(): ArrayLike<number> & Record<number, number> {
    return this.buffer.array;
  }

  /** Makes room for more corners, and returns where in `floats` they start. */
  take(corners: number): number {
    const [start, { array }] = [this.floatsUsed, this.buffer];
    this.floatsUsed += corners * this.stride;
    if (this.floatsUsed > array.length) this.buffer = this.allot(this.floatsUsed * 2).set(array, 0);
    return start;
  }

  /** Shows the corners that were taken since the last time. */
  flush(): void {
    const { mesh, buffer, floatsUsed } = this;
    this.floatsUsed = 0;
    mesh.visible = floatsUsed > 0;
    if (!mesh.visible) return;
    mesh.geometry.setDrawRange(0, floatsUsed / this.stride);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, floatsUsed);
    buffer.needsUpdate = true;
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
