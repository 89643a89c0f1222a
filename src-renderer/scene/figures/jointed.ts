import { BufferAttribute, type BufferGeometry, Matrix4, Mesh, MeshLambertMaterial, type Object3D, Sphere } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type RigidPart, cullTriangles } from '../triangle-culling';
import { isCoarse } from '../solids';

/** Rigid parts, each carried by its own joint, in one draw call. */
export class Jointed {
  readonly mesh: Mesh;
  private readonly joints: (RigidPart & { node: Object3D; bounds: Sphere })[];
  private readonly bounds = new Sphere();

  /** Every joint must lie under the object that `mesh` is added to. */
  constructor(parts: readonly (readonly [joint: Object3D, geometry: BufferGeometry])[]) {
    this.joints = parts.map(([node, geometry]) => {
      geometry.computeBoundingSphere();
      const positions = geometry.getAttribute('position').array;
      return { node, positions, placement: new Matrix4(), bounds: geometry.boundingSphere ?? new Sphere() };
    });
    const numbered = parts.map(([, geometry], joint) => {
      const numbers = new Float32Array(geometry.getAttribute('position').count).fill(joint);
      return geometry.clone().setAttribute('joint', new BufferAttribute(numbers, 1));
    });
    const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
    material.defines = { JOINTS: parts.length };
    material.onBeforeCompile = (shader) => {
      shader.uniforms.joints = { value: this.joints.map(({ placement }) => placement) };
      shader.vertexShader = `uniform mat4 joints[JOINTS];\nattribute float joint;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        'vec3 transformed = (joints[int(joint)] * vec4(position, 1.0)).xyz;',
      );
    };
    this.mesh = new Mesh(Object.assign(mergeGeometries(numbered), { boundingSphere: this.bounds }), material);
    if (isCoarse()) cullTriangles(this.mesh, this.joints);
  }

  /** Call after the joints have moved. */
  follow(): void {
    const placed = new Sphere();
    this.bounds.makeEmpty();
    for (const { node, placement, bounds } of this.joints) {
      node.updateMatrix();
      placement.copy(node.matrix);
      for (let above = node.parent; above && above !== this.mesh.parent; above = above.parent) {
        above.updateMatrix();
        placement.premultiply(above.matrix);
      }
      this.bounds.union(placed.copy(bounds).applyMatrix4(placement));
    }
  }
}
