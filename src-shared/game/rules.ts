import type { BatterId } from './content/batters';
import type { DifficultyId, Grade } from './content/difficulties';
import type { PerkId } from './content/perks';
import type { PitcherId } from './content/pitchers';
import { RELAY } from './tuning';

/**
 * The content that a run can use. An id's position keys the random numbers of drafts and rotations, and is a batter's
 * value in an `enter` input, so the rules take positions from here and never from the files in `content/`.
 */
export interface Roster {
  perks: readonly PerkId[];
  batters: readonly BatterId[];
  pitchers: readonly PitcherId[];
}

/** What each number of the rules added, from 1. An entry that has been released never changes. */
const ADDED: readonly Partial<Roster>[] = [
  {
    perks: [
      'corkedBat',
      'tapeMeasure',
      'noDoubter',
      'goldRush',
      'pineTar',
      'sweetSpot',
      'metronome',
      'hotStreak',
      'springboard',
      'setUpMan',
      'echo',
      'closer',
      'cleats',
      'bigFlag',
      'calledIt',
      'demolition',
    ],
    batters: ['rook', 'tank', 'zip', 'gran', 'maestro', 'mascot'],
    pitchers: ['coach', 'heater', 'professor', 'hook', 'moth', 'stutter', 'machine'],
  },
  {
    perks: [
      'splitter',
      'encore',
      'doubleDip',
      'wreckingCrew',
      'wideLoad',
      'landlord',
      'towTruck',
      'cookout',
      'snowball',
      'cannon',
      'longHaul',
      'odometer',
      'afterburner',
      'bullseye',
      'bunt',
      'softHands',
      'boomerang',
      'switchback',
      'highRoller',
      'midas',
      'insurance',
      'goldDigger',
      'glassBat',
      'safetyNet',
    ],
  },
];

/** The rules of a new run. This version also plays all earlier ones. */
export const RULES = ADDED.length;

/** The part of a run's terms that names its rules. Rules 1 leave the field out, since it would change their states' hashes. */
export interface RulesTerm {
  rules?: number;
}

export const NEWEST_RULES: RulesTerm = { rules: RULES };

export function rulesOf({ rules = 1 }: RulesTerm): number {
  return rules;
}

export function rosterOf(terms: RulesTerm): Roster {
  const added = ADDED.slice(0, rulesOf(terms));
  return {
    perks: added.flatMap(({ perks = [] }) => perks),
    batters: added.flatMap(({ batters = [] }) => batters),
    pitchers: added.flatMap(({ pitchers = [] }) => pitchers),
  };
}

/** What the host can pick, with the part of a run's terms that names each. */
export const RULESET_TERMS = { routes: NEWEST_RULES, classic: {} } satisfies Record<string, RulesTerm>;
export type RulesetId = keyof typeof RULESET_TERMS;
export const RULESET_IDS = ['routes', 'classic'] as const satisfies RulesetId[];

/** The figures in which the two differ. Everything else that Routes adds hangs on `GameState.routes`, which Classic lacks. */
export interface Ruleset {
  id: RulesetId;
  /** How far a relay flies at most. */
  relayFt: Record<Grade, number>;
  /** Replaces a batter's `relayBonusFt`. Range is worth far more where there are spots to reach. */
  relayBonusFt: Partial<Record<BatterId, number>>;
  pitchesPerTurn: number;
  /** However many outs were made. */
  fewestGoldBalls: number;
  /** Each inning's target, before the park scales it. */
  targets: Record<DifficultyId, readonly number[]>;
}

const CLASSIC: Ruleset = {
  id: 'classic',
  relayFt: RELAY.feet,
  relayBonusFt: {},
  pitchesPerTurn: 3,
  fewestGoldBalls: 0,
  targets: {
    rookie: [85_000, 185_000, 325_000, 530_000, 780_000],
    pro: [150_000, 275_000, 440_000, 665_000, 1_000_000],
    legend: [260_000, 415_000, 685_000, 1_090_000, 1_660_000],
  },
};

const ROUTES: Ruleset = {
  id: 'routes',
  relayFt: { perfect: 120, great: 112, good: 102, weak: 75 },
  relayBonusFt: { tank: 7, gran: -12 },
  pitchesPerTurn: 2,
  fewestGoldBalls: 1,
  targets: {
    rookie: [125_000, 220_000, 480_000, 870_000, 2_050_000],
    pro: [1_000_000, 2_350_000, 5_800_000, 15_500_000, 45_000_000],
    legend: [1_700_000, 6_200_000, 18_000_000, 170_000_000, 500_000_000],
  },
};

export function rulesetOf(terms: RulesTerm): Ruleset {
  return rulesOf(terms) === 1 ? CLASSIC : ROUTES;
}
