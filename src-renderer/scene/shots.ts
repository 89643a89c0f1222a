import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';

/** Where a camera stands and what it looks at. */
export interface Shot {
  position: Vector3;
  target: Vector3;
  fovDeg?: number;
}

/** Vertical, in any shot that does not have its own. */
export const FIELD_OF_VIEW_DEG = 42;
/** A share of the viewport each way from its centre, or from a point `offCentre` to the right of that and `rise` above it. */
export interface Room {
  across: number;
  up: number;
  offCentre?: number;
  rise?: number;
  /** With height to spare, the points keep to the bottom of the room, where the camera looks down most steeply. */
  low?: boolean;
}

/** Part of the viewport, from its top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the HUD leaves clear. */
const SAFE: Room = { across: 0.66, up: 0.68 };

export function mixShots(from: Shot, to: Shot, share: number): Shot {
  return {
    position: from.position.clone().lerp(to.position, share),
    target: from.target.clone().lerp(to.target, share),
    fovDeg: MathUtils.lerp(from.fovDeg ?? FIELD_OF_VIEW_DEG, to.fovDeg ?? FIELD_OF_VIEW_DEG, share),
  };
}

export function applyShot(camera: PerspectiveCamera, { position, target, fovDeg = FIELD_OF_VIEW_DEG }: Shot): void {
  camera.fov = fovDeg;
  camera.updateProjectionMatrix();
  camera.position.copy(position);
  camera.lookAt(target);
  camera.updateMatrixWorld();
}

/** The closest shot that looks toward centre field, `tiltDeg` downward, and holds every point. */
export function frame(
  points: readonly Vector3[],
  tiltDeg: number,
  aspect: number,
  room = SAFE,
  fovDeg = FIELD_OF_VIEW_DEG,
): Shot {
  const tilt = MathUtils.degToRad(tiltDeg);
  const ahead = new Vector3(0, -Math.sin(tilt), -Math.cos(tilt));
  const slope = Math.tan(MathUtils.degToRad(fovDeg / 2));
  // Along one axis, two planes of the view's pyramid close in on the points; the camera stands where they cross.
  const reach = (axis: Vector3, spread: number): number =>
    Math.max(...points.map((point) => point.dot(axis) - spread * point.dot(ahead)));
  const fit = (axis: Vector3, spread: number, lean = 0): { centre: Vector3; depth: number } => {
    const [high, low] = [reach(axis, spread + lean), reach(axis.clone().negate(), spread - lean)];
    return { centre: axis.clone().multiplyScalar((high - low) / 2), depth: -(high + low) / (2 * spread) };
  };
  const lean = slope * aspect * (room.offCentre ?? 0);
  const across = fit(new Vector3(1, 0, 0), slope * aspect * room.across, lean);
  const [upward, rise] = [new Vector3(0, Math.cos(tilt), -Math.sin(tilt)), slope * (room.rise ?? 0)];
  const up = fit(upward, slope * room.up, rise);
  const depth = Math.min(across.depth, up.depth);
  const position = across.centre.add(up.centre).addScaledVector(ahead, depth);
  const spareFt = room.low ? slope * room.up * (up.depth - depth) : 0;
  position.addScaledVector(upward, rise * depth + spareFt).x += lean * depth;
  return { position, target: position.clone().addScaledVector(ahead, position.y / Math.sin(tilt)), fovDeg };
}

/** The spot on the ground under a point of the viewport, whose axes run from −1 to 1; null if that is sky. */
export function groundUnder(camera: PerspectiveCamera, x: number, y: number): Vector3 | null {
  const ray = new Vector3(x, y, 0.5).unproject(camera).sub(camera.position);
  return ray.y < 0 ? camera.position.clone().addScaledVector(ray, -camera.position.y / ray.y) : null;
}

/** Where on the viewport's edge to point at something outside it. */
export interface EdgeMark {
  x: number;
  y: number;
  /** Clockwise from up. */
  angleDeg: number;
}

export function edgeMarkFor(camera: PerspectiveCamera, point: Vector3): EdgeMark | null {
  const local = point.clone().applyMatrix4(camera.matrixWorldInverse);
  const slope = Math.tan(MathUtils.degToRad(camera.fov / 2));
  const [x, y] = [local.x / (slope * camera.aspect), local.y / slope];
  const outermost = Math.max(Math.abs(x), Math.abs(y), Number.EPSILON);
  if (outermost <= -local.z) return null;
  return { x: x / outermost, y: y / outermost, angleDeg: MathUtils.radToDeg(Math.atan2(local.x, local.y)) };
}
