import { BatchedMesh, Color, Group, type Material, Object3D, Sphere, Vector4 } from 'three';
import type { Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { Kit, type Triple } from '../kit';
import type { ParkLook } from '../look/parks';
import { BLENDED_IN_LAYER, DEPTH_MATERIALS, litMaterial, PAINTED, plainLitMaterial } from '../materials';
import { LAYERS, yawOf } from '../space';

/** Stand-ins for three of the park's paints, which differ from copy to copy. */
export const PAINTS = ['first paint', 'second paint', 'third paint'] as const;

/** A batch starts with room for this much, and doubles when it is full. */
const ROOM = { instances: 64, corners: 8192 };
const WHITE = new Color();

export interface Model {
  build: (kit: Kit, look: ParkLook, paint: number) => void;
  /** A model with a layer lies flat, and is painted over those with a lower one. */
  layer?: number;
}

/** Where one copy of a model stands, and how it differs from the others. */
export interface Copy extends Point {
  z?: number;
  turnDeg?: number;
  /** Radians about its own x and z. */
  lean?: readonly [number, number];
  scale: number | Triple;
  /** Any whole number: it picks the paints. */
  paint?: number;
  /** Multiplies its colours. */
  tint?: Color;
  opacity?: number;
}

const [transform, rgba] = [new Object3D(), new Vector4()];

/** A `BatchedMesh` that takes in each model, in each set of paints, when it is first shown. */
class Batch {
  readonly mesh: BatchedMesh;
  private readonly geometryIds = new Map<Model, number[]>();
  private cornerRoom = ROOM.corners;

  constructor(
    private readonly look: ParkLook,
    material: Material,
    renderOrder: number,
  ) {
    this.mesh = new BatchedMesh(ROOM.instances, ROOM.corners, ROOM.corners, material);
    // Its copies are all drawn, in the order given. Culling them would upload a new list for each pass.
    const unsorted = {
      frustumCulled: false,
      perObjectFrustumCulled: false,
      sortObjects: false,
      boundingSphere: new Sphere(),
    };
    Object.assign(this.mesh, unsorted, { renderOrder, receiveShadow: true, visible: false });
  }

  show(copies: readonly (readonly [Model, Copy])[]): void {
    const { mesh } = this;
    if (copies.length > mesh.maxInstanceCount) mesh.setInstanceCount(copies.length * 2);
    copies.forEach(([model, { x, y, z = 0, turnDeg = 0, lean, scale, paint = 0, tint = WHITE, opacity = 1 }], id) => {
      const geometryId = this.geometryIdOf(model, Math.abs(paint) % this.look.paints.length);
      if (id === mesh.instanceCount) mesh.addInstance(geometryId);
      transform.position.set(x, z, -y);
      transform.rotation.set(lean?.[0] ?? 0, yawOf(turnDeg), lean?.[1] ?? 0, 'YXZ');
      if (typeof scale === 'number') transform.scale.setScalar(scale);
      else transform.scale.set(...scale);
      transform.updateMatrix();
      mesh.setGeometryIdAt(id, geometryId);
      mesh.setMatrixAt(id, transform.matrix);
      mesh.setColorAt(id, rgba.set(tint.r, tint.g, tint.b, opacity));
      mesh.setVisibleAt(id, true);
    });
    for (let id = copies.length; id < mesh.instanceCount; id++) mesh.setVisibleAt(id, false);
    mesh.visible = copies.length > 0;
  }

  private geometryIdOf(model: Model, paint: number): number {
    const ids = this.geometryIds.get(model) ?? [];
    this.geometryIds.set(model, ids);
    return (ids[paint] ??= this.store(model, paint));
  }

  private store(model: Model, paint: number): number {
    const { mesh, look } = this;
    const paints = PAINTS.map((name, slot) => [name, at(look.paints, (paint + slot) % look.paints.length)] as const);
    const kit = new Kit({ namedColours: Object.fromEntries(paints) });
    model.build(kit, look, paint);
    const geometry = kit.geometry();
    const corners = Math.max(geometry.getAttribute('position').count, geometry.index?.count ?? 0);
    if (corners > Math.min(mesh.unusedVertexCount, mesh.unusedIndexCount)) {
      this.cornerRoom = (this.cornerRoom + corners) * 2;
      mesh.setGeometrySize(this.cornerRoom, this.cornerRoom);
    }
    return mesh.addGeometry(geometry);
  }
}

/** Draws copies of models, in two calls for them all. They are placed afresh for every drawn frame, so moving one is free. */
export class Instancer {
  readonly root = new Group();
  private readonly solids: Batch;
  private readonly flats: Batch;
  private copies: [Model, Copy][] = [];

  /** The flat models are drawn just after `flatLayer`. */
  constructor(look: ParkLook, flatLayer: number = LAYERS.ground, opacity = 1) {
    const [ghostly, blended] = [opacity < 1, { ...BLENDED_IN_LAYER, opacity }];
    const flat = litMaterial({ ...blended, ...PAINTED, emissiveIntensity: 1 });
    this.solids = new Batch(
      look,
      ghostly ? litMaterial(blended) : plainLitMaterial('batched'),
      LAYERS.park + Number(ghostly),
    );
    this.flats = new Batch(look, flat, flatLayer + 1 + Number(ghostly));
    Object.assign(this.solids.mesh, { castShadow: !ghostly, customDepthMaterial: DEPTH_MATERIALS.batched });
    this.root.add(this.solids.mesh, this.flats.mesh);
  }

  /** Shows the copies that `work` adds, in place of all that was shown before. */
  draw(work: () => void): void {
    this.copies = [];
    work();
    const flat = this.copies.filter(([{ layer }]) => layer !== undefined);
    this.flats.show(flat.sort(([a], [b]) => (a.layer ?? 0) - (b.layer ?? 0)));
    this.solids.show(this.copies.filter(([{ layer }]) => layer === undefined));
  }

  addInstance(model: Model, copy: Copy): void {
    this.copies.push([model, copy]);
  }
}
