import { type BatterId, BATTERS } from '@shared/game/content/batters';
import { FIGURE_LOOKS } from '../look/figures';
import { seatStyle } from '../look/seats';
import { Figure } from './figure';

/** A batter in a seat's colour. */
export function batterFigure(batter: BatterId, seat: number): Figure {
  return new Figure(FIGURE_LOOKS[batter], seatStyle(seat).colour, BATTERS[batter].hand);
}
