import {
  Box3,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  type PerspectiveCamera,
  Quaternion,
  Sphere,
  Vector3,
  Matrix4,
} from 'three';
import type { ParkLook } from '../look/parks';
import { toScene } from '../space';
import { HAZE } from './site';

/** Low and from the left, so that shadows lie across the view and faces are still lit. */
const TO_SUN = new Vector3(-0.64, 0.62, 0.45).normalize();
const SUN_FRAME = new Quaternion().setFromRotationMatrix(
  new Matrix4().lookAt(TO_SUN, new Vector3(), new Vector3(0, 1, 0)),
);
/** As shares of the light that shows a colour as it is. */
const STRENGTH = { sun: 1.08, sky: 0.86 };
/** How far from the camera shadows are drawn. It sees farther from higher up. */
const SHADOW_RANGE = { leastFt: 330, perHeightFt: 3.6 };
/** The tallest thing outside the view that may cast a shadow into it is this near the sun. */
const CASTERS_FT = 500;
/** The shadow map's reach changes in steps, since its edges would otherwise crawl as the camera moves. */
const REACH_STEP = 1.2;

/** A sphere about the ground that a camera sees, out to the range of shadows. */
export function groundInView(camera: PerspectiveCamera): Sphere {
  const { position } = camera;
  const rangeFt = SHADOW_RANGE.leastFt + position.y * SHADOW_RANGE.perHeightFt;
  const corners = [-1, 0, 1].flatMap((x) =>
    [-1, 1].map((y) => {
      const ray = new Vector3(x, y, 0.5).unproject(camera).sub(position).normalize();
      const feet = Math.min(rangeFt, ray.y < 0 ? -position.y / ray.y : Infinity);
      return ray.multiplyScalar(feet).add(position).setY(0);
    }),
  );
  return new Sphere().setFromPoints(corners, new Box3().setFromPoints(corners).getCenter(new Vector3()));
}

/** A park's sun, the fill from its sky, and its haze. */
export class Lighting {
  readonly root = new Group();
  readonly fog: Fog;
  /** All the light that falls on open, level ground. */
  readonly onGround: Color;
  private readonly sun: DirectionalLight;

  constructor({ light, lawn }: ParkLook) {
    const sky = new Color(light.shade).lerp(new Color(light.key), 0.16);
    const bounce = new Color(light.shade).lerp(new Color(lawn[0]), 0.3);
    this.sun = new DirectionalLight(light.key, STRENGTH.sun * Math.PI);
    this.sun.shadow.radius = 2;
    this.fog = new Fog(light.haze);
    this.onGround = new Color(light.key).multiplyScalar(STRENGTH.sun * TO_SUN.y);
    this.onGround.add(sky.clone().multiplyScalar(STRENGTH.sky));
    this.root.add(this.sun, this.sun.target, new HemisphereLight(sky, bounce, STRENGTH.sky * Math.PI));
  }

  /** With a `shadowMapPx` of 0, nothing casts a shadow. */
  update(camera: PerspectiveCamera, shadowMapPx: number): void {
    const { sun, fog } = this;
    // The park itself stays clear of haze, however far off the camera is.
    const awayFt = camera.position.distanceTo(toScene(HAZE.centre));
    [fog.near, fog.far] = [awayFt + HAZE.fromFt, awayFt + HAZE.fullFt];
    sun.castShadow = shadowMapPx > 0;
    if (sun.castShadow) this.fitShadows(groundInView(camera), shadowMapPx);
    sun.position.copy(sun.target.position).addScaledVector(TO_SUN, sun.shadow.camera.right + CASTERS_FT);
  }

  private fitShadows({ center, radius }: Sphere, mapPx: number): void {
    const { shadow, target } = this.sun;
    if (shadow.mapSize.x !== mapPx) {
      shadow.dispose();
      shadow.map = null;
      shadow.mapSize.setScalar(mapPx);
    }
    const reachFt = REACH_STEP ** Math.ceil(Math.log(radius) / Math.log(REACH_STEP));
    const texelFt = (2 * reachFt) / mapPx;
    center.applyQuaternion(SUN_FRAME.clone().invert()).divideScalar(texelFt).round().multiplyScalar(texelFt);
    target.position.copy(center.applyQuaternion(SUN_FRAME));
    const far = 2 * reachFt + CASTERS_FT;
    Object.assign(shadow.camera, { left: -reachFt, right: reachFt, top: reachFt, bottom: -reachFt, far });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = texelFt * 2;
    shadow.bias = -texelFt / far;
  }
}
