import { type BatterId, BATTERS } from '@shared/game/content/batters';
import type { Outfit } from '@shared/game/content/cosmetics';
import { BATTER_LOOKS } from '../look/figures';
import { seatStyle } from '../look/seats';
import { Figure } from './figure';

/** A batter in a seat's colour. */
export function batterFigure(batter: BatterId, seat: number, outfit: Outfit): Figure {
  return new Figure(BATTER_LOOKS[batter], seatStyle(seat).colour, BATTERS[batter].hand, outfit);
}
