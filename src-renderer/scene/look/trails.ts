import type { Rack } from '../figures/wardrobe';

export interface TrailLook {
  /** From the ball to the tail. With none, it is the colour of the seat. */
  colours: readonly string[];
  /** In the ball's diameters. */
  width: number;
  /** How many times it swells and pinches along its length. */
  beads: number;
  /** What it drops on its way. */
  sparks: readonly string[];
}

export const TRAIL_LOOKS: Rack<'trail', TrailLook> = {
  'trail.plain': { colours: [], width: 0.84, beads: 0, sparks: [] },
  'trail.comet': {
    colours: ['#fffbd0', '#ffd23d', '#ff7a26', '#e8302f', '#8c1f4a'],
    width: 1.5,
    beads: 0,
    sparks: ['#ffd23d', '#ff7a26'],
  },
  'trail.frost': {
    colours: ['#ffffff', '#b8f4ff', '#5fc8ff', '#6f8cff'],
    width: 1.4,
    beads: 6.5,
    sparks: ['#b8f4ff', '#ffffff'],
  },
  'trail.rainbow': {
    colours: ['#ff4a4a', '#ff9a2e', '#ffe83d', '#4fe070', '#3fb6ff', '#8a5cff', '#f06ae0'],
    width: 1.5,
    beads: 0,
    sparks: [],
  },
};
