import {
  type BufferGeometry,
  CustomBlending,
  FrontSide,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshDepthMaterial,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  NoBlending,
  NormalBlending,
  OneFactor,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { isCoarse } from './solids';

/** Brighter than white, for the bloom to pick up. The low tier has no tone mapping, and would clip it. */
const GLOW_INTENSITY = 1.9;

/** Blending without counting as transparent keeps a thing in its layer. */
export const BLENDED_IN_LAYER = { blending: CustomBlending, blendSrcAlpha: OneFactor } as const;
/** Painted in order, later over earlier, so that no two layers fight for depth. */
export const PAINTED = { depthTest: false, depthWrite: false } as const;

export function glowIntensity(): number {
  return isCoarse() ? 1 : GLOW_INTENSITY;
}

/** With `NoBlending`, an opaque material shares its shader program with the blended ones. */
function sharedOptions({ transparent }: { transparent?: boolean }): MeshBasicMaterialParameters {
  return { vertexColors: true, blending: transparent ? NormalBlending : NoBlending };
}

/** A vertex's `glow` turns its colour from diffuse to emissive, so that lamps and windows need no mesh of their own. */
function emitWhereGlowing(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = `attribute float glow;\nvarying float vGlow;\n${shader.vertexShader}`.replace(
    '#include <color_vertex>',
    '#include <color_vertex>\nvGlow = glow;',
  );
  shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
    '#include <emissivemap_fragment>',
    'totalEmissiveRadiance *= diffuseColor.rgb * vGlow;\ndiffuseColor.rgb *= 1.0 - vGlow;',
  );
}

/** For the geometry of a `Kit`. Scenery has no back faces, so shadows are cast by the front ones. */
export function litMaterial(options: MeshLambertMaterialParameters = {}): MeshLambertMaterial {
  const glow = { emissive: '#ffffff', emissiveIntensity: glowIntensity() };
  const material = new MeshLambertMaterial({ ...sharedOptions(options), ...glow, shadowSide: FrontSide, ...options });
  material.onBeforeCompile = emitWhereGlowing;
  return material;
}

/** Kinds share no material, since three.js looks up a material's shader program again whenever the kind changes. */
type MeshKind = 'rigid' | 'skinned' | 'batched';

const plainMaterials = new Map<string, MeshLambertMaterial>();

/** For the shadow pass. Rigid meshes keep the renderer's own. */
export const DEPTH_MATERIALS = { skinned: new MeshDepthMaterial(), batched: new MeshDepthMaterial() };

/** It is shared, so that its uniforms are sent once for a run of draws. Never change it. */
export function plainLitMaterial(kind: MeshKind): MeshLambertMaterial {
  const key = [kind, isCoarse()].join();
  const material = plainMaterials.get(key) ?? litMaterial();
  plainMaterials.set(key, material);
  return material;
}

export function unlitMaterial(options: MeshBasicMaterialParameters = {}): MeshBasicMaterial {
  return new MeshBasicMaterial({ ...sharedOptions(options), fog: false, ...options });
}

export type LitMesh = Mesh<BufferGeometry, MeshLambertMaterial>;
export type UnlitMesh = Mesh<BufferGeometry, MeshBasicMaterial>;

export function litMesh(geometry: BufferGeometry, renderOrder = 0, material = plainLitMaterial('rigid')): LitMesh {
  return Object.assign(new Mesh(geometry, material), { renderOrder, castShadow: true, receiveShadow: true });
}

export function unlitMesh(geometry: BufferGeometry, renderOrder = 0, options?: MeshBasicMaterialParameters): UnlitMesh {
  return Object.assign(new Mesh(geometry, unlitMaterial(options)), { renderOrder });
}
