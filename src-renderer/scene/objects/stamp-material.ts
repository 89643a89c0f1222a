import { Color, CustomBlending, DoubleSide, OneFactor, RawShaderMaterial, type DataTexture } from 'three';
import { at } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { FRAGMENT_SHADER } from '../park/baked';
import { HAZE, KEY_LIGHT, steps } from '../park/site';
import { toScene } from '../space';

const PAINT_SLOTS = 8;

// The light is that of `bakedLight`, worked out for each vertex here because copies turn and move.
const VERTEX_SHADER = `
  uniform mat4 projectionMatrix, viewMatrix;
  uniform vec3 key, shade, haze, keyLight, hazeCentre, paints[${PAINT_SLOTS}];
  uniform float hazeFrom, hazeFull, paintCount, opacity;
  uniform highp sampler2D atlas;
  uniform float texelWidth;
  attribute vec3 position;
  attribute vec4 place, style;
  attribute float row;
  varying vec4 tint;
  vec3 turned(vec3 v) {
    return vec3(v.x * cos(place.w) + v.z * sin(place.w), v.y, v.z * cos(place.w) - v.x * sin(place.w));
  }
  vec4 texel(float part) {
    return texture2D(atlas, vec2((position.x * 3.0 + part + 0.5) * texelWidth, row));
  }
  void main() {
    vec3 corner = texel(0.0).xyz, normal = texel(1.0).xyz;
    vec4 color = texel(2.0);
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

/** Draws rows of an atlas, which holds three texels for each corner: its position, its normal and its colour. */
export function stampMaterial(
  { light, paints }: ParkLook,
  atlas: DataTexture,
  flat: boolean,
  opacity: number,
): RawShaderMaterial {
  const values = {
    atlas,
    texelWidth: 1 / atlas.image.width,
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
  // Blending without counting as transparent keeps it in its layer.
  if (flat || opacity < 1) material.setValues({ blending: CustomBlending, blendSrcAlpha: OneFactor });
  material.addEventListener('dispose', () => atlas.dispose());
  return material;
}
