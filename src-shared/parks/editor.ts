import { distance, HOME, type Point, turnBetween } from '../core/geometry';
import { at } from '../core/list';
import { checkFields } from '../files/json';
import { placeObject } from '../game/layout';
import { SPOT_DEAL } from '../game/tuning';
import { type Message, message } from '../text/message';
import {
  type Blueprint,
  countSpots,
  type Ground,
  groundSchema,
  isSame,
  type Palette,
  type ParkObject,
  type SpotRuleId,
} from './blueprint';
import {
  type Parameter,
  GROUND_PARAMETERS,
  type GroundParameter,
  OBJECT_PARAMETERS,
  type ObjectParameter,
  within,
} from './parameters';
import { MAX_EDITOR_OBJECTS, RANGES } from './editor-limits';
import type { Edit } from './edits';
import { withPlainErrors } from './field-errors';
import { History } from './history';
import { fit, fromParent, lift, NUDGE_FT, pick, type Pose, posed, postAt, strandedSpot, withWall } from './placing';
import type { Parts } from './prefabs';
import { type Preview, previewOf } from './preview';
import { type AidKind, SharedScene } from './shared-scene';

const AID_RADII_FT: Record<AidKind, number> = { handle: 8, landing: 6 };

/** What is being dragged. `grip` is from the pointer to it, so that it does not jump when it is picked up. */
type Hand =
  | { holds: 'post'; post: number; gripFt: number; feet: number }
  | { holds: 'parts'; parts: Parts; pose: Pose; grip: Point; ghost: number; original: ParkObject | null };

/**
 * All that the editor does to a park, with no screen and no device. Each action is at most one batch and one step of
 * undo. What is in the hand is a local ghost, so a drag sends nothing until the drop.
 */
export class ParkEditor {
  readonly scene: SharedScene;
  readonly history = new History();
  preview: Preview;
  /** Ids in the scene. Only a shared object is ever selected. */
  selected: number | null = null;
  hovered: number | null = null;
  /** What the last action has to say, such as the limit that it met. */
  notice: Message | null = null;
  clipboard: Parts | null = null;
  private hand: Hand | null = null;
  private handles: number[] = [];

  constructor(park: Blueprint, send: (edits: Edit[]) => void) {
    this.scene = new SharedScene(park, send);
    this.preview = previewOf(park);
    this.layAids();
  }

  get park(): Blueprint {
    return this.scene.snapshot;
  }

  get selection(): ParkObject | undefined {
    return this.park.objects.find(({ id }) => id === this.selected);
  }

  /** The id of the ghost or the handle that is in the hand. */
  get held(): number | null {
    const { hand } = this;
    return hand && (hand.holds === 'post' ? at(this.handles, hand.post) : hand.ghost);
  }

  /** Moves the pointer, and whatever is in the hand with it. */
  point(spot: Point): void {
    const { hand } = this;
    this.hovered = hand ? null : this.under(spot);
    if (hand?.holds === 'parts') this.pose({ x: spot.x + hand.grip.x, y: spot.y + hand.grip.y });
    if (hand?.holds !== 'post') return;
    const wantedFt = Math.round(distance(HOME, spot) + hand.gripFt);
    hand.feet = within(RANGES.wallFt, wantedFt);
    this.notice = hand.feet === wantedFt ? null : message('editor.wallLimit', { ...RANGES.wallFt });
    this.scene.change(at(this.handles, hand.post), postAt(this.park, hand.post, hand.feet));
  }

  /** Picks up what is at a spot, and selects it. Returns whether there was anything. */
  grab(spot: Point): boolean {
    this.cancel();
    const id = this.under(spot);
    const post = this.handles.findIndex((handle) => handle === id);
    this.selected = post < 0 ? id : null;
    const { selection } = this;
    if (selection) {
      const parts = lift(this.park, selection);
      const { x, y } = at(parts, 0);
      this.hold(parts, { x: x - spot.x, y: y - spot.y }, selection);
    } else if (post >= 0) {
      const feet = at(this.park.wall.distancesFt, post);
      this.hand = { holds: 'post', post, feet, gripFt: feet - distance(HOME, spot) };
    }
    return id !== null;
  }

  /** Puts new parts in the hand. Returns whether there is room for them. */
  take(parts: Parts, spot: Point): boolean {
    this.cancel();
    if (this.park.objects.length + parts.length > MAX_EDITOR_OBJECTS) {
      this.notice = message('editor.full', { max: MAX_EDITOR_OBJECTS });
      return false;
    }
    if (countSpots([...this.park.objects, ...parts]) > SPOT_DEAL.most) {
      this.notice = message('editor.spotsFull', { max: SPOT_DEAL.most });
      return false;
    }
    this.selected = null;
    this.hold(parts, HOME, null);
    this.point(spot);
    return true;
  }

  drop(): void {
    const { hand, park, scene } = this;
    if (!hand) return;
    if (hand.holds === 'post')
      return this.changeGround(park, {
        wall: { ...park.wall, distancesFt: park.wall.distancesFt.with(hand.post, hand.feet) },
      });
    this.edit(() => {
      if (!hand.original) this.selected = this.spawn(posed(hand.parts, hand.pose));
      else if (hasMoved(hand.pose, at(hand.parts, 0)))
        scene.change(hand.original.id, fromParent(park, hand.original, hand.pose));
    });
  }

  /** Empties the hand, and leaves the park as it was. */
  cancel(): void {
    this.notice = this.hovered = null;
    if (this.hand) this.layAids();
  }

