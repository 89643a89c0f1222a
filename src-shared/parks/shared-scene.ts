import { checkFields } from '../files/json';
import { say } from '../text/say';
import { type Blueprint, blueprintSchema, type Ground, groundOf, type ObjectKind, type ParkObject } from './blueprint';
import { type Edit, editsBetween } from './edits';

/** What only the editor's own player sees: a grip on the wall, and a spot where a Perfect lands. */
export type AidKind = 'handle' | 'landing';

/** Shared objects have positive ids, and local ones negative. */
export interface SceneObject extends Omit<ParkObject, 'kind'> {
  kind: ObjectKind | AidKind;
}

export function isLocal(id: number): boolean {
  return id < 0;
}

/**
 * The scene as the one who edits it holds it: the shared park, and local objects that nobody else is told of.
 * Every change to the shared part goes out through `send`, one call for each outermost batch. Misuse throws, and
 * leaves the scene as it was.
 */
export class SharedScene {
  private committed: Blueprint;
  private ground: Ground;
  private objects = new Map<number, SceneObject>();
  private batches = 0;
  private suppressions = 0;
  private lastLocalId = 0;

  constructor(
    park: Blueprint,
    private readonly send: (edits: Edit[]) => void,
  ) {
    [this.committed, this.ground] = [park, groundOf(park)];
    this.load(park);
  }

  /** The shared part, as everyone else has it: without local objects, and without a batch that is still open. */
  get snapshot(): Blueprint {
    return this.committed;
  }

  /** The shared part as it would be if the open batch ended now. */
  get pending(): Blueprint {
    return this.checked();
  }

  get locals(): SceneObject[] {
    return [...this.objects.values()].filter(({ id }) => isLocal(id));
  }

  get(id: number): SceneObject | undefined {
    return this.objects.get(id);
  }

  /** An object and all its descendants, each after its parent. */
  family(id: number): SceneObject[] {
    const family = new Set([this.existing(id)]);
    for (const member of family)
      for (const other of this.objects.values()) if (other.parent === member.id) family.add(other);
    return [...family];
  }

  /** Returns its id. One may be chosen for a shared object, so that a child can name a parent that is yet to come. */
  spawn(object: Omit<SceneObject, 'id'> & { id?: number }): number {
    const id = this.suppressions > 0 ? --this.lastLocalId : (object.id ?? this.freeId());
    if (this.objects.has(id) || isLocal(id) !== this.suppressions > 0) throw new Error(`The id ${id} is not free`);
    this.edit(id, () => this.objects.set(id, { ...object, id }));
    return id;
  }

  change(id: number, changes: Partial<Omit<SceneObject, 'id'>>): void {
    this.edit(id, () => this.objects.set(id, { ...this.existing(id), ...changes, id }));
  }

  /** Its descendants go with it. */
  destroy(id: number): void {
    this.edit(id, () => this.family(id).forEach((member) => this.objects.delete(member.id)));
  }

  changeGround(changes: Partial<Ground>): void {
    this.editShared(() => (this.ground = { ...this.ground, ...changes }));
  }

  /** Makes the shared part equal to another park, in one batch, as undo and redo do. */
  become(park: Blueprint): void {
    this.editShared(() => this.hold(park, this.locals));
  }

  /** Clears the scene, local objects too, and holds another park. Nothing is sent: whoever loads it tells the others. */
  load(park: Blueprint): void {
    if (this.batches > 0) throw new Error('A park cannot be loaded inside a batch');
    this.committed = park;
    this.hold(park, []);
  }

  /** All that `work` does is sent together, once the outermost batch ends. If it throws, none of it has happened. */
  batch<Value>(work: () => Value): Value {
    const [ground, objects] = [this.ground, new Map(this.objects)];
    let done: { value: Value; park: Blueprint | null };
    this.batches++;
    try {
      done = { value: work(), park: this.batches === 1 ? this.checked() : null };
    } catch (error) {
      [this.ground, this.objects] = [ground, objects];
      throw error;
    } finally {
      this.batches--;
    }
    if (done.park) this.commit(done.park);
    return done.value;
  }

  /** What `work` spawns is local. It may not touch what is shared, since nobody would be told. */
  suppress<Value>(work: () => Value): Value {
    this.suppressions++;
    try {
      return work();
    } finally {
      this.suppressions--;
    }
  }

  private edit(id: number, work: () => unknown): void {
    if (isLocal(id)) work();
    else this.editShared(work);
  }

  private editShared(work: () => unknown): void {
    if (this.suppressions > 0) throw new Error('What is shared cannot be changed or removed in a suppressed scope');
    this.batch(work);
  }

  private existing(id: number): SceneObject {
    const object = this.objects.get(id);
    if (!object) throw new Error(`No object has the id ${id}`);
    return object;
  }

  private freeId(): number {
    let id = 1;
    while (this.objects.has(id)) id++;
    return id;
  }

  /** A local object does not outlive the shared one that it hangs from. */
  private hold(park: Blueprint, locals: readonly SceneObject[]): void {
    this.ground = groundOf(park);
    this.objects = new Map([...park.objects, ...locals].map((object) => [object.id, object]));
    for (const { id, parent } of locals) {
      if (parent !== undefined && !this.objects.has(parent) && this.objects.has(id)) this.destroy(id);
    }
  }

  private checked(): Blueprint {
    const objects = [...this.objects.values()].filter(({ id }) => !isLocal(id));
    const park = checkFields(blueprintSchema, { ...this.ground, objects });
    if (!park.ok) throw new Error(`That would not be a park: ${say(park.error)}`);
    return park.value;
  }

  private commit(park: Blueprint): void {
    const edits = editsBetween(this.committed, park);
    // Checking rounds numbers, and the scene must hold just what was sent.
    this.hold(park, this.locals);
    if (edits.length === 0) return;
    this.committed = park;
    this.send(edits);
  }
}
