import {
  type BufferGeometry,
  Color,
  ConstantAlphaFactor,
  CustomBlending,
  Mesh,
  OneFactor,
  OneMinusConstantAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { cullTriangles } from '../triangle-culling';
import { isCoarse } from '../solids';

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

/** Blending without counting as transparent keeps a thing in its layer. */
export const BLENDED_IN_LAYER = { blending: CustomBlending, blendSrcAlpha: OneFactor } as const;
/** The material's `blendAlpha` is then its opacity. */
export const FADING = {
  blending: CustomBlending,
  blendSrc: ConstantAlphaFactor,
  blendDst: OneMinusConstantAlphaFactor,
} as const;

/**
 * Draws vertex colours as they are, in sRGB. three.js's own materials convert every pixel of every frame, which is most
 * of the cost of drawing the park in software.
 */
export function bakedMaterial(options: ShaderMaterialParameters = {}): RawShaderMaterial {
  return new RawShaderMaterial({ vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER, ...options });
}

/** A mesh whose vertex colours are final. They are converted for the screen here, once. */
export function bakedMesh(
  geometry: BufferGeometry,
  renderOrder: number,
  options: ShaderMaterialParameters = {},
): Mesh<BufferGeometry, RawShaderMaterial> {
  const [colours, colour] = [geometry.getAttribute('color'), new Color()];
  for (let index = 0; index < colours.count; index++) {
    const { r, g, b } = colour.fromBufferAttribute(colours, index).convertLinearToSRGB();
    colours.setXYZ(index, r, g, b);
  }
  const mesh = Object.assign(new Mesh(geometry, bakedMaterial(options)), { renderOrder });
  if (isCoarse()) cullTriangles(mesh);
  return mesh;
}
