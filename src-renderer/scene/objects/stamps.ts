import {
  Color,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  Frustum,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  OneFactor,
  type PerspectiveCamera,
  RawShaderMaterial,
  Sphere,
} from 'three';
import type { Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { Kit } from '../kit';
import type { ParkLook } from '../look/parks';
import { HAZE, KEY_LIGHT, steps } from '../park/site';
import { LAYERS, toScene, yawOf } from '../space';

/** Stand-ins for three of the park's paints, which differ from copy to copy. The shader knows them by having no green. */
export const PAINTS = ['#ff0000', '#ff00bc', '#ff00ff'] as const;
/** Of one model, in one picture. The fullest park has fewer than half as many. */
const MAX_COPIES = 512;
const FLOATS_PER_COPY = 8;
const PAINT_SLOTS = 8;

export interface Model {
  build: (kit: Kit, look: ParkLook) => void;
  /** A model with a layer is painted over all that comes before it, whatever is in front. */
  layer?: number;
}

/** Where one copy of a model stands, and how it differs from the others. */
export interface Copy extends Point {
  z?: number;
  turnDeg?: number;
  scale: number;
  /** Its left and right halves are drawn this far from its middle, which makes a bar of a disc. */
  stretchFt?: number;
  /** Any whole number: it picks the paints. */
  paint?: number;
  dark?: boolean;
}

// The light is that of `bakedLight`, worked out for each vertex here because copies turn and move.
const VERTEX_SHADER = `
  uniform mat4 projectionMatrix, viewMatrix;
  uniform vec3 key, shade, haze, keyLight, hazeCentre, paints[${PAINT_SLOTS}];
  uniform float hazeFrom, hazeFull, paintCount, opacity;
  attribute vec3 position, normal;
  attribute vec4 color, place, style;
  varying vec4 tint;
  vec3 turned(vec3 v) {
    return vec3(v.x * cos(place.w) + v.z * sin(place.w), v.y, v.z * cos(place.w) - v.x * sin(place.w));
  }
  void main() {
    vec3 spot = place.xyz + turned(position * style.x + vec3(sign(position.x) * style.y, 0.0, 0.0));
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

const FRAGMENT_SHADER = `
  varying mediump vec4 tint;
  void main() {
    gl_FragColor = tint;
  }`;

function materialFor({ light, paints }: ParkLook, flat: boolean, opacity: number): RawShaderMaterial {
  const values = {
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
  return material;
}

interface Batch {
  mesh: Mesh<InstancedBufferGeometry>;
  copies: InstancedInterleavedBuffer;
  reachFt: number;
}

/** Draws any number of copies of a model in one call. They are stamped afresh for every picture, so moving one is free. */
export class Stamps {
  readonly root = new Group();
  private readonly batches = new Map<Model, Batch>();
  private readonly view = new Frustum();
  private readonly bounds = new Sphere();

  constructor(
    private readonly look: ParkLook,
    private readonly opacity = 1,
  ) {}

  /** Wipes the last picture's copies. Those that this camera cannot see will be left out. */
  begin(camera: PerspectiveCamera): void {
    this.view.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    for (const { mesh } of this.batches.values()) [mesh.visible, mesh.geometry.instanceCount] = [false, 0];
  }

  stamp(model: Model, { x, y, z = 0, turnDeg = 0, scale, stretchFt = 0, paint = 0, dark = false }: Copy): void {
    const { mesh, copies, reachFt } = this.batches.get(model) ?? this.addBatch(model);
    this.bounds.center.set(x, z, -y);
    this.bounds.radius = reachFt * scale + stretchFt;
    if (mesh.geometry.instanceCount === MAX_COPIES || !this.view.intersectsSphere(this.bounds)) return;
    const offset = mesh.geometry.instanceCount++ * FLOATS_PER_COPY;
    copies.set([x, z, -y, yawOf(turnDeg), scale, stretchFt, Math.abs(paint), Number(dark)], offset);
    copies.needsUpdate = mesh.visible = true;
  }

  private addBatch(model: Model): Batch {
    const kit = new Kit();
    model.build(kit, this.look);
    const geometry = new InstancedBufferGeometry();
    geometry.attributes = kit.litGeometry().attributes;
    const copies = new InstancedInterleavedBuffer(new Float32Array(MAX_COPIES * FLOATS_PER_COPY), FLOATS_PER_COPY);
    geometry.setAttribute('place', new InterleavedBufferAttribute(copies.setUsage(DynamicDrawUsage), 4, 0));
    geometry.setAttribute('style', new InterleavedBufferAttribute(copies, 4, 4));
    geometry.instanceCount = 0;
    geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere ?? new Sphere();
    const mesh = new Mesh(geometry, materialFor(this.look, model.layer !== undefined, this.opacity));
    const renderOrder = model.layer ?? (this.opacity < 1 ? LAYERS.park + 1 : LAYERS.park);
    this.root.add(Object.assign(mesh, { renderOrder, frustumCulled: false, visible: false }));
    const batch = { mesh, copies, reachFt: center.length() + radius };
    this.batches.set(model, batch);
    return batch;
  }
}
