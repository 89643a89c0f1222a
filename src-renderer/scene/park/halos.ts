import {
  AdditiveBlending,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  RawShaderMaterial,
  type Vector3,
} from 'three';
import { isCoarse } from '../solids';
import { LAYERS } from '../space';

const HALO = { radiusFt: 52.5, opacity: 0.85 };
const SQUARE = [-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1];

const VERTEX_SHADER = `
  uniform mat4 projectionMatrix, modelViewMatrix;
  attribute vec3 position;
  attribute vec2 corner;
  varying vec2 offset;
  void main() {
    offset = corner;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0) + vec4(corner * ${HALO.radiusFt.toFixed(1)}, 0.0, 0.0));
  }`;

const FRAGMENT_SHADER = `
  precision mediump float;
  uniform vec3 colour;
  uniform float opacity;
  varying vec2 offset;
  void main() {
    float nearness = max(0.0, 1.0 - length(offset));
    gl_FragColor = vec4(colour, opacity * nearness * nearness);
  }`;

/** The glow around some lamps, in one draw call. The low tier does without. */
export class Halos {
  readonly mesh: Mesh;
  private readonly opacity = { value: HALO.opacity };

  constructor(centres: readonly Vector3[], colour: string) {
    const geometry = new BufferGeometry()
      .setFromPoints(centres.flatMap((centre) => Array<Vector3>(SQUARE.length / 2).fill(centre)))
      .setAttribute(
        'corner',
        new Float32BufferAttribute(
          centres.flatMap(() => SQUARE),
          2,
        ),
      );
    const material = new RawShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { colour: { value: new Color(colour).convertLinearToSRGB() }, opacity: this.opacity },
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
    });
    const visible = centres.length > 0 && !isCoarse();
    this.mesh = Object.assign(new Mesh(geometry, material), {
      visible,
      renderOrder: LAYERS.halos,
      frustumCulled: false,
    });
  }

  /** From 0, dark, to 1. */
  dim(share: number): void {
    this.opacity.value = HALO.opacity * share;
  }
}
