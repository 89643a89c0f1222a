import { BackSide, Box3, type Camera, FrontSide, Frustum, Matrix4, type Side, Sphere, Vector2, Vector3 } from 'three';

/** How many points across and up the picture the rasteriser tests. The stage sets it. */
export const sampleGrid = new Vector2(1, 1);

/** The rasteriser rounds corners to a sixteenth of a pixel. */
const SLACK_PX = 1 / 16;
const BATCH_CORNERS = 96;

/** Neighbours in a list of triangles, which are passed over together when out of view, and share their points. */
interface Batch {
  firstCorner: number;
  bounds: Sphere;
  points: Float32Array;
  /** Which point each corner is. */
  corners: Uint8Array;
}

/** Where each point of the batch in hand falls, on a grid whose samples are at whole numbers. Behind the eye is NaN. */
const [across, up] = [new Float64Array(BATCH_CORNERS), new Float64Array(BATCH_CORNERS)];
const [toGrid, view] = [new Matrix4(), new Frustum()];

function batchOf(positions: ArrayLike<number>, firstCorner: number): Batch {
  const points: Vector3[] = [];
  const corners = new Uint8Array(Math.min(BATCH_CORNERS, positions.length / 3 - firstCorner)).map((_, corner) => {
    const point = new Vector3().fromArray(positions, (firstCorner + corner) * 3);
    const known = points.findLastIndex((other) => other.equals(point));
    return known >= 0 ? known : points.push(point) - 1;
  });
  const flat = new Float32Array(points.length * 3);
  points.forEach((point, index) => point.toArray(flat, index * 3));
  return {
    firstCorner,
    corners,
    points: flat,
    bounds: new Box3().setFromPoints(points).getBoundingSphere(new Sphere()),
  };
}

function project(points: Float32Array, { elements: m }: Matrix4): void {
  for (let point = 0; point * 3 < points.length; point++) {
    const x = points[point * 3] ?? 0;
    const y = points[point * 3 + 1] ?? 0;
    const z = points[point * 3 + 2] ?? 0;
    const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    const nearness = depth > 0 ? 1 / depth : NaN;
    across[point] = (m[0] * x + m[4] * y + m[8] * z + m[12]) * nearness;
    up[point] = (m[1] * x + m[5] * y + m[9] * z + m[13]) * nearness;
  }
}

/** Whether there is a sample between the least and the greatest of three places on one axis. */
function spansSample(a: number, b: number, c: number, samples: number): boolean {
  const last = Math.floor(Math.max(a, b, c) + SLACK_PX);
  const least = Math.min(a, b, c) - SLACK_PX;
  return last >= least && last >= 0 && least <= samples - 1;
}

function mayShow(a: number, b: number, c: number, side: Side): boolean {
  const ax = across[a] ?? 0;
  const bx = across[b] ?? 0;
  const cx = across[c] ?? 0;
  const ay = up[a] ?? 0;
  const by = up[b] ?? 0;
  const cy = up[c] ?? 0;
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  // One that passes the eye is left for the renderer to clip.
  if (Number.isNaN(area)) return !(Number.isNaN(ax) && Number.isNaN(bx) && Number.isNaN(cx));
  if (area === 0 || side === (area > 0 ? BackSide : FrontSide)) return false;
  return spansSample(ax, bx, cx, sampleGrid.x) && spansSample(ay, by, cy, sampleGrid.y);
}

/** Takes a point of the world to the camera's clip space. */
export function clipMatrixOf(camera: Camera): Matrix4 {
  return camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
}

/**
 * Finds which of some triangles may show. Most face away, are out of view or fall between pixels, and a software
 * renderer takes far longer to find that out than this does. It goes by where they were when it was made.
 */
export class Triangles {
  readonly cornerCount: number;
  private readonly batches: Batch[] = [];

  constructor(positions: ArrayLike<number>) {
    this.cornerCount = positions.length / 3;
    for (let first = 0; first < this.cornerCount; first += BATCH_CORNERS) this.batches.push(batchOf(positions, first));
  }

  /** Calls `keep`, in order, with the first corner of each triangle that may cover a sample. */
  sift(toClip: Matrix4, side: Side, keep: (corner: number) => void): void {
    const [x, y] = [sampleGrid.x / 2, sampleGrid.y / 2];
    toGrid
      .makeScale(x, y, 1)
      .setPosition(x - 0.5, y - 0.5, 0)
      .multiply(toClip);
    view.setFromProjectionMatrix(toClip);
    for (const { firstCorner, bounds, points, corners } of this.batches) {
      if (!view.intersectsSphere(bounds)) continue;
      project(points, toGrid);
      for (let first = 0; first < corners.length; first += 3) {
        if (mayShow(corners[first] ?? 0, corners[first + 1] ?? 0, corners[first + 2] ?? 0, side))
          keep(firstCorner + first);
      }
    }
  }
}
