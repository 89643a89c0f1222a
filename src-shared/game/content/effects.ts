import type { SpotKind } from '../../parks/spot-ids';

// Perks, park rules and bosses are all written in these terms.

/** A hot spot that a touch fired. `number` is the one painted on it, from 1. */
export interface FiredSpot {
  kind: SpotKind;
  number: number;
  featured: boolean;
}

/** What is known of one touch when the pitch is tallied. */
export interface TouchFacts {
  atBat: boolean;
  perfect: boolean;
  touchesBefore: number;
  touchesAfter: number;
  /** For the touch at bat: how far the first flight went past the park's mark. */
  pastMarkFt: number;
  gold: boolean;
  /** Scoring pitches in a row before this one. */
  streak: number;
  /** The owner's Perfects since they took the perk, not counting this one. */
  perfectsSince: number;
  hitSign: boolean;
  /** The first flight fell short of the wall. */
  short: boolean;
  /** How far this touch sent the ball. */
  feet: number;
  /** The spot that it came down in, and those that earlier touches of this pitch fired. */
  spot: FiredSpot | undefined;
  spotsBefore: readonly FiredSpot[];
  /** All that the toucher fired in earlier pitches. */
  spotsInRun: number;
  /** How sharply a relay turned the ball, from 0 to 180. */
  bendDeg: number;
  /** It came down nearer to home plate than it was hit. */
  inward: boolean;
  overGeyser: boolean;
  riding: boolean;
}

/** Feet are added to Feet; `add` is added to Mult, and `times` multiplies it. */
export interface Effect {
  feet?: number;
  add?: number;
  times?: number;
}

export type OnTouch = (touch: TouchFacts) => Effect | false | undefined;

/** What a perk can change besides the score. Every copy's figure is added to its owner's. */
export const BOOSTS = [
  'batMph',
  'perfectMs',
  // Shares of the usual.
  'run',
  'flagArea',
  'windows',
  'range',
  'reach',
  'spotRadius',
  /** The range of the relay that follows the owner's Perfect. */
  'nextRange',
  // Counts.
  'touches',
  'freeOuts',
  'goldBalls',
  'spotsDealt',
  /** Parked cars that are dealt as grills. */
  'carsToGrills',
  /** How often each spot that the owner fires pays again. */
  'encores',
  // Distances.
  /** The owner's relay into a spot also fires the nearest other one within this. */
  'splitFt',
  /** The owner's flag pulls the nearest spot this far, once a turn. */
  'towFt',
  // Switches.
  'batFires',
  'ridesAnyBall',
  'insured',
  'freeSaves',
] as const;
export type Boosts = Record<(typeof BOOSTS)[number], number>;
