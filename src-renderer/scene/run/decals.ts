import { type BufferGeometry, CustomBlending, DoubleSide, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { LAYERS } from '../space';

export type Decal = Mesh<BufferGeometry, MeshBasicMaterial>;

/** A see-through marking in one colour. Among those on the ground, a higher layer is drawn over a lower. */
export function decal(geometry: BufferGeometry, colour: string, opacity = 1, layer = 0): Decal {
  const material = new MeshBasicMaterial({
    color: colour,
    opacity,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    vertexColors: geometry.hasAttribute('color'),
  });
  return Object.assign(new Mesh(geometry, material), { renderOrder: layer });
}

/**
 * A marking that must not be lost behind the wall or a car. It blends without counting as transparent, so it is drawn
 * after the park and before the characters, who still stand on it.
 */
export function overlay(geometry: BufferGeometry, colour: string, opacity: number, layer: number): Decal {
  const mesh = decal(geometry, colour, opacity, LAYERS.overlays + layer);
  mesh.material.setValues({ transparent: false, blending: CustomBlending, depthTest: false });
  return mesh;
}

/** Lies on the ground, with a corner toward centre field unless it is turned. */
export function groundRing(innerFt: number, outerFt: number, sides = 48, turn = 0): BufferGeometry {
  return new RingGeometry(innerFt, outerFt, sides, 1, Math.PI / 2 + turn).rotateX(-Math.PI / 2);
}
