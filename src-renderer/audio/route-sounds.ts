import { at } from '@shared/core/list';
import type { SpotKind } from '@shared/parks/blueprint';
import { chime, hzOf, type Voices } from './notes';

/** One note for each spot of a route, as it is planned and as it is fired. */
const ROUTE_SCALE = [12, 16, 19, 24, 28, 31, 36, 40];

function noteOf(nth: number): number {
  return at(ROUTE_SCALE, Math.min(nth, ROUTE_SCALE.length - 1));
}

const BREAKAGES: Record<SpotKind, (voices: Voices) => void> = {
  grill(voices) {
    // Partials that are not harmonics ring like sheet metal.
    for (const hz of [410, 1090, 1730]) voices.tone('sine', { hz, toHz: hz * 0.97, gain: 0.16, seconds: 0.55 });
    voices.noise({ hz: 6000, gain: 0.22, seconds: 0.9, attackSeconds: 0.1, hold: 0.4 });
  },
  'dunk-tank'(voices) {
    voices.tone('sine', { hz: 1300, toHz: 380, gain: 0.16, seconds: 0.28, hold: 0.8 });
    voices.tone('sine', { hz: 120, toHz: 420, gain: 0.4, seconds: 0.14, delaySeconds: 0.28 });
    voices.noise({ hz: 2600, toHz: 500, gain: 0.8, seconds: 0.75, delaySeconds: 0.28, attackSeconds: 0.03 });
  },
  'parked-car'(voices) {
    voices.noise({ hz: 7000, toHz: 4200, gain: 0.6, seconds: 0.35 });
    for (const delaySeconds of [0.3, 0.7, 1.1])
      voices.tone('sawtooth', { hz: 620, toHz: 1250, gain: 0.07, seconds: 0.26, delaySeconds, hold: 0.8 });
  },
  trampoline(voices) {
    for (const bounce of [0, 1, 2])
      voices.tone('triangle', {
        hz: 110,
        toHz: 480,
        gain: 0.42 / (bounce + 1),
        seconds: 0.3,
        delaySeconds: bounce * 0.2,
        hold: 0.5,
      });
  },
  'popcorn-cart'(voices) {
    [0, 0.09, 0.14, 0.25, 0.3, 0.34, 0.43, 0.52, 0.66].forEach((delaySeconds, pop) => {
      voices.tone('sine', { hz: 700 + ((pop * 370) % 800), toHz: 240, gain: 0.35, seconds: 0.05, delaySeconds });
    });
  },
};

export function playSpot(voices: Voices, kind: SpotKind, nth: number): void {
  BREAKAGES[kind](voices);
  chime(voices, [noteOf(nth)]);
}

export function playPlan(voices: Voices, length: number, added: boolean): void {
  const hz = hzOf(added ? noteOf(length - 1) : 7);
  voices.tone('sine', { hz, toHz: added ? hz : hz / 2, gain: 0.22, seconds: 0.16, hold: 0.3 });
}

export function playRide(voices: Voices): void {
  voices.tone('sawtooth', { hz: hzOf(-5), toHz: hzOf(19), gain: 0.1, seconds: 0.6, attackSeconds: 0.05, hold: 0.7 });
  voices.noise({ hz: 900, toHz: 6000, gain: 0.3, seconds: 0.6, attackSeconds: 0.3 });
}

export function playBust(voices: Voices): void {
  voices.tone('sine', { hz: 120, toHz: 35, gain: 0.6, seconds: 0.5 });
  for (const note of [0, 1])
    voices.tone('sawtooth', { hz: hzOf(note), toHz: hzOf(note - 24), gain: 0.11, seconds: 1.1, hold: 0.6 });
}

export function playBobble(voices: Voices): void {
  [7, 3, 6, 1].forEach((note, index) => {
    voices.tone('triangle', {
      hz: hzOf(note),
      toHz: hzOf(note - 4),
      gain: 0.3,
      seconds: 0.1,
      delaySeconds: 0.08 + index * 0.09,
    });
  });
}
