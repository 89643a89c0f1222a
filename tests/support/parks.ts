import { seededRandom } from '@shared/core/random';
import { blueprintSchema, isSpotKind, MAX_OBJECTS, MAX_PARK_NAME_LENGTH, OBJECT_KINDS } from '@shared/parks/blueprint';

/** Hot spots are left out: a park holds few, and only on its field. */
const KINDS = OBJECT_KINDS.filter((kind) => !isSpotKind(kind));

/** As large as the limits allow, and as hard to compress. */
export function fullestPark(seed = 1) {
  const random = seededRandom(seed);
  const between = (low, high) => low + random() * (high - low);
  const whole = (low, high) => Math.floor(between(low, high));
  const ids = Array.from({ length: MAX_OBJECTS }, (_, index) => 1000 + index * 44 + whole(0, 44));
  const letters = Array.from({ length: MAX_PARK_NAME_LENGTH }, () => whole(0x4e00, 0x9fff));
  return blueprintSchema.parse({
    id: Array.from({ length: 40 }, () => whole(0, 36).toString(36)).join(''),
    edited: '2026-12-28T18:30:47.123456789+05:30',
    name: String.fromCharCode(...letters),
    palette: 'neon',
    wall: { heightFt: between(2, 100), distancesFt: Array.from({ length: 19 }, () => between(180, 900)) },
    air: { densityKgPerM3: between(0.3, 2), gravity: between(0.3, 2.5), windMph: { x: random(), y: random() } },
    gustsMph: [-random(), random()],
    flightSpeed: between(0.5, 2),
    signsLitInTurn: 3,
    spotRule: 'longShot',
    objects: ids.map((id, index) => ({
      id,
      kind: KINDS[whole(0, KINDS.length)],
      ...(index >= 20 && { parent: ids[whole(0, 20)] }),
      x: between(-1500, 1500),
      y: between(-1500, 1500),
      turnDeg: between(-360, 360),
      radiusFt: between(2, 80),
      sway: { feet: between(0, 300), frames: whole(120, 7200) },
      offsetFrames: whole(0, 600),
    })),
  });
}
