import { BackSide, BufferAttribute, DynamicDrawUsage, FrontSide, Matrix4, type Mesh, type Side, Vector2 } from 'three';

/** For the triangle in hand: x and y in pixels, and the depth, of each corner. */
const corners = new Float64Array(9);

function project(positions: ArrayLike<number>, first: number, toPixels: readonly number[]): void {
  for (let corner = 0; corner < 9; corner += 3) {
    const x = positions[first + corner] ?? 0;
    const y = positions[first + corner + 1] ?? 0;
    const z = positions[first + corner + 2] ?? 0;
    const depth = (toPixels[3] ?? 0) * x + (toPixels[7] ?? 0) * y + (toPixels[11] ?? 0) * z + (toPixels[15] ?? 0);
    for (let axis = 0; axis < 2; axis++) {
      const turned = (toPixels[axis] ?? 0) * x + (toPixels[axis + 4] ?? 0) * y + (toPixels[axis + 8] ?? 0) * z;
      corners[corner + axis] = (turned + (toPixels[axis + 12] ?? 0)) / depth;
    }
    corners[corner + 2] = depth;
  }
}

/** The rasteriser rounds corners to a sixteenth of a pixel. */
const SLACK_PX = 1 / 16;

function spansPixel(a: number, b: number, c: number, sizePx: number): boolean {
  const first = Math.max(0, Math.ceil(Math.min(a, b, c) - 0.5 - SLACK_PX));
  return first <= Math.min(sizePx - 1, Math.max(a, b, c) - 0.5 + SLACK_PX);
}

function mayShow(size: Vector2, side: Side): boolean {
  const behind = Number((corners[2] ?? 0) <= 0) + Number((corners[5] ?? 0) <= 0) + Number((corners[8] ?? 0) <= 0);
  if (behind > 0) return behind < 3;
  const ax = corners[0] ?? 0;
  const ay = corners[1] ?? 0;
  const bx = corners[3] ?? 0;
  const by = corners[4] ?? 0;
  const cx = corners[6] ?? 0;
  const cy = corners[7] ?? 0;
  const winding = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  if (side === FrontSide ? winding <= 0 : side === BackSide && winding >= 0) return false;
  return spansPixel(ax, bx, cx, size.x) && spansPixel(ay, by, cy, size.y);
}

/** Lists, in order, the corners of the triangles that may cover a pixel's centre. Returns how many it listed. */
export function sift(
  positions: ArrayLike<number>,
  toClip: Matrix4,
  size: Vector2,
  side: Side,
  kept: Uint32Array,
): number {
  const [x, y] = [size.x / 2, size.y / 2];
  const { elements } = new Matrix4().makeScale(x, y, 1).setPosition(x, y, 0).multiply(toClip);
  let count = 0;
  for (let corner = 0; corner * 3 < positions.length; corner += 3) {
    project(positions, corner * 3, elements);
    if (!mayShow(size, side)) continue;
    for (let next = corner; next < corner + 3; next++) kept[count++] = next;
  }
  return count;
}

/**
 * Has a mesh draw only those of its triangles that may show. Most of a park's face away, are out of view or fall
 * between pixels, and a software renderer takes far longer to find that out than this does.
 */
export function sieve(mesh: Mesh, side: Side): void {
  const geometry = (mesh.geometry = mesh.geometry.index ? mesh.geometry.toNonIndexed() : mesh.geometry);
  const positions = geometry.getAttribute('position');
  const kept = new Uint32Array(positions.count);
  const index = new BufferAttribute(kept, 1).setUsage(DynamicDrawUsage);
  const [toClip, size] = [new Matrix4(), new Vector2()];
  geometry.setIndex(index);
  mesh.onBeforeRender = (renderer, _, camera) => {
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(mesh.matrixWorld);
    const count = sift(positions.array, toClip, renderer.getDrawingBufferSize(size), side, kept);
    geometry.setDrawRange(0, count);
    if (count === 0) return;
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  };
}
