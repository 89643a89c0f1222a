import { at } from '@shared/core/list';
import { SEAT_STYLES, type SeatStyle } from '../../styles/seats';

/** Outlines in a 100 × 100 box, for SVG and canvas alike, and the height at which each one's number looks centred. */
export const BADGE_SHAPES: Record<SeatStyle['shape'], { path: string; numberY: number }> = {
  circle: { path: 'M50 6a44 44 0 1 0 0 88a44 44 0 1 0 0-88Z', numberY: 51 },
  square: { path: 'M18 9H82Q91 9 91 18V82Q91 91 82 91H18Q9 91 9 82V18Q9 9 18 9Z', numberY: 51 },
  triangle: { path: 'M44 7Q50-2 56 7L97 83Q101 93 90 93H10Q-1 93 3 83Z', numberY: 63 },
  diamond: { path: 'M44 4Q50-1 56 4L96 44Q101 50 96 56L56 96Q50 101 44 96L4 56Q-1 50 4 44Z', numberY: 51 },
};

export function seatStyle(seat: number): SeatStyle {
  return at(SEAT_STYLES, seat);
}
