import {
  type BufferGeometry,
  type Color,
  CustomBlending,
  DataTexture,
  DstColorFactor,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  type Mesh,
  MirroredRepeatWrapping,
  OneFactor,
  ZeroFactor,
} from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { litMaterial, litMesh, PAINTED, unlitMesh } from '../materials';
import { isCoarse } from '../solids';
import { LAYERS } from '../space';

const MOTTLE = { px: 512, feet: 330, mean: 0.8 };
/** Waves across the texture, and how much each darkens or lightens: worn patches, clumps and grain. */
const OCTAVES = [
  [5, 0.2],
  [17, 0.13],
  [61, 0.1],
  [190, 0.12],
] as const;
/** How much brighter the ground is under a pool of light whose opacity is 1. */
const POOL_GAIN = 6;

let mottleTexels: Uint8Array | undefined;

function mottled(): Uint8Array {
  const [{ px, mean }, noise] = [MOTTLE, new ImprovedNoise()];
  const texels = new Uint8ClampedArray(px * px * 4);
  for (let texel = 0; texel < px * px; texel++) {
    const [u, v] = [(texel % px) / px, Math.floor(texel / px) / px];
    let shift = 0;
    for (const [waves, depth] of OCTAVES) shift += noise.noise(u * waves, v * waves, waves + 0.5) * depth;
    // Light patches are warmer too, as dry grass is.
    texels.set([(mean + shift * 1.35) * 255, (mean + shift) * 255, (mean + shift * 0.6) * 255, 255], texel * 4);
  }
  return new Uint8Array(texels.buffer);
}

function mottleTexture(): DataTexture {
  const texture = new DataTexture((mottleTexels ??= mottled()), MOTTLE.px, MOTTLE.px);
  const wrap = { wrapS: MirroredRepeatWrapping, wrapT: MirroredRepeatWrapping };
  const filter = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true, anisotropy: 4 };
  return Object.assign(texture, wrap, filter, { needsUpdate: true });
}

/** Without shadows the ground is lit evenly, so the low tier only tints it by `light`. */
export function groundMesh(geometry: BufferGeometry, light: Color): Mesh {
  if (isCoarse()) return unlitMesh(geometry, LAYERS.ground, { ...PAINTED, color: light, fog: true });
  const corners = geometry.getAttribute('position');
  const uv = new Float32BufferAttribute(corners.count * 2, 2);
  for (let index = 0; index < corners.count; index++)
    uv.setXY(index, corners.getX(index) / MOTTLE.feet + 0.5, corners.getZ(index) / MOTTLE.feet);
  const material = litMaterial({ ...PAINTED, map: mottleTexture(), emissiveIntensity: 1.4 });
  material.color.setScalar(1 / MOTTLE.mean);
  return Object.assign(litMesh(geometry.setAttribute('uv', uv), LAYERS.ground, material), { castShadow: false });
}

/** Pools of lamplight multiply the ground under them, as a light would. */
export function poolsMesh(geometry: BufferGeometry): Mesh {
  const mesh = unlitMesh(geometry, LAYERS.ground + 0.5, {
    ...PAINTED,
    premultipliedAlpha: true,
    blending: CustomBlending,
    blendSrc: DstColorFactor,
    blendDst: OneFactor,
    blendSrcAlpha: ZeroFactor,
  });
  mesh.material.color.setScalar(POOL_GAIN);
  return mesh;
}
