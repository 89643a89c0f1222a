import { along } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { SEAT_STYLES } from '../../styles/seats';
import { seatStyle } from '../look/seats';
import { toScene } from '../space';
import type { Sparks } from '../sparks';
import { ACCENT, CHALK } from '../textures';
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

/** Throws the sparks that a cue calls for. With less motion or fewer flashes asked for, a homer gets one firework and not a volley. */
export function sparkFor(cue: Cue, sparks: Sparks, calm: boolean): void {
  if (cue.kind === 'contact') {
    const perfect = cue.grade === 'perfect';
    const radiusFt = (cue.touch === 0 ? 3.2 : 22) * (perfect ? 1.4 : 0.9);
    const colours = [perfect ? ACCENT : seatStyle(cue.place).colour, CHALK];
    const count = perfect ? 40 : 18;
    sparks.burst({ at: toScene(cue.at), colours, count, radiusFt, sizeFt: radiusFt / 18, seconds: 0.5 });
  } else if (cue.kind === 'homer') {
    FIREWORKS.slice(0, calm || sparks.gentle ? 1 : undefined).forEach(([bearingDeg, feet, heightFt], index) => {
      sparks.firework(toScene(along(cue.at, bearingDeg, feet), heightFt), at(CONFETTI, index), 36, index * 0.22);
    });
  } else if (cue.kind === 'sign') {
    sparks.burst({ at: toScene(cue.at, 14), colours: CONFETTI, count: 120, radiusFt: 48, sizeFt: 2.4, seconds: 1.5 });
  }
}
