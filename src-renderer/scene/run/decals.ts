import { type BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, RingGeometry } from 'three';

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

/** Lies on the ground, with a corner toward centre field unless it is turned. */
export function groundRing(innerFt: number, outerFt: number, sides = 48, turn = 0): BufferGeometry {
  return new RingGeometry(innerFt, outerFt, sides, 1, Math.PI / 2 + turn).rotateX(-Math.PI / 2);
}
