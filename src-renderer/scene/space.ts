import {
  BatchedMesh,
  DirectionalLight,
  InstancedMesh,
  type Material,
  MathUtils,
  Mesh,
  type Object3D,
  Points,
  SkinnedMesh,
  Sprite,
  Texture,
  Vector3,
} from 'three';
import type { Point } from '@shared/core/geometry';

// The rules put y toward centre field and z up; three.js has y up and −z ahead. Both are in feet.

/** The order of drawing. Characters and the ball are at 0, and all that is transparent comes after all that is not. */
export const LAYERS = { sky: -40, ground: -30, park: -20, overlays: -10, halos: 1, decals: 2, ballGlow: 6 } as const;

/** The three.js layer of what the inset leaves out: markings that show through scenery, and small things behind the wall. */
export const MAIN_VIEW_ONLY = 1;

export function toScene(point: Point & { z?: number }, heightFt = point.z ?? 0): Vector3 {
  return new Vector3(point.x, heightFt, -point.y);
}

/** The turn about the vertical that points an object's −z along a bearing. */
export function yawOf(bearingDeg: number): number {
  return -MathUtils.degToRad(bearingDeg);
}

/** The share of the way to a target to move in `seconds`, at any frame rate. A higher rate closes faster. */
export function approach(ratePerSecond: number, seconds: number): number {
  return 1 - Math.exp(-ratePerSecond * seconds);
}

function isDrawable(object: Object3D): object is Mesh | Sprite | Points {
  return object instanceof Mesh || object instanceof Sprite || object instanceof Points;
}

/** The material itself is left to the garbage collector. Disposing of it would drop a shader program that the next one needs. */
function disposeMap(material: Material): void {
  if ('map' in material && material.map instanceof Texture) material.map.dispose();
}

/** Leaves an object and its children out of the inset. */
export function keepToMainView(root: Object3D): void {
  root.traverse(({ layers }) => layers.set(MAIN_VIEW_ONLY));
}

/** Takes an object out of the scene, and frees the buffers and textures that it and its children hold. */
export function discard(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof DirectionalLight) object.dispose();
    if (!isDrawable(object)) return;
    // All sprites share one geometry, which three.js owns.
    if (!(object instanceof Sprite)) object.geometry.dispose();
    [object.material].flat().forEach(disposeMap);
    if (object instanceof InstancedMesh || object instanceof BatchedMesh) object.dispose();
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
  });
}
