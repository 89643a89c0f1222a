import { BackSide, Box3, type Camera, FrontSide, Frustum, Matrix4, type Side, Sphere, Vector2, Vector3 } from 'three';

/** How many points across and up the viewport the rasteriser tests. The stage sets it. */
export const sampleGrid = new Vector2(1, 1);

/** The rasteriser rounds corners to a sixteenth of a pixel. */
const SLACK_PX = 1 / 16;
const BATCH_CORNERS = 96;
const LANE_BEHIND_EYE = -2;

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
/** The same, as `laneOf` gives it. */
const [column, row] = [new Int32Array(BATCH_CORNERS), new Int32Array(BATCH_CORNERS)];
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

/** Numbers the stretches of one axis: odd on a sample, and even between two, or anywhere beyond the first or the last. */
function laneOf(place: number, samples: number): number {
  if (place < -0.5) return 0;
  if (place > samples - 0.5) return 2 * samples;
  return ((place + 1 - SLACK_PX) | 0) + ((place + 1 + SLACK_PX) | 0);
}

function project(points: Float32Array, { elements: m }: Matrix4): void {
  const { x: width, y: height } = sampleGrid;
  for (let point = 0; point * 3 < points.length; point++) {
    const x = points[point * 3] ?? 0;
    const y = points[point * 3 + 1] ?? 0;
    const z = points[point * 3 + 2] ?? 0;
    const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    const nearness = depth > 0 ? 1 / depth : NaN;
    const gridX = (across[point] = (m[0] * x + m[4] * y + m[8] * z + m[12]) * nearness);
    const gridY = (up[point] = (m[1] * x + m[5] * y + m[9] * z + m[13]) * nearness);
    column[point] = depth > 0 ? laneOf(gridX, width) : LANE_BEHIND_EYE;
    row[point] = depth > 0 ? laneOf(gridY, height) : LANE_BEHIND_EYE;
  }
}

/** 1 if there is a sample between the least and the greatest of three points on one axis, and otherwise 0. */
function spansSample(lanes: Int32Array, a: number, b: number, c: number): number {
  const first = lanes[a] ?? 0;
  return Number(((first ^ (lanes[b] ?? 0)) | (first ^ (lanes[c] ?? 0)) | (first & 1)) !== 0);
}

/** Positive for a triangle that faces the eye, and NaN for one that passes it, which is left for the renderer to clip. */
function signedArea(a: number, b: number, c: number): number {
  const x = across[a] ?? 0;
  const y = up[a] ?? 0;
  return ((across[b] ?? 0) - x) * ((up[c] ?? 0) - y) - ((up[b] ?? 0) - y) * ((across[c] ?? 0) - x);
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

  /**
   * Writes into `kept`, in order, the corners of each triangle that may cover a sample, numbered from `numberedFrom`.
   * Returns how many corners it kept. There must be room for them all.
   */
  cull(toClip: Matrix4, side: Side, kept: Uint32Array, numberedFrom: number): number {
    const [x, y] = [sampleGrid.x / 2, sampleGrid.y / 2];
    toGrid
      .makeScale(x, y, 1)
      .setPosition(x - 0.5, y - 0.5, 0)
      .multiply(toClip);
    view.setFromProjectionMatrix(toClip);
    const [front, back] = [Number(side !== BackSide), Number(side !== FrontSide)];
    let count = 0;
    for (const { firstCorner, bounds, points, corners } of this.batches) {
      if (!view.intersectsSphere(bounds)) continue;
      project(points, toGrid);
      // A processor cannot guess which are kept, so each is written, and arithmetic rather than a branch settles if it stays.
      for (let first = 0; first < corners.length; first += 3) {
        const a = corners[first] ?? 0;
        const b = corners[first + 1] ?? 0;
        const c = corners[first + 2] ?? 0;
        const area = signedArea(a, b, c);
        const faces = (front & Number(!(area <= 0))) | (back & Number(!(area >= 0)));
        const corner = numberedFrom + firstCorner + first;
        kept[count] = corner;
        kept[count + 1] = corner + 1;
        kept[count + 2] = corner + 2;
        count += 3 * (faces & spansSample(column, a, b, c) & spansSample(row, a, b, c));
      }
    }
    return count;
  }
}
