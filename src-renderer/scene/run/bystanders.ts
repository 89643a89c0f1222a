import { along, bearing, distance, HOME, lerp, type Point } from '@shared/core/geometry';
import { seededRandom } from '@shared/core/random';
import { pastWallFt, plazaEdgeFt, wallDistanceFt } from '@shared/game/field';
import type { Layout } from '@shared/game/layout';
import { isOverWater } from '../park/places/quay';
import { isClear } from '../park/plots';

// The people who stand about on the plaza. They are only drawn: the rules know nothing of them.

const SEED = 11;
const KNOT = { mostPeople: 5, mostAfloat: 2, radiusFt: 7 };
const FEET_PER_SECOND = { fleeing: 52, returning: 11 };

/** Ground to keep off. They run from an `urgent` one, and walk out of any other. */
export interface Hazard extends Point {
  radiusFt: number;
  urgent: boolean;
}

export interface Bystander {
  home: Point;
  /** They paddle in a rubber ring, and keep to the water as the rest keep to the land. */
  afloat: boolean;
  spot: Point;
  facingDeg: number;
  doing: 'standing' | 'walking' | 'fleeing';
}

/** In knots of a few, on open ground or water. Every player sees the same ones. */
export function gatherBystanders(park: Layout, knots: number): Bystander[] {
  const random = seededRandom(SEED);
  return Array.from({ length: knots }, (_, knot) => {
    const bearingDeg = lerp(-38, 38, (knot + random()) / knots);
    // Every third knot is by the wall, which in a harbour is the only dry ground.
    const nearFt = wallDistanceFt(park, bearingDeg) + 36;
    const middle = along(HOME, bearingDeg, knot % 3 === 0 ? nearFt : lerp(nearFt, plazaEdgeFt(park), random()));
    const most = KNOT[isOverWater(park, middle) ? 'mostAfloat' : 'mostPeople'];
    const [count, turnDeg] = [2 + Math.floor(random() * (most - 1)), random() * 360];
    return Array.from({ length: count }, (_, index) => along(middle, turnDeg + (index * 360) / count, KNOT.radiusFt));
  })
    .flat()
    .filter((home) => isOnPlaza(park, home) && isClear(park, home, 4))
    .map((home) => ({ home, afloat: isOverWater(park, home), spot: home, facingDeg: 180, doing: 'standing' }));
}

function isOnPlaza(park: Layout, spot: Point): boolean {
  return pastWallFt(park, spot) > 6;
}

/** One step: out of any hazard, or else back toward home as far as the hazards allow. */
export function moved(person: Bystander, hazards: readonly Hazard[], park: Layout, seconds: number): Bystander {
  const { home, spot, afloat } = person;
  const mayGo = (point: Point): boolean => isOnPlaza(park, point) && isOverWater(park, point) === afloat;
  const over = (point: Point, marginFt: number): Hazard | undefined =>
    hazards.find((hazard) => distance(hazard, point) < hazard.radiusFt + marginFt);
  const hazard = over(spot, 0);
  if (hazard) {
    const facingDeg = bearing(hazard, spot);
    const next = along(spot, facingDeg, (FEET_PER_SECOND.fleeing * seconds) / (hazard.urgent ? 1 : 2));
    return { ...person, spot: mayGo(next) ? next : spot, facingDeg, doing: hazard.urgent ? 'fleeing' : 'walking' };
  }
  const [awayFt, facingDeg] = [distance(spot, home), bearing(spot, home)];
  const next = along(spot, facingDeg, Math.min(awayFt, FEET_PER_SECOND.returning * seconds));
  if (awayFt < 0.5 || over(next, 4) || !mayGo(next)) return { ...person, doing: 'standing' };
  return { ...person, spot: next, facingDeg, doing: 'walking' };
}
