// Every number that shapes play and is not content. Changing one changes every run's hash.

import { TICKS_PER_SECOND } from './input';

export const FRAMES_PER_SECOND = TICKS_PER_SECOND;
export const MS_PER_FRAME = 1000 / FRAMES_PER_SECOND;

/** The shortest that each takes. `phaseFrames` adds a paused wind-up, and the lines of a tally. */
export const PHASE_FRAMES = { intro: 135, set: 120, windup: 42, tally: 57 } as const;
export const TALLY_LINES = { framesEach: 6, mostFrames: 48 } as const;
export const DRAFT = { frames: 1200, cards: 3, commonCopies: 2, rarity: 2, slots: 7 } as const;
/** Under Routes, each set of this many perks of one family multiplies its owner's touches. */
export const PERK_SET = { cards: 3, times: 1.5 } as const;
/** A drill that does not follow the ball shows this much of its flight. */
export const GLIMPSE_FRAMES = 30;
/** How long a ball that nobody hit stays live: the widest window, the look-back, and time for the news to travel. */
export const LATE_FRAMES = 48;
export const RESUME_COUNTDOWN_FRAMES = 180;

/** The longest that a turn's first Set waits for everyone to be ready. */
export const READY_FRAMES = 480;

export const OUTS_PER_INNING = 3;
export const EXTRA_INNINGS_BALLS = 4;

export const BOSS_INNINGS = { first: 3, every: 2 } as const;
/** Each endless inning's target is this many times the one before. */
export const ENDLESS_GROWTH = 4;
/** Scores stop here, so that they are always whole numbers that a double holds exactly. */
export const MAX_POINTS = { pitch: 1e14, total: 9e15 } as const;

export const MAX_AIM_DEG = 25;
export const PITCH_DISTANCE_FT = 56.5;
export const RELEASE_HEIGHT_FT = 6;
/** Where bat meets ball, at the plate and in the field. */
export const CONTACT_HEIGHT_FT = 3;

export const SWING = {
  launchDeg: 28,
  maxLiftDeg: 10,
  maxPullDeg: 15,
  /** A slower pitch counts as this fast, so that an easy pitch still flies. */
  minPitchMph: 55,
  /** Collision efficiency at the inner and the outer edge of each window. */
  efficiency: { perfect: [0.23, 0.23], great: [0.22, 0.18], good: [0.18, 0.11], weak: [0.11, 0] },
} as const;

export const CREW = {
  runFtPerSecond: 30,
  /** Between pitches the crew run this much faster, so that a far relay does not cost them the next one. */
  hustle: 1.6,
  dashFt: 25,
  dashFrames: 12,
  reachFt: 12,
  nearestFt: 130,
  plazaDepthFt: 380,
} as const;

export const RELAY = {
  frames: 120,
  /** Nobody has to get under the last relay of a Full Circuit, so it is hit harder. */
  lastFrames: 78,
  apexFt: 38,
  feet: { perfect: 100, great: 80, good: 80, weak: 60 },
  windowScale: 1.5,
  /** The ring names its hitter this long before the ball comes down. */
  callFrames: 36,
  /** An aim this close to a friend or a sign locks on to them, which makes eight-way keys enough. */
  assistDeg: 28,
  assistRangeFt: 170,
  /** Under Routes, an aim locks on to what is this far beyond a Perfect's range, and a relay flies at least this far. */
  lockBeyondFt: 40,
  shortestFt: 30,
  /** A relay that falls this short of a friend has still reached them. */
  nearEnoughFt: 22,
  /** However many perks shorten it, a relay keeps this share of its range. */
  leastRange: 0.5,
  /** Someone who may touch the ball again is called only from this near. */
  volunteerFt: 70,
  /** A missed relay pops up this far, for a friend to save. */
  bobbleFt: 50,
} as const;

export const RIDE = {
  /** A ride's range, as a share of a relay's. */
  range: { perfect: 1.1, great: 0.8, good: 0.7, weak: 0.6 },
  /** A rider who is further than this from the ring when the ball is given to them is on the run, and has tighter windows. */
  setFt: 14,
  onTheRunWindows: 0.3,
} as const;

export const SCORE = {
  flagRadiusFt: 25,
  mult: { homer: 1, perfect: 1, relay: 1, flag: 1, sign: 2 },
  times: { circuit: 2, gold: 2, ride: 1.1, save: 0.75, insured: 0.25 },
} as const;

export const SPOT_DEAL = {
  most: 8,
  /** They lie in a band that begins this far past the park's mark, and keeps this far from the wall and the plaza's edge. */
  pastMarkFt: 80,
  depthFt: 190,
  marginFt: 35,
  spreadDeg: 28,
  /** The first is this near to centre field, and to the front of the band. */
  firstSpreadDeg: 16,
  firstDepthFt: 60,
  apartFt: 84,
  farthestApartFt: 160,
  /** From the middle of a sign, a geyser or a prop. */
  clearFt: 50,
} as const;
export const MAX_PINGS = 6;

export const GEYSER = { radiusFt: 18, cycleFrames: 300, eruptFrames: 90, flingFt: 85, flingFrames: 36 } as const;
export const ASSIST_WINDOW_SCALE = 1.5;

/** Keys that keep each use of the seed apart. */
export const STREAMS = {
  pitchers: 1,
  delivery: 2,
  windup: 3,
  wind: 4,
  draft: 5,
  spots: 6,
  spotOrder: 7,
  featured: 8,
  bosses: 9,
  botAim: 101,
  botTiming: 102,
  botLegs: 103,
} as const;