  /** Turns what is in the hand, or else the selection. */
  turn(byDeg: number): void {
    const { hand, selection } = this;
    if (hand?.holds === 'parts') this.pose({ turnDeg: turnBetween(0, hand.pose.turnDeg + byDeg) });
    else if (selection) this.setObject('turn', turnBetween(0, selection.turnDeg + byDeg));
  }

  remove(): void {
    const { selection } = this;
    if (selection) this.edit(() => this.scene.destroy(selection.id));
    else this.cancel();
  }

  copy(): void {
    const { selection } = this;
    if (selection) [this.clipboard, this.notice] = [lift(this.park, selection), message('editor.copied')];
  }

  /** Each move of a slider starts from the park before the first, so sliding back restores all that it changed. */
  setGround(name: GroundParameter, value: number): void {
    const { read, write, range }: Parameter<Ground> = GROUND_PARAMETERS[name];
    const start = this.history.before(name) ?? this.park;
    this.changeGround(start, value === read(start) ? {} : write(start, within(range, value)), name);
  }

  setObject(name: ObjectParameter, value: number): void {
    const setting = `${name} ${this.selected}`;
    const start = this.history.before(setting) ?? this.park;
    const object = start.objects.find(({ id }) => id === this.selected);
    if (!object) return;
    const { read, write, range }: Parameter<ParkObject> = OBJECT_PARAMETERS[name];
    if (value === read(object)) return void this.edit(() => this.scene.become(start), setting);
    const changed = { ...object, ...write(object, within(range, value)) };
    // A turn can swing linked parts off the field.
    const parts = lift(start, changed);
    const { x, y } = name === 'turn' ? fromParent(start, changed, fit(start, parts, at(parts, 0))) : changed;
    this.edit(() => this.scene.change(object.id, { ...changed, x, y }), setting);
  }

  setPalette(palette: Palette): void {
    this.edit(() => this.scene.changeGround({ palette }), 'palette');
  }

  /** With none, the park has the rule of the built-in park whose palette it has. */
  setSpotRule(spotRule: SpotRuleId | undefined): void {
    this.edit(() => this.scene.changeGround({ spotRule }), 'spotRule');
  }

  /** Text that is no name is refused, and the park is called `otherwise`. Renames in a row are one step. */
  rename(text: string, otherwise = this.park.name): void {
    const name = checkFields(withPlainErrors(groundSchema.shape.name), text);
    this.edit(() => this.scene.changeGround({ name: name.ok ? name.value : otherwise }), 'name');
    if (!name.ok) this.notice = message('editor.badName', { problem: name.error });
  }

  travel(way: 'undo' | 'redo'): void {
    const park = this.history.step(way, this.park);
    if (park) this.scene.become(park);
    this.settle();
  }

  private changeGround(start: Blueprint, changes: Partial<Ground>, setting?: string): void {
    const changed = withWall({ ...start, ...changes, wall: start.wall }, changes.wall ?? start.wall);
    if (!this.edit(() => this.scene.become(changed), setting)) return;
    const count = changed.objects.filter((object, index) => !isSame(object, start.objects[index])).length;
    if (count > 0) this.notice = message('editor.movedIn', { count });
  }

  /** An edit that would leave a hot spot out of the crew's reach is refused, since its file would be. */
  private edit(work: () => void, setting?: string): boolean {
    const { park: before, scene } = this;
    const made = scene.batch(() => {
      work();
      if (strandedSpot(scene.pending) === undefined) return true;
      scene.become(before);
      return false;
    });
    this.history.record(before, this.park, setting);
    this.settle();
    if (!made) this.notice = message('editor.spotStranded');
    return made;
  }

  private settle(): void {
    [this.preview, this.notice, this.selected] = [previewOf(this.park), null, this.selection?.id ?? null];
    this.layAids();
  }

  /** Replaces every local object, which empties the hand too. */
  private layAids(): void {
    const { scene, park } = this;
    const lay = (kind: AidKind, spot: Point): number =>
      scene.spawn({ kind, ...spot, turnDeg: 0, radiusFt: AID_RADII_FT[kind] });
    scene.suppress(() => {
      for (const { id } of scene.locals.filter(({ parent }) => parent === undefined)) scene.destroy(id);
      this.handles = park.wall.distancesFt.map((_feet, post) => lay('handle', postAt(park, post)));
      for (const landing of this.preview.landings) lay('landing', landing);
    });
    this.hand = this.hovered = null;
  }

  private under(spot: Point): number | null {
    const { objects } = this.park;
    const handles = this.scene.locals.filter(({ kind }) => kind === 'handle');
    return pick([...handles, ...objects.map((object) => placeObject(object, objects))], spot);
  }

  /** Returns the id of the root. */
  private spawn(parts: Parts): number {
    const ids = new Map<number | undefined, number>();
    for (const { id, parent, ...part } of parts) ids.set(id, this.scene.spawn({ ...part, parent: ids.get(parent) }));
    return at([...ids.values()], 0);
  }

  private hold(parts: Parts, grip: Point, original: ParkObject | null): void {
    const { x, y, turnDeg } = at(parts, 0);
    const ghost = this.scene.suppress(() => this.spawn(parts));
    this.hand = { holds: 'parts', parts, pose: { x, y, turnDeg }, grip, ghost, original };
  }

  private pose(changes: Partial<Pose>): void {
    const { hand } = this;
    if (hand?.holds !== 'parts') return;
    const wanted = { ...hand.pose, ...changes };
    hand.pose = fit(this.park, hand.parts, wanted);
    this.notice = hasMoved(hand.pose, wanted) ? message('editor.offField') : null;
    this.scene.change(hand.ghost, hand.pose);
  }
}

function hasMoved(a: Pose, b: Pose): boolean {
  return distance(a, b) > NUDGE_FT || a.turnDeg !== b.turnDeg;
}
