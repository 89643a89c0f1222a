import type { SpotKind } from '@shared/game/content/spots';

export const SPOT_COLOURS: Record<SpotKind, string> = {
  grill: '#ff9466',
  'dunk-tank': '#6fd6ff',
  'parked-car': '#8fe388',
  trampoline: '#ff9ad5',
  'popcorn-cart': '#ffe9a8',
};
