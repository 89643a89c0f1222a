import type { DeliveryId } from '@shared/game/content/pitchers';

/** What shows beside the pitcher in a wind-up: a flame, an hourglass, a bend, a squiggle, a pause. A fastball has none. */
export const TELL_EMBLEMS: Record<DeliveryId, { path: string; colour: string } | null> = {
  fastball: null,
  heater: {
    path: 'M52 16Q80 46 72 66Q66 83 50 83Q30 83 27 63Q26 50 36 40Q38 51 44 51Q53 38 52 16Z',
    colour: '#ff8a3d',
  },
  changeup: { path: 'M30 22H70L30 78H70Z', colour: '#8fe0ff' },
  curve: { path: 'M36 20Q98 42 34 74M38 54L32 75L54 80', colour: '#ff9ad8' },
  knuckle: { path: 'M16 54Q27 14 38 50T61 50T84 46', colour: '#a8f0a0' },
  stutter: { path: 'M35 28V72H39V28ZM61 28V72H65V28Z', colour: '#ffe45c' },
};
