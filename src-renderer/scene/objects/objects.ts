import { Color, Group } from 'three';
import { type Layout, offsetFrom, type Placed } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { signsAt, swayedX } from '@shared/game/twists';
import { isSpotKind, type ObjectKind, type SignKind } from '@shared/parks/blueprint';
import { PARK_LOOKS } from '../look/parks';
import { isOverWater } from '../park/places/quay';
import type { Conditions } from '../park/site';
import { FOOTINGS } from './footings';
import { DROP, dropsOf } from './geysers';
import { PROP_MODELS } from './prop-models';
import { BARGE, CROSS, EMPTY_BARGE, SIGN_MODELS, STAR } from './sign-models';
import { STILL_SPOT_MODELS } from './spot-models';
import { type Copy, Instancer } from './instancer';
import { addWreckage, reeling } from './wreckage';

const MODELS = { ...SIGN_MODELS, ...PROP_MODELS, ...STILL_SPOT_MODELS };
const UNLIT = new Color('#575078');
const EMBLEM_SCALE = 1.2;
/** How many places along its sway are tried for water. */
const SOUNDINGS = [-1, -0.5, 0, 0.5, 1];

/** An object, with what its surroundings make of it. */
export interface Standing extends Placed<ObjectKind> {
  /** The height of the deck that it is on. */
  z: number;
  /** It is a barge with something on its deck. */
  laden: boolean;
  /** What it needs in order to be where it is. */
  needs: 'pond' | 'raft' | null;
}

interface Hit {
  seconds: number;
  clockSeconds: number;
}

function isAboard(object: Placed<ObjectKind>, barge: Placed<ObjectKind>): boolean {
  if (object.kind === 'geyser' || object.radiusFt > barge.radiusFt / 2 || object.kind === 'barge') return false;
  if (object.sway?.feet !== barge.sway?.feet || object.sway?.frames !== barge.sway?.frames) return false;
  const scale = barge.radiusFt / SIGN_MODELS.barge.radiusFt;
  const { x, y } = offsetFrom(
    { x: 0, y: 0, turnDeg: -barge.turnDeg },
    { x: object.x - barge.x, y: object.y - barge.y },
  );
  return Math.hypot(x / BARGE.lengthFt, y / BARGE.beamFt) < scale / 2;
}

export function settle(park: Layout, objects: readonly Placed<ObjectKind>[]): Standing[] {
  const barges = objects.filter(({ kind }) => kind === 'barge');
  return objects.map((object) => {
    const { kind, x, y, sway } = object;
    const carrier = barges.find((barge) => isAboard(object, barge));
    const wet = SOUNDINGS.map((share) => isOverWater(park, { x: x + share * (sway?.feet ?? 0), y }));
    const afloat = wet.every(Boolean) && isOverWater(park, { x, y: y - object.radiusFt / 2 });
    return {
      ...object,
      z: carrier ? (BARGE.deckFt * carrier.radiusFt) / SIGN_MODELS.barge.radiusFt : 0,
      laden: kind === 'barge' && objects.some((other) => isAboard(other, object)),
      needs: kind === 'barge' ? (afloat ? null : 'pond') : !carrier && wet.some(Boolean) ? 'raft' : null,
    };
  });
}

export function objectsOf({ signs, props, geysers, spots }: Layout): Placed<ObjectKind>[] {
  const springs = geysers.map(({ id, x, y, bearingDeg }): Placed<ObjectKind> => {
    return { id, kind: 'geyser', x, y, turnDeg: bearingDeg, radiusFt: GEYSER.radiusFt };
  });
  return [...signs, ...props, ...springs, ...spots];
}

export function isSign(kind: string): kind is SignKind {
  return kind in SIGN_MODELS;
}

/** Lit and dark differ by shape too: a star against a cross, and a rim against none. */
function addTurn(
  instancer: Instancer,
  kind: SignKind,
  copy: Copy & { scale: number },
  posed: Copy,
  lit: boolean,
): void {
  const { light, topFt } = SIGN_MODELS[kind];
  if (light && lit) instancer.addInstance(light, posed);
  if (light) return;
  const z = (copy.z ?? 0) + topFt * copy.scale;
  instancer.addInstance(lit ? STAR : CROSS, { x: copy.x, y: copy.y, z, scale: Math.sqrt(copy.scale) * EMBLEM_SCALE });
}

