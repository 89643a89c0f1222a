import { along, bearing, clamp, distance, HOME, lerp, type Point } from '../core/geometry';
import { sum } from '../core/list';
import { BATTERS } from './content/batters';
import { DIFFICULTIES } from './content/difficulties';
import { PARKS, type Targets } from './content/parks';
import { pastWallFt } from './field';
import { aimLaunch, carryFt, type Flight, fly, type Hit } from './flight';
import type { Air, Layout } from './layout';
import { hitFrom } from './swing';
import { airWith } from './twists';

// A handmade park's targets come from flying a spread of ordinary swings in it, and comparing what they are worth with
// the same swings in the first park. The weights are fitted to scripted teams' scores in 35 parks.

const PITCH_MS = 650;
/** In the built-in parks, a Perfect carries about this far past the mark. */
const PERFECT_PAST_MARK_FT = 52;
const AIMS_DEG = [-9, 0, 9];
/** From a Perfect to a barely Good swing, early and late. */
const ERRORS_MS = [-85, -55, -38, -22, 0, 22, 38, 55, 85];
/** Where a chain of relays has got to before its last one, how far that one flies, and how far all three do. */
const CHAIN = { bendsDeg: [-35, 0, 35], beforeLastFt: 165, lastFt: 88, wholeFt: 250 };
const WEIGHTS = { fixedFt: 750, homer: 0.1, sign: 0.22 };
const SCALE = { least: 0.1, most: 5 };
/** How much of a friendly park's gain each team can use, going by the built-in parks' tuned scales. */
const GAIN_USED = { rookie: 0.5, pro: 1, legend: 0.8 };

/** What the first batter's swing does to an ordinary pitch, were it this far off. The editor previews it too. */
export function typicalHit(aimDeg: number, errorMs = 0): Hit {
  const { batMph, hand } = BATTERS.rook;
  return hitFrom({ errorMs, windows: DIFFICULTIES.pro.windowsMs, aimDeg, batMph, hand, pitchMs: PITCH_MS });
}

function typicalAir(layout: Layout): Air {
  return airWith(layout, sum(layout.gustsMph ?? []) / 2);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** What the signs pay a last relay from this spot, on average: 1 for a sign that is in range and always lit. */
function signWorth({ signs, signsLitInTurn: turns }: Layout, from: Point): number {
  const inRange = signs.filter((sign) => Math.abs(distance(from, sign) - CHAIN.lastFt) <= sign.radiusFt);
  if (turns === undefined) return Math.min(1, inRange.length);
  return 2 * (1 - inRange.reduce((allDark) => allDark * (1 - 1 / turns), 1));
}

function signsWorth(layout: Layout, { contact }: Flight): number {
  const spots = CHAIN.bendsDeg.map((bendDeg) => along(contact, bearing(HOME, contact) + bendDeg, CHAIN.beforeLastFt));
  return mean(spots.map((spot) => signWorth(layout, spot)));
}

/** Home runs count for more the commoner they are, since a team that makes few outs gets Gold Balls too. */
function worthOf(layout: Layout): number {
  const air = typicalAir(layout);
  const hits = AIMS_DEG.flatMap((aimDeg) => ERRORS_MS.map((errorMs) => typicalHit(aimDeg, errorMs)));
  const flights = hits.map((hit) => fly(aimLaunch(hit, air), air, layout));
  const average = (measure: (flight: Flight) => number): number => mean(flights.map(measure));
  const homers = average(({ cleared }) => Number(cleared));
  return (
    average(({ contact }) => Number(pastWallFt(layout, contact) >= -CHAIN.wholeFt)) *
    (average(({ landing }) => distance(HOME, landing)) + WEIGHTS.fixedFt) *
    (1 + homers * (WEIGHTS.homer + homers)) *
    (1 + WEIGHTS.sign * average((flight) => signsWorth(layout, flight)))
  );
}

/** Every peer works these out for itself, and gets the same. */
export function estimateTargets(layout: Layout): Targets {
  const scale = clamp(worthOf(layout) / worthOf(PARKS.sandlot), SCALE.least, SCALE.most);
  const scaleFor = (share: number): number => Math.min(scale, lerp(1, scale, share));
  return {
    markFt: Math.round(carryFt(typicalHit(0), airWith(layout, 0)) - PERFECT_PAST_MARK_FT),
    targetScale: {
      rookie: scaleFor(GAIN_USED.rookie),
      pro: scaleFor(GAIN_USED.pro),
      legend: scaleFor(GAIN_USED.legend),
    },
  };
}
