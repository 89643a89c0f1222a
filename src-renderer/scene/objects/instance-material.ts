import { Color, DoubleSide, RawShaderMaterial, type DataTexture } from 'three';
import { at } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { BLENDED_IN_LAYER, FRAGMENT_SHADER } from '../park/baked';
import { HAZE, KEY_LIGHT, steps } from '../park/site';
import { toScene } from '../space';

const PAINT_SLOTS = 8;

// The light is that of `bakedLight`, worked out for each vertex here because copies turn and move.
const VERTEX_SHADER = `
  uniform mat4 projectionMatrix, viewMatrix;
  uniform vec3 key, shade, haze, keyLight, hazeCentre, paints[${PAINT_SLOTS}];
  uniform float hazeFrom, hazeFull, paintCount, opacity;
  attribute vec3 position;
  attribute vec4 place, style;
  varying vec4 tint;
  vec3 turned(vec3 v) {
    return vec3(v.x * cos(place.w) + v.z * sin(place.w), v.y, v.z * cos(place.w) - v.x * sin(place.w));
  }
  #ifdef TEXEL_WIDTH
    uniform highp sampler2D atlas;
    attribute float row;
    vec4 texel(float part) {
      return texture2D(atlas, vec2((position.x * 3.0 + part + 0.5) * TEXEL_WIDTH, row));
    }
  #else
    attribute vec3 normal;
    attribute vec4 color;
  #endif
  void main() {
    #ifdef TEXEL_WIDTH
      vec3 corner = texel(0.0).xyz, normal = texel(1.0).xyz;
      vec4 color = texel(2.0);
    #else
      vec3 corner = position;
    #endif
    vec3 spot = place.xyz + turned(corner * style.x + vec3(sign(corner.x) * style.y, 0.0, 0.0));
    vec3 colour = color.rgb;
    if (colour.r > 0.99 && colour.g < 0.0001) colour = paints[int(mod(style.z + colour.b * 2.0 + 0.5, paintCount))];
    if (dot(normal, normal) > 0.0) {
      colour *= mix(shade, key, clamp(dot(turned(normal), keyLight) * 1.15, 0.0, 1.0));
      colour = mix(colour, haze, pow(clamp((distance(spot, hazeCentre) - hazeFrom) / (hazeFull - hazeFrom), 0.0, 1.0), 1.25));
    }
    colour = mix(colour, shade * (0.06 + dot(colour, vec3(0.1, 0.18, 0.04))), style.w * 0.94);
    tint = vec4(max(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, 0.0), color.a * opacity);
    gl_Position = projectionMatrix * (viewMatrix * vec4(spot, 1.0));
  }`;

/** An atlas holds three texels for each corner: its position, its normal and its colour. Without one, those are attributes. */
export function instanceMaterial(
  { light, paints }: ParkLook,
  atlas: DataTexture | null,
  flat: boolean,
  opacity: number,
): RawShaderMaterial {
  const values = {
    atlas,
    key: new Color(light.key),
    shade: new Color(light.shade),
    haze: new Color(light.haze),
    keyLight: KEY_LIGHT,
    hazeCentre: toScene(HAZE.centre),
    hazeFrom: HAZE.fromFt,
    hazeFull: HAZE.fullFt,
    paints: steps(0, PAINT_SLOTS, 1).map((slot) => new Color(at(paints, slot % paints.length))),
    paintCount: Math.min(PAINT_SLOTS, paints.length),
    opacity,
  };
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  const material = new RawShaderMaterial({ vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER, uniforms });
  if (flat) material.setValues({ side: DoubleSide, depthTest: false, depthWrite: false });
  if (flat || opacity < 1) material.setValues(BLENDED_IN_LAYER);
  if (atlas) {
    material.defines = { TEXEL_WIDTH: 1 / atlas.image.width };
    material.addEventListener('dispose', () => atlas.dispose());
  }
  return material;
}
