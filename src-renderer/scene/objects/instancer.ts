import { Frustum, Group, Matrix4, type PerspectiveCamera, Sphere } from 'three';
import type { Point } from '@shared/core/geometry';
import { Kit, type Shader } from '../kit';
import type { ParkLook } from '../look/parks';
import { isCoarse } from '../solids';
import { LAYERS, yawOf } from '../space';
import { InstanceBatch, type Instance } from './instance-batch';
import { CulledBatch } from './culled-batch';

/** Stand-ins for three of the park's paints, which differ from copy to copy. The shader knows them by having no green. */
export const PAINTS = ['#ff0000', '#ff00bc', '#ff00ff'] as const;

export interface Model {
  build: (kit: Kit, look: ParkLook) => void;
  /** A model with a layer lies flat, and is painted over those with a lower one. */
  layer?: number;
  /** A model that never turns may have this shading in place of the park's light. */
  shader?: Shader;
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

interface Stored {
  rows: number[];
  reachFt: number;
}

/** Draws copies of models, in two calls for them all. They are instanced afresh for every drawn frame, so moving one is free. */
export class Instancer {
  readonly root = new Group();
  private readonly solids: InstanceBatch | CulledBatch;
  private readonly flats: InstanceBatch | CulledBatch;
  private readonly stored = new Map<Model, Stored>();
  private readonly view = new Frustum();
  private readonly bounds = new Sphere();
  private copies: (Instance & Pick<Model, 'layer'>)[] = [];

  /** The flat models are drawn just after `flatLayer`. */
  constructor(
    private readonly look: ParkLook,
    flatLayer: number = LAYERS.ground,
    opacity = 1,
  ) {
    const Kind = isCoarse() ? CulledBatch : InstanceBatch;
    this.solids = new Kind(look, 'solid', opacity, opacity < 1 ? LAYERS.park + 1 : LAYERS.park);
    this.flats = new Kind(look, 'flat', opacity, flatLayer + (opacity < 1 ? 2 : 1));
    this.root.add(this.solids.mesh, this.flats.mesh);
  }

  /** Shows the copies that `work` adds, in place of all that was shown before. What the camera cannot see is left out. */
  draw(camera: PerspectiveCamera, work: () => void): void {
    this.view.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    this.copies = [];
    work();
    const flat = this.copies.filter(({ layer }) => layer !== undefined);
    this.flats.show(
      flat.sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0)),
      camera,
    );
    this.solids.show(
      this.copies.filter(({ layer }) => layer === undefined),
      camera,
    );
  }

  addInstance(model: Model, { x, y, z = 0, turnDeg = 0, scale, stretchFt = 0, paint = 0, dark = false }: Copy): void {
    const { rows, reachFt } = this.stored.get(model) ?? this.store(model);
    this.bounds.center.set(x, z, -y);
    this.bounds.radius = reachFt * scale + stretchFt;
    const values = [x, z, -y, yawOf(turnDeg), scale, stretchFt, Math.abs(paint), Number(dark)];
    this.copies.push({ layer: model.layer, rows, values, inView: this.view.intersectsSphere(this.bounds) });
  }

  private store(model: Model): Stored {
    const kit = new Kit(model.shader);
    model.build(kit, this.look);
    const geometry = kit.litGeometry();
    if (model.shader) geometry.getAttribute('normal').array.fill(0);
    geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere ?? new Sphere();
    const rows = (model.layer === undefined ? this.solids : this.flats).add(geometry);
    const stored = { rows, reachFt: center.length() + radius };
    this.stored.set(model, stored);
    return stored;
  }
}
