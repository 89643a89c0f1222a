import { type BufferGeometry, Color, Mesh, RawShaderMaterial, type ShaderMaterialParameters } from 'three';
import { isCoarse } from '../solids';
import { sieve } from './sieve';

const VERTEX_SHADER = `
  uniform mat4 projectionMatrix, modelViewMatrix;
  attribute vec3 position;
  attribute vec4 color;
  varying vec4 tint;
  void main() {
    tint = color;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
  }`;

export const FRAGMENT_SHADER = `
  varying mediump vec4 tint;
  void main() {
    gl_FragColor = tint;
  }`;

/**
 * A mesh whose vertex colours are final. They are converted for the screen here, once: three.js's own materials do
 * that for every pixel of every frame, which is most of the cost of drawing the park in software.
 */
export function bakedMesh(geometry: BufferGeometry, renderOrder: number, options: ShaderMaterialParameters = {}): Mesh {
  const [colours, colour] = [geometry.getAttribute('color'), new Color()];
  for (let index = 0; index < colours.count; index++) {
    const { r, g, b } = colour.fromBufferAttribute(colours, index).convertLinearToSRGB();
    colours.setXYZ(index, r, g, b);
  }
  const material = new RawShaderMaterial({ vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER, ...options });
  const mesh = Object.assign(new Mesh(geometry, material), { renderOrder });
  if (isCoarse()) sieve(mesh, material.side);
  return mesh;
}
