import type { BatterId } from './content/batters';
import type { PerkId } from './content/perks';
import type { PitcherId } from './content/pitchers';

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
];

/** The rules of a new run. This version also plays all earlier ones. */
export const RULES = ADDED.length;

/** The part of a run's terms that names its rules. Rules 1 leave the field out, since it would change their states' hashes. */
export interface RulesTerm {
  rules?: number;
}

export const NEWEST_RULES: RulesTerm = RULES === 1 ? {} : { rules: RULES };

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
