import { BufferAttribute, type BufferGeometry, DynamicDrawUsage, type Matrix4, type Side } from 'three';
import type { Triangles } from './triangles';

/** The triangles of a geometry that are to be drawn. They are listed afresh for each drawn frame, in its index. */
export class Shortlist {
  private readonly corners: Uint32Array;
  private readonly index: BufferAttribute;
  private count = 0;

  constructor(readonly geometry: BufferGeometry) {
    this.corners = new Uint32Array(geometry.getAttribute('position').count);
    this.index = new BufferAttribute(this.corners, 1).setUsage(DynamicDrawUsage);
    geometry.setIndex(this.index);
  }

  /** Lists those of `triangles` that may show, which start at `firstCorner` of the geometry. Returns that part of the list. */
  addUnculled(triangles: Triangles, firstCorner: number, toClip: Matrix4, side: Side): Uint32Array {
    const start = this.count;
    this.count += triangles.cull(toClip, side, this.corners.subarray(start), firstCorner);
    return this.corners.subarray(start, this.count);
  }

  addAll({ cornerCount }: Triangles, firstCorner: number): Uint32Array {
    for (let corner = 0; corner < cornerCount; corner++) this.corners[this.count++] = firstCorner + corner;
    return this.corners.subarray(this.count - cornerCount, this.count);
  }

  /** Shows the triangles that were listed since the last time. */
  flush(): void {
    const { geometry, index, count } = this;
    this.count = 0;
    geometry.setDrawRange(0, count);
    if (count === 0) return;
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  }
}