function addPond(instancer: Instancer, { x, y, radiusFt, sway }: Standing): void {
  const swayFt = sway?.feet ?? 0;
  for (const end of [FOOTINGS.bank, FOOTINGS.pond]) {
    for (const side of [-1, 1]) instancer.addInstance(end, { x: x + side * swayFt, y, scale: radiusFt });
  }
  if (swayFt === 0) return;
  for (const middle of [FOOTINGS.bankSides, FOOTINGS.channel])
    instancer.addInstance(middle, { x, y, scale: [swayFt, 1, radiusFt] });
}

/** `x` is where it has swayed to, `worth` is as `signsAt` gives it, and `hit` is for a sign that is damaged. */
export function addObject(instancer: Instancer, object: Standing, x = object.x, worth = 1, hit?: Hit): void {
  const { id, kind, y, z, turnDeg, radiusFt, sway, needs } = object;
  const footing = { x, y, scale: radiusFt };
  if (needs === 'raft') instancer.addInstance(FOOTINGS.raft, footing);
  if (needs === 'pond') addPond(instancer, object);
  if (kind === 'geyser') return instancer.addInstance(FOOTINGS.spring, { x, y, turnDeg, scale: 1 });
  const model = object.laden ? EMPTY_BARGE : MODELS[kind];
  const copy = { x, y, z, turnDeg, scale: radiusFt / MODELS[kind].radiusFt, paint: id };
  const posed = hit && isSign(kind) ? { ...copy, ...reeling(kind, copy.scale, hit.seconds) } : copy;
  instancer.addInstance(model, worth === 0 && kind !== 'billboard' ? { ...posed, tint: UNLIT } : posed);
  if (!isSign(kind)) return instancer.addInstance(kind === 'lamp' ? FOOTINGS.lamplight : FOOTINGS.shadow, footing);
  if (hit) addWreckage(instancer, kind, copy, hit.seconds, hit.clockSeconds);
  if (!sway && !needs && kind !== 'barge') instancer.addInstance(FOOTINGS.pad, footing);
  if (worth > 0) instancer.addInstance(FOOTINGS.rim, footing);
  // A billboard that takes no turns is always on.
  if (worth !== 1 || SIGN_MODELS[kind].light) addTurn(instancer, kind, copy, posed, worth > 0);
}

/** A park's signs, props, geysers and fixed spots, where and when the rules say. Changing them builds no geometry. */
export class ParkObjects {
  readonly root = new Group();
  private readonly instancer: Instancer;
  private objects: Standing[] = [];

  /** Its palette is kept for good. */
  constructor(private park: Layout) {
    this.instancer = new Instancer(PARK_LOOKS[park.palette]);
    this.root.add(this.instancer.root);
    this.show(park);
  }

  show(park: Layout): void {
    this.park = park;
    this.objects = settle(park, objectsOf(park));
  }

  update({ moment, serial, editing, damage, seconds: clockSeconds }: Conditions): void {
    const swayMoment = editing ? 0 : moment;
    // The signs come first among the objects.
    const signs = signsAt(this.park, swayMoment, serial);
    const drops = this.park.geysers.flatMap((geyser) => dropsOf(geyser, moment));
    this.instancer.draw(() => {
      this.objects.forEach((object, index) => {
        const seconds = damage?.get(index);
        const hit = seconds === undefined ? undefined : { seconds, clockSeconds };
        addObject(this.instancer, object, swayedX(object, swayMoment), signs[index]?.worth, hit);
        if (editing && isSpotKind(object.kind))
          this.instancer.addInstance(FOOTINGS.rim, { x: object.x, y: object.y, scale: object.radiusFt });
      });
      for (const drop of drops) this.instancer.addInstance(DROP, drop);
    });
  }
}
