import type { Palette } from '@shared/parks/blueprint';

/** A park's palette. Its shape comes from the rules' own data. */
export interface ParkLook {
  /** From the horizon up: degrees of elevation, and the colour there. */
  sky: readonly (readonly [number, string])[];
  /** The moon, the sun or the Earth. Its patches are a colour, then across, up, width and height in its own radii. */
  orb: {
    bearingDeg: number;
    elevationDeg: number;
    radiusDeg: number;
    face: string;
    halo: string;
    patches: readonly (readonly [string, number, number, number, number?])[];
  };
  clouds: string | null;
  stars: { count: number; aboveDeg: number } | null;
  /** The crew ride rafts where the plaza is water. */
  tidal?: true;
  /** The key light, the light on faces that it misses, what distance fades to, and the luminance above which things bloom. */
  light: { key: string; shade: string; haze: string; lamps: string; bloomAbove: number };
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
  /** Each park's scenery makes its own use of these: plants, buildings, their tops, the far skyline and the horizon. */
  leaves: readonly string[];
  houses: readonly string[];
  roofs: readonly string[];
  towers: readonly string[];
  hills: string;
  /** For cars, awnings, pennants and shirts. */
  paints: readonly string[];
}

function craters(colour: string): ParkLook['orb']['patches'] {
  return [
    [colour, -0.38, 0.34, 0.5],
    [colour, 0.36, -0.22, 0.62],
    [colour, 0.3, 0.56, 0.26],
    [colour, -0.42, -0.42, 0.3],
    [colour, -0.02, -0.72, 0.2],
    [colour, 0.72, 0.26, 0.17],
  ];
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
  orb: {
    bearingDeg: 12,
    elevationDeg: 9.5,
    radiusDeg: 6.6,
    face: '#fff3cf',
    halo: '#fff3cf',
    patches: craters('#f3d9ad'),
  },
  stars: { count: 260, aboveDeg: 15 },
  clouds: '#ffab96',
  light: { key: '#fff0d6', shade: '#8d84c4', haze: '#b2608f', lamps: '#ffdf9b', bloomAbove: 0.85 },
  grass: ['#55b356', '#449f50'],
  dirt: ['#dc935a', '#c97b4c'],
  lawn: ['#4a9a68', '#428f64'],
  paving: ['#b89a9a', '#ab8e94'],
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

const HARBOR: ParkLook = {
  sky: [
    [0, '#fff0c4'],
    [2.5, '#ffd9b8'],
    [6, '#a9e2e0'],
    [11, '#5dbde0'],
    [19, '#3389cf'],
    [40, '#2559ad'],
    [90, '#1b3a85'],
  ],
  orb: { bearingDeg: 3, elevationDeg: 4.6, radiusDeg: 3.2, face: '#fffbe6', halo: '#ffe9a8', patches: [] },
  clouds: '#ffffff',
  stars: null,
  tidal: true,
  light: { key: '#fffaf0', shade: '#8fa6d4', haze: '#a9d9e0', lamps: '#fff0b8', bloomAbove: 1.1 },
  grass: ['#4fba72', '#3fa868'],
  dirt: ['#e6b77e', '#d19c68'],
  lawn: ['#c4935f', '#b58353'],
  paving: ['#b9b4ae', '#aea9a8'],
  outskirts: '#1f86ad',
  asphalt: '#34466b',
  wall: ['#d9483f', '#c23b38'],
  trim: '#fff6e5',
  steel: '#54709c',
  seats: ['#24508f', '#f4ecdc', '#2fa6b8'],
  leaves: ['#4fb0cc', '#2b95ba', '#c8f0f0'],
  houses: ['#b8564a', '#e8dcc4', '#5c8fa8', '#e0a94e'],
  roofs: ['#3b4a70', '#7a3f45'],
  towers: ['#f2762e', '#ffc53d'],
  hills: '#3f8f8a',
  paints: ['#f0564f', '#2f7fd6', '#ffc53d', '#f7efe0', '#2fbf9a', '#ff913d'],
};

const MESA: ParkLook = {
  sky: [
    [0, '#ffe98f'],
    [3, '#ffc75e'],
    [7, '#ff9a4d'],
    [12, '#ee7460'],
    [18, '#a8688c'],
    [28, '#3f6f9c'],
    [90, '#1d3866'],
  ],
  orb: {
    bearingDeg: -7,
    elevationDeg: 5.5,
    radiusDeg: 7.5,
    face: '#fff4b8',
    halo: '#ffd36e',
    patches: [['#fffbdc', 0, 0, 1.6]],
  },
  clouds: '#ffe0b0',
  stars: null,
  light: { key: '#fff0d2', shade: '#a5749c', haze: '#e8865f', lamps: '#ffe2a0', bloomAbove: 0.95 },
  grass: ['#93b347', '#80a340'],
  dirt: ['#d9703f', '#bf5934'],
  lawn: ['#e3a565', '#dc9b5d'],
  paving: ['#c9794a', '#efc084'],
  outskirts: '#d98e54',
  asphalt: '#7a3f36',
  wall: ['#1f9a9a', '#188488'],
  trim: '#ffe2a0',
  steel: '#7d5148',
  seats: ['#c2452f', '#f4dfb8', '#1f9a9a'],
  leaves: ['#3f9a5c', '#5cad5a', '#8f9a4a'],
  houses: ['#f0c48f', '#e0a070', '#f5dcb4'],
  roofs: ['#7a3f36'],
  towers: ['#c9502f', '#e0743f', '#b03f2f', '#eb9a5c'],
  hills: '#a34a52',
  paints: ['#e8483f', '#22b8b8', '#ffcf4a', '#f7efe0', '#f58fc0', '#ff913d'],
};

const NEON: ParkLook = {
  sky: [
    [0, '#ff4fa3'],
    [4, '#b52fa8'],
    [9, '#5a1f96'],
    [15, '#26146b'],
    [26, '#100c3d'],
    [90, '#070620'],
  ],
  orb: {
    bearingDeg: -13,
    elevationDeg: 13,
    radiusDeg: 3,
    face: '#d8f6ff',
    halo: '#59c8ff',
    patches: craters('#aedcf5'),
  },
  clouds: null,
  stars: { count: 220, aboveDeg: 11 },
  light: { key: '#dfe2ff', shade: '#8a6cd0', haze: '#6a2396', lamps: '#a8f0ff', bloomAbove: 0.48 },
  grass: ['#1a8f8f', '#147a85'],
  dirt: ['#7d5cb8', '#65479e'],
  lawn: ['#353070', '#2b3a73'],
  paving: ['#453478', '#2c2a60'],
  outskirts: '#120f33',
  asphalt: '#181440',
  wall: ['#2c2170', '#241a5e'],
  trim: '#ff5fc0',
  steel: '#5a55a0',
  seats: ['#c22f96', '#3a3190', '#1fa6c9'],
  leaves: ['#1fa68f', '#2fc9a0'],
  houses: ['#7a78b8', '#63619e'],
  roofs: ['#ffd98a', '#8ae8ff', '#ff9ad8'],
  towers: ['#221a5c', '#2e2070', '#1a1a52'],
  hills: '#3a1a78',
  paints: ['#ff3fa8', '#19c8f0', '#ffe45c', '#a875ff', '#4df0a8'],
};

const [LAND, CLOUD] = ['#5cc46e', '#f4fbff'];

const MOON: ParkLook = {
  sky: [
    [0, '#23306e'],
    [4, '#121845'],
    [11, '#090b26'],
    [90, '#04040f'],
  ],
  orb: {
    bearingDeg: 11,
    elevationDeg: 7.9,
    radiusDeg: 4.7,
    face: '#2f7fe8',
    halo: '#4f9fff',
    patches: [
      [LAND, -0.42, 0.38, 0.7, 0.5],
      [LAND, -0.3, 0.08, 0.26, 0.5],
      [LAND, -0.12, -0.32, 0.5, 0.72],
      [LAND, 0.6, 0.26, 0.56, 0.64],
      ['#dcc77a', 0.66, 0.04, 0.42, 0.34],
      [CLOUD, 0, 0.88, 0.72, 0.2],
      [CLOUD, 0.16, 0.52, 0.66, 0.11],
      [CLOUD, 0.02, 0.44, 0.5, 0.1],
      [CLOUD, -0.58, -0.16, 0.6, 0.12],
      [CLOUD, 0.38, -0.46, 0.72, 0.13],
      [CLOUD, 0.22, -0.55, 0.56, 0.1],
      [CLOUD, 0, -0.91, 0.56, 0.15],
    ],
  },
  clouds: null,
  stars: { count: 900, aboveDeg: 3 },
  light: { key: '#ffffff', shade: '#6f76b0', haze: '#4a5290', lamps: '#c8f4ff', bloomAbove: 0.95 },
  grass: ['#3fae9a', '#339a90'],
  dirt: ['#b8b6cc', '#9c9ab8'],
  lawn: ['#9496b0', '#8e90ab'],
  paving: ['#6b6d90', '#b9bbd0'],
  outskirts: '#8688a5',
  asphalt: '#3a3c66',
  wall: ['#f0742f', '#dc6228'],
  trim: '#f4f6ff',
  steel: '#7d84b5',
  seats: ['#f0742f', '#e6e9f7', '#3f62c9'],
  leaves: ['#4fd68a'],
  houses: ['#eef0fa', '#d5d9ee'],
  roofs: ['#2f55c8'],
  towers: ['#8fb0e8'],
  hills: '#a9abc7',
  paints: ['#ff6a3d', '#41b3e8', '#ffcf4a', '#f4f6ff', '#59cf9a'],
};

export const PARK_LOOKS: Record<Palette, ParkLook> = {
  sandlot: SANDLOT,
  harbor: HARBOR,
  mesa: MESA,
  neon: NEON,
  moon: MOON,
};
