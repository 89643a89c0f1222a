import { along, HOME, lerp } from '@shared/core/geometry';
import { seededRandom } from '@shared/core/random';
import { carryFt } from '@shared/game/flight';
import { typicalHit } from '@shared/game/targets';
import { type Blueprint, blueprintSchema } from '@shared/parks/blueprint';

/** A park such as a player might make: any air, a wall from well short of a Perfect to just past it, and up to 24 signs. */
export function randomPark(seed: number): Blueprint {
  const random = seededRandom(seed);
  const between = (low: number, high: number): number => lerp(low, high, random());
  const windMph = random() < 0.5 ? HOME : { x: between(-15, 15), y: between(-15, 15) };
  const air = { densityKgPerM3: between(0.7, 1.4), gravity: between(0.5, 1.5), windMph };
  const perfectFt = carryFt(typicalHit(0), air);
  const centreFt = Math.max(250, perfectFt * between(0.7, 1.1));
  const distancesFt = [4, 3, 2, 1, 0, 1, 2, 3, 4].map((out) => centreFt * (1 - out * 0.035) + between(-15, 15));
  const objects = Array.from({ length: Math.floor(random() * random() * 25) }, (_, index) => ({
    id: index + 1,
    kind: 'target',
    ...along(HOME, between(-30, 30), centreFt + between(60, 340)),
    turnDeg: 0,
    radiusFt: between(14, 40),
  }));
  return blueprintSchema.parse({
    name: `Random park ${seed}`,
    palette: 'sandlot',
    wall: { heightFt: 4 + 46 * random() * random(), distancesFt },
    air,
    gustsMph: random() < 0.25 ? [between(-10, 0), between(0, 10)] : undefined,
    signsLitInTurn: random() < 0.25 ? 3 : undefined,
    objects,
  });
}
