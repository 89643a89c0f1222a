/** A seat or place is always told three ways at once: colour, shape and number. */
export const SEAT_STYLES = [
  { number: 1, colour: '#ff5d5d', shape: 'circle' },
  { number: 2, colour: '#3fb6ff', shape: 'square' },
  { number: 3, colour: '#ffd84a', shape: 'triangle' },
  { number: 4, colour: '#c58bff', shape: 'diamond' },
] as const;

export type SeatStyle = (typeof SEAT_STYLES)[number];
