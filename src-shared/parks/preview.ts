import { clamp, distance, HOME, type Point, type Point3 } from '../core/geometry';
import { keepOnField, plazaEdgeFt } from '../game/field';
import { aimLaunch, carryFt, type Flight, fly } from '../game/flight';
import { PLACES } from '../game/input';
import { type Air, type Layout, layoutOf, type Sign } from '../game/layout';
import { typicalHit } from '../game/targets';
import { CREW, MAX_AIM_DEG, RELAY } from '../game/tuning';
import { airWith } from '../game/twists';
import { type Message, message } from '../text/message';
import type { Blueprint } from './blueprint';

const AIM_STEP_DEG = 5;
const AIMS_DEG = Array.from({ length: (2 * MAX_AIM_DEG) / AIM_STEP_DEG + 1 }, (_, n) => n * AIM_STEP_DEG - MAX_AIM_DEG);
/** Each of the crew relays once. */
const RELAYS_FT = (PLACES - 1) * RELAY.feet.perfect;
const CENTRE_FIELD_DEG = 10;

export interface Preview {
  /** Where a Perfect comes down, from the leftmost aim to the rightmost. */
  landings: Point[];
  verdict: Message;
  /** Whether any of them is a home run. */
  playable: boolean;
  warnings: Message[];
}

function usualAir(layout: Layout): Air {
  const [low, high] = layout.gustsMph ?? [0, 0];
  return airWith(layout, (low + high) / 2);
}

function perfectAt(layout: Layout, aimDeg: number): Flight {
  const air = usualAir(layout);
  return fly(aimLaunch(typicalHit(aimDeg), air), air, layout);
}

function isLost(layout: Layout, { contact }: Flight): boolean {
  return distance(HOME, contact) > plazaEdgeFt(layout) + CREW.reachFt;
}

let lastFlown = { through: '', flights: [] as Flight[] };

/** Most edits leave the wall and the air alone, and flying the balls is most of an edit's work. */
function perfectsIn(layout: Layout): Flight[] {
  const through = JSON.stringify([layout.wall, usualAir(layout)]);
  if (through !== lastFlown.through)
    lastFlown = { through, flights: AIMS_DEG.map((aimDeg) => perfectAt(layout, aimDeg)) };
  return lastFlown.flights;
}

export function previewOf(park: Blueprint): Preview {
  const layout = layoutOf(park);
  const flights = perfectsIn(layout);
  const homers = flights.filter(({ cleared }) => cleared);
  const inReach = (sign: Sign): boolean => {
    const slackFt = sign.radiusFt + (sign.sway?.feet ?? 0);
    const onField = distance(sign, keepOnField(layout, sign)) <= slackFt;
    return onField && homers.some(({ landing }) => distance(landing, sign) <= RELAYS_FT + slackFt);
  };
  const playable = homers.length > 0;
  const count = playable ? layout.signs.filter((sign) => !inReach(sign)).length : 0;
  const clears = homers.length === flights.length ? 'all' : playable ? 'some' : 'none';
  return {
    landings: flights.map(({ landing: { x, y } }) => ({ x, y })),
    verdict: message('editor.clears', { feet: Math.round(carryFt(typicalHit(0), usualAir(layout))), clears }),
    playable,
    warnings: [
      ...(homers.some((flight) => isLost(layout, flight)) ? [message('editor.ballOutOfReach')] : []),
      ...(count > 0 ? [message('editor.signsOutOfReach', { count })] : []),
    ],
  };
}

/** A Perfect, as near to a bearing as a batter can aim. */
export function testSwing(park: Blueprint, bearingDeg: number): { path: Point3[]; result: Message } {
  const [layout, aimDeg] = [layoutOf(park), clamp(bearingDeg, -MAX_AIM_DEG, MAX_AIM_DEG)];
  const flight = perfectAt(layout, aimDeg);
  const side = Math.abs(aimDeg) <= CENTRE_FIELD_DEG ? 'centre' : aimDeg < 0 ? 'left' : 'right';
  const outcome = flight.cleared ? (isLost(layout, flight) ? 'lost' : 'homer') : 'out';
  const values = { feet: Math.round(distance(HOME, flight.landing)), field: message('editor.swing.field', { side }) };
  return { path: flight.path, result: message(`editor.swing.${outcome}`, values) };
}
