import { along, clamp, type Point } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { SpotKind } from '@shared/parks/blueprint';
import { SEAT_STYLES } from '../../styles/seats';
import { ACCENT, CHALK, GOLD, INK, WARNING } from '../colours';
import type { Figure } from '../figures/figure';
import { seatStyle } from '../look/seats';
import { SPOT_MODELS } from '../objects/spot-models';
import { setbackFt } from '../routes/spot-view';
import { toScene } from '../space';
import type { Sparks } from '../sparks';
import type { Cue } from '../timing/cues';

/** Bearing and distance from where the ball lands, and height. They stay wide of the ring, where the play is. */
const FIREWORKS = [
  [-65, 95, 56],
  [62, 100, 62],
  [-35, 150, 78],
  [36, 160, 72],
  [0, 230, 100],
] as const;
const CONFETTI = [...SEAT_STYLES.map(({ colour }) => colour), CHALK];

/** What each kind of spot throws up, and when each burst comes. */
const DEBRIS: Record<SpotKind, { count: number; radiusFt: number; sizeFt: number; delaysSeconds: number[] }> = {
  grill: { count: 60, radiusFt: 34, sizeFt: 2.4, delaysSeconds: [0] },
  'dunk-tank': { count: 40, radiusFt: 32, sizeFt: 2.2, delaysSeconds: [0.28, 0.4] },
  'parked-car': { count: 60, radiusFt: 38, sizeFt: 1.8, delaysSeconds: [0] },
  trampoline: { count: 24, radiusFt: 28, sizeFt: 2, delaysSeconds: [0.1] },
  'popcorn-cart': { count: 24, radiusFt: 36, sizeFt: 2.4, delaysSeconds: [0.1, 0.25, 0.4, 0.6] },
};
const ALARM = { blinksSeconds: [0.3, 0.7, 1.1], lampFt: 14 };

const MOST_HYPE = 5;

/** How many relays' worth of show a ball gets, so that a long ride does not fill the viewport. */
export function hypeOf(relays: number): number {
  return clamp(relays, 0, MOST_HYPE);
}

/** Round the head of a character who has been knocked down. */
export function seeStars(figure: Figure, sparks: Sparks, delaySeconds: number): void {
  const radiusFt = figure.root.scale.y * 2.6;
  const stars = { colours: [GOLD, CHALK], count: 12, radiusFt, sizeFt: radiusFt / 6, seconds: 0.8, delaySeconds };
  sparks.burst({ ...stars, at: figure.headAt });
}

function sparkForSpot(kind: SpotKind, { x, y }: Point, sparks: Sparks, calm: boolean): void {
  const [{ delaysSeconds, ...burst }, { litter, topFt }] = [DEBRIS[kind], SPOT_MODELS[kind]];
  const foot = { x, y: y + setbackFt(kind) };
  for (const delaySeconds of delaysSeconds.slice(0, calm ? 1 : undefined))
    sparks.burst({ ...burst, at: toScene(foot, topFt * 0.6), colours: litter, seconds: 1.1, delaySeconds });
  if (kind !== 'parked-car' || calm || sparks.gentle) return;
  for (const delaySeconds of ALARM.blinksSeconds) {
    for (const side of [-90, 90]) {
      const lamp = toScene(along(foot, side, ALARM.lampFt), 7);
      sparks.burst({ at: lamp, colours: [ACCENT], count: 12, radiusFt: 14, sizeFt: 2.4, seconds: 0.25, delaySeconds });
    }
  }
}

/** Throws the sparks that a cue calls for. With less motion or fewer flashes asked for, a homer gets one firework and not a volley. */
export function sparkFor(cue: Cue, sparks: Sparks, calm: boolean): void {
  if (cue.kind === 'contact') {
    const perfect = cue.grade === 'perfect';
    const radiusFt = (cue.touch === 0 ? 3.2 : 16 + hypeOf(cue.touch) * 5) * (perfect ? 1.4 : 0.9);
    const colours = [perfect ? ACCENT : seatStyle(cue.place).colour, CHALK];
    const count = (perfect ? 40 : 18) + hypeOf(cue.touch) * 10;
    sparks.burst({ at: toScene(cue.at), colours, count, radiusFt, sizeFt: radiusFt / 18, seconds: 0.5 });
  } else if (cue.kind === 'homer') {
    FIREWORKS.slice(0, calm || sparks.gentle ? 1 : undefined).forEach(([bearingDeg, feet, heightFt], index) => {
      sparks.firework(toScene(along(cue.at, bearingDeg, feet), heightFt), at(CONFETTI, index), 36, index * 0.22);
    });
  } else if (cue.kind === 'spot') {
    sparkForSpot(cue.spot, cue.at, sparks, calm);
  } else if (cue.kind === 'ride' || cue.kind === 'bust') {
    const colours = cue.kind === 'ride' ? [GOLD, CHALK] : [WARNING, INK];
    sparks.burst({ at: toScene(cue.at, 6), colours, count: 60, radiusFt: 40, sizeFt: 2.6, seconds: 0.9 });
  } else if (cue.kind === 'sign') {
    sparks.burst({ at: toScene(cue.at, 14), colours: CONFETTI, count: 120, radiusFt: 48, sizeFt: 2.4, seconds: 1.5 });
  }
}
