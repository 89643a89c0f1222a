import type { SpotKind } from '@shared/game/content/spots';

/** A kind of spot has the same colour in the park and on the map. */
export const SPOT_COLOURS: Record<SpotKind, string> = {
  grill: '#ff9147',
  'dunk-tank': '#5fd0ff',
  'parked-car': '#4fe0a0',
  trampoline: '#c9a4ff',
  'popcorn-cart': '#ffe27a',
};
