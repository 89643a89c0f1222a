import { type BufferGeometry, type Camera, Matrix4, type Mesh, type Side, Vector3 } from 'three';
import { at, sum } from '@shared/core/list';
import type { ParkLook } from '../look/parks';
import { steps } from '../park/site';
import { Shortlist } from '../shortlist';
import { Stream } from '../stream';
import { clipMatrixOf, Triangles } from '../triangles';
import type { Shape, Instance } from './instance-batch';
import { instanceMaterial } from './instance-material';

const OF_MODEL = { position: 3, normal: 3, color: 4 };
const OF_COPY = { place: 4, style: 4 };
const [MODEL_FLOATS, COPY_FLOATS] = [sum(Object.values(OF_MODEL)), sum(Object.values(OF_COPY))];

interface Stored {
  triangles: Triangles;
  /** The part of each corner that is the same in every copy. */
  floats: Float32Array;
}

/** A copy, and its stretch of the stream. */
interface Slot extends Pick<Instance, 'values' | 'inView'> {
  model: Stored;
  firstCorner: number;
  /** The stretch holds every triangle of the copy. */
  whole: boolean;
}

const [placed, size] = [new Matrix4(), new Vector3()];

function isSame(slot: Slot, last: Slot): boolean {
  if (slot.model !== last.model || slot.firstCorner !== last.firstCorner) return false;
  return slot.values.every((value, index) => value === last.values[index]);
}

/**
 * The low tier's `InstanceBatch`. Software is slow to draw instances and to read a texture for each corner, so this writes each
 * copy out. One that stands still is written whole, once. Of one that moves, only what may show is written.
 */
export class CulledBatch {
  readonly mesh: Mesh;
  private readonly stream: Stream;
  private readonly side: Side;
  private readonly models: Stored[] = [];
  private shortlist: Shortlist;
  private slots: Slot[] = [];

  constructor(look: ParkLook, shape: Shape, opacity: number, renderOrder: number) {
    const material = instanceMaterial(look, null, shape === 'flat', opacity);
    this.stream = new Stream({ ...OF_MODEL, ...OF_COPY }, material, renderOrder);
    this.mesh = this.stream.mesh;
    this.side = material.side;
    this.shortlist = new Shortlist(this.mesh.geometry);
  }

  /** Stores a model, whole, as one row. */
  add(geometry: BufferGeometry): number[] {
    const { array: positions, count } = geometry.getAttribute('position');
    const attributes = Object.keys(OF_MODEL).map((name) => geometry.getAttribute(name));
    const floats = steps(0, count, 1).flatMap((corner) =>
      attributes.flatMap(({ array, itemSize }) => [...array.subarray(corner * itemSize, (corner + 1) * itemSize)]),
    );
    return [this.models.push({ triangles: new Triangles(positions), floats: new Float32Array(floats) }) - 1];
  }

  show(copies: readonly Instance[], camera: Camera): void {
    const [view, lastSlots] = [clipMatrixOf(camera), this.slots];
    this.layOut(copies);
    this.slots.forEach((slot, index) => {
      const last = lastSlots[index];
      const still = last !== undefined && isSame(slot, last);
      const held = still && last.whole;
      const listed = slot.inView ? this.list(slot, view) : null;
      const written = !listed || held ? 0 : still ? this.writeWhole(slot) : this.writeListed(slot, listed);
      this.stream.pass(slot.model.triangles.cornerCount - written);
      slot.whole = held || (still && slot.inView);
    });
    this.stream.flush();
    this.shortlist.flush();
  }

  private layOut(copies: readonly Instance[]): void {
    let corners = 0;
    this.slots = copies.map(({ rows, values, inView }) => {
      const slot = { values, inView, model: at(this.models, at(rows, 0)), firstCorner: corners, whole: false };
      corners += slot.model.triangles.cornerCount;
      return slot;
    });
    this.stream.reserve(corners);
    if (this.shortlist.geometry !== this.mesh.geometry) this.shortlist = new Shortlist(this.mesh.geometry);
  }

  private list({ model, values, firstCorner }: Slot, view: Matrix4): Uint32Array {
    const [x = 0, y = 0, z = 0, yaw = 0, scale = 1, stretchFt = 0] = values;
    // No matrix can stretch a copy as the shader does.
    if (stretchFt !== 0) return this.shortlist.addAll(model.triangles, firstCorner);
    placed.makeRotationY(yaw).setPosition(x, y, z).scale(size.setScalar(scale)).premultiply(view);
    return this.shortlist.addUnculled(model.triangles, firstCorner, placed, this.side);
  }

  private writeWhole(slot: Slot): number {
    const { cornerCount } = slot.model.triangles;
    let next = this.stream.take(cornerCount);
    for (let corner = 0; corner < cornerCount; corner++) next = this.writeCorner(slot, corner, next);
    return cornerCount;
  }

  /** Packs them at the start of the stretch, and points the list at them there. */
  private writeListed(slot: Slot, listed: Uint32Array): number {
    let next = this.stream.take(listed.length);
    for (let index = 0; index < listed.length; index++) {
      next = this.writeCorner(slot, (listed[index] ?? 0) - slot.firstCorner, next);
      listed[index] = slot.firstCorner + index;
    }
    return listed.length;
  }

  /** Returns where the next corner starts. */
  private writeCorner({ model, values }: Slot, corner: number, start: number): number {
    const { floats } = this.stream;
    let next = start;
    for (let part = 0; part < MODEL_FLOATS; part++) floats[next++] = model.floats[corner * MODEL_FLOATS + part] ?? 0;
    for (let part = 0; part < COPY_FLOATS; part++) floats[next++] = values[part] ?? 0;
    return next;
  }
}
