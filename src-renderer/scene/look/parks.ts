import type { ParkId } from '@shared/game/content/parks';

/** A park's palette. Its shape comes from the rules' own data. */
export interface ParkLook {
  /** From the horizon up: degrees of elevation, and the colour there. */
  sky: readonly (readonly [number, string])[];
  moon: { bearingDeg: number; elevationDeg: number; radiusDeg: number; face: string; craters: string };
  clouds: string;
  /** The key light, the light on faces that it misses, and what distance fades to. */
  light: { key: string; shade: string; haze: string; lamps: string };
  grass: readonly [string, string];
  dirt: readonly [string, string];
  lawn: readonly [string, string];
  paving: readonly [string, string];
  outskirts: string;
  asphalt: string;
  wall: readonly [string, string];
  trim: string;
  steel: string;
  seats: readonly string[];
  leaves: readonly string[];
  houses: readonly string[];
  roofs: readonly string[];
  towers: readonly string[];
  hills: string;
  /** For cars, awnings, pennants and shirts. */
  paints: readonly string[];
}

const SANDLOT: ParkLook = {
    sky: [
      [0, '#ffc56e'],
      [3, '#ffa067'],
      [6.5, '#e96a80'],
      [11, '#9a4a96'],
      [17, '#4f358a'],
      [28, '#282465'],
      [90, '#14122b'],
    ],
    moon: { bearingDeg: 12, elevationDeg: 9.5, radiusDeg: 6.6, face: '#fff3cf', craters: '#f3d9ad' },
    clouds: '#ffab96',
    light: { key: '#fff0d6', shade: '#8d84c4', haze: '#b2608f', lamps: '#ffdf9b' },
    grass: ['#55b356', '#449f50'],
    dirt: ['#dc935a', '#c97b4c'],
    lawn: ['#2f8564', '#2a7a61'],
    paving: ['#8a7396', '#7e698e'],
    outskirts: '#255d58',
    asphalt: '#3d3a63',
    wall: ['#21609c', '#1b5089'],
    trim: '#ffc53d',
    steel: '#5d5c92',
    seats: ['#d8544f', '#f0e2cb', '#3878b8'],
    leaves: ['#2f9160', '#47a85c', '#23795f', '#e08b45', '#d96a7f'],
    houses: ['#f5d9b5', '#eaa793', '#a9cfd6', '#d9bde6', '#f3c879'],
    roofs: ['#a8434f', '#4c4a86', '#7b4668'],
    towers: ['#3a3272', '#483b80', '#2e2b66'],
    hills: '#6d4590',
    paints: ['#f0564f', '#41b3e8', '#ffcf4a', '#f7efe0', '#59cf9a', '#f58fc0', '#ff913d'],
};

export const PARK_LOOKS: Record<ParkId, ParkLook> = { sandlot: SANDLOT, harbor: SANDLOT, mesa: SANDLOT, neon: SANDLOT, moon: SANDLOT };
