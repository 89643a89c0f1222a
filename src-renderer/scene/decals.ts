import {
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  type Color,
  Mesh,
  type MeshBasicMaterial,
  RingGeometry,
} from 'three';
import { BLENDED_IN_LAYER, PAINTED, unlitMaterial } from './materials';
import { isCoarse } from './solids';
import { LAYERS, MAIN_VIEW_ONLY } from './space';

const CLEAR = { transparent: true, depthWrite: false };
/**
 * When a decal is drawn. An `overlay` must not be lost behind the wall or a car, so it comes after the park and before
 * the characters, who still stand on it. The `front` is over the ball's glow.
 */
const PASSES = {
  overlay: { renderOrder: LAYERS.overlays + 3, options: { ...BLENDED_IN_LAYER, ...PAINTED } },
  world: { renderOrder: LAYERS.decals, options: CLEAR },
  front: { renderOrder: LAYERS.ballGlow + 1, options: CLEAR },
};

/** Gives a geometry the attributes that a `Kit`'s has, so that it needs no shader program of its own. */
export function withKitAttributes(geometry: BufferGeometry): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  for (const [name, size] of Object.entries({ color: 4, normal: 3 })) {
    if (!geometry.hasAttribute(name))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(count * size).fill(1), size));
  }
  return geometry;
}

/** A see-through marking, which takes no light. */
export class Decal extends Mesh<BufferGeometry, MeshBasicMaterial> {
  /** Within a pass, a higher layer is drawn over a lower. */
  constructor(geometry: BufferGeometry, color: string, opacity = 1, layer = 0, pass: keyof typeof PASSES = 'world') {
    super(withKitAttributes(geometry), unlitMaterial({ ...PASSES[pass].options, color, opacity }));
    this.renderOrder = PASSES[pass].renderOrder + layer / 10;
    if (pass === 'overlay') this.layers.set(MAIN_VIEW_ONLY);
  }

  get colour(): Color {
    return this.material.color;
  }
}

export function overlay(geometry: BufferGeometry, colour: string, opacity: number, layer: number): Decal {
  return new Decal(geometry, colour, opacity, layer, 'overlay');
}

/** How many sides make a ring look round. */
export function roundSides(): number {
  return isCoarse() ? 24 : 48;
}

/** Lies on the ground, with a corner toward centre field unless it is turned. */
export function groundRing(innerFt: number, outerFt: number, sides = roundSides(), turn = 0): BufferGeometry {
  const start = Math.PI / 2 + turn;
  const ring =
    innerFt > 0 ? new RingGeometry(innerFt, outerFt, sides, 1, start) : new CircleGeometry(outerFt, sides, start);
  return ring.rotateX(-Math.PI / 2);
}
