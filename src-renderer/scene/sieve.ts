import {
  BackSide,
  BufferAttribute,
  type Camera,
  DynamicDrawUsage,
  FrontSide,
  type Material,
  Matrix4,
  type Mesh,
  type Side,
  Vector2,
} from 'three';

// Most triangles face away, are out of view or fall between pixels, and a software renderer takes far
// longer to find that out than this does.

/** How many points across and up the picture the rasteriser tests. The stage sets it. */
export const sampleGrid = new Vector2(1, 1);

/** The rasteriser rounds corners to a sixteenth of a pixel. */
const SLACK_PX = 1 / 16;
/** A triangle whose box holds more samples than this is kept without trying each. */
const MAX_SAMPLES_TRIED = 24;

/** For the triangle in hand: x and y of each corner, on a grid whose samples are at whole numbers. */
const corners = new Float64Array(6);

function isInside(x: number, y: number, winding: number): boolean {
  for (let from = 0; from < 6; from += 2) {
    const fromX = corners[from] ?? 0;
    const fromY = corners[from + 1] ?? 0;
    const across = (corners[(from + 2) % 6] ?? 0) - fromX;
    const up = (corners[(from + 3) % 6] ?? 0) - fromY;
    if (winding * (across * (y - fromY) - up * (x - fromX)) < -SLACK_PX * (Math.abs(across) + Math.abs(up)))
      return false;
  }
  return true;
}

function mayShow(side: Side): boolean {
  const ax = corners[0] ?? 0;
  const ay = corners[1] ?? 0;
  const bx = corners[2] ?? 0;
  const by = corners[3] ?? 0;
  const cx = corners[4] ?? 0;
  const cy = corners[5] ?? 0;
  const winding = Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
  if (winding === 0 || side === (winding > 0 ? BackSide : FrontSide)) return false;
  const left = Math.max(0, Math.ceil(Math.min(ax, bx, cx) - SLACK_PX));
  const right = Math.min(sampleGrid.x - 1, Math.floor(Math.max(ax, bx, cx) + SLACK_PX));
  if (left > right) return false;
  const bottom = Math.max(0, Math.ceil(Math.min(ay, by, cy) - SLACK_PX));
  const top = Math.min(sampleGrid.y - 1, Math.floor(Math.max(ay, by, cy) + SLACK_PX));
  if ((right - left + 1) * (top - bottom + 1) > MAX_SAMPLES_TRIED) return true;
  for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) if (isInside(x, y, winding)) return true;
  return false;
}

/** Sets `target` to the matrix that takes a point of the world to the grid of samples. */
export function toSamples(camera: Camera, target: Matrix4): Matrix4 {
  const [x, y] = [sampleGrid.x / 2, sampleGrid.y / 2];
  target.makeScale(x, y, 1).setPosition(x - 0.5, y - 0.5, 0);
  return target.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
}

/** Calls `keep`, in order, with the first corner of each triangle that may cover a sample. */
export function sift(
  positions: ArrayLike<number>,
  { elements }: Matrix4,
  side: Side,
  keep: (corner: number) => void,
): void {
  const [xx, xy, , xw, yx, yy, , yw, zx, zy, , zw, wx, wy, , ww] = elements;
  for (let first = 0; first < positions.length; first += 9) {
    let behind = 0;
    for (let corner = 0; corner < 3; corner++) {
      const x = positions[first + corner * 3] ?? 0;
      const y = positions[first + corner * 3 + 1] ?? 0;
      const z = positions[first + corner * 3 + 2] ?? 0;
      const nearness = 1 / (xw * x + yw * y + zw * z + ww);
      if (nearness <= 0 || nearness === Infinity) behind++;
      corners[corner * 2] = (xx * x + yx * y + zx * z + wx) * nearness;
      corners[corner * 2 + 1] = (xy * x + yy * y + zy * z + wy) * nearness;
    }
    if (behind > 0 ? behind < 3 : mayShow(side)) keep(first / 3);
  }
}

/** A stretch of a mesh's positions, which its shader moves as one. */
export interface RigidPart {
  positions: ArrayLike<number>;
  placement: Matrix4;
}

/** Has a mesh draw only those of its triangles that may show. Its `parts`, if it has any, cover its positions in order. */
export function sieve(mesh: Mesh, parts?: readonly RigidPart[]): void {
  const geometry = (mesh.geometry = mesh.geometry.index ? mesh.geometry.toNonIndexed() : mesh.geometry);
  const { array, count: cornerCount } = geometry.getAttribute('position');
  const pieces = parts ?? [{ positions: array, placement: new Matrix4() }];
  const kept = new Uint32Array(cornerCount);
  const index = new BufferAttribute(kept, 1).setUsage(DynamicDrawUsage);
  const [whole, placed] = [new Matrix4(), new Matrix4()];
  let [count, offset] = [0, 0];
  const keep = (corner: number): void => {
    for (let next = 0; next < 3; next++) kept[count++] = offset + corner + next;
  };
  geometry.setIndex(index);
  mesh.onBeforeRender = (_renderer, _scene, camera, _geometry, material) => {
    toSamples(camera, whole).multiply(mesh.matrixWorld);
    const side = sideDrawn(material, mesh);
    count = offset = 0;
    for (const { positions, placement } of pieces) {
      sift(positions, placed.multiplyMatrices(whole, placement), side, keep);
      offset += positions.length / 3;
    }
    geometry.setDrawRange(0, count);
    if (count === 0) return;
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
  };
}

/** three.js draws the other side of a mirror image, such as a left-hander. */
function sideDrawn({ side }: Material, { matrixWorld }: Mesh): Side {
  if (matrixWorld.determinant() >= 0) return side;
  return side === FrontSide ? BackSide : side === BackSide ? FrontSide : side;
}
