import {
  type Bone,
  BufferAttribute,
  type BufferGeometry,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { DEPTH_MATERIALS, plainLitMaterial } from '../materials';

/** Holds the tallest character in any pose, with a bat flipped over their head. */
const BOUNDS = new Sphere(new Vector3(0, 5, 0), 12);

/** Rigid parts in one mesh. Each is built about the bone that carries it. */
export function skinnedMesh(parts: readonly (readonly [Bone, BufferGeometry])[]): SkinnedMesh {
  const weighted = parts.map(([, geometry], bone) => {
    const length = geometry.getAttribute('position').count * 4;
    const weights = new Float32Array(length).map((_, index) => Number(index % 4 === 0));
    return geometry
      .clone()
      .setAttribute('skinIndex', new BufferAttribute(new Uint16Array(length).fill(bone), 4))
      .setAttribute('skinWeight', new BufferAttribute(weights, 4));
  });
  const mesh = new SkinnedMesh(mergeGeometries(weighted), plainLitMaterial('skinned'));
  const bones = parts.map(([bone]) => bone);
  const inverses = bones.map(() => new Matrix4());
  mesh.bind(new Skeleton(bones, inverses), new Matrix4());
  return Object.assign(mesh, {
    boundingSphere: BOUNDS.clone(),
    castShadow: true,
    customDepthMaterial: DEPTH_MATERIALS.skinned,
  });
}
