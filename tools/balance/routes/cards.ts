import type { Family } from '@shared/game/content/perk';
import { PERK_IDS, type PerkId, PERKS } from '@shared/game/content/perks';
import { PERK_SET } from '@shared/game/tuning';

/** What each card usually adds, as a natural logarithm: its mean when the adaptive drafter tried it on the tuning seeds. */
export const USUAL_GAIN: Record<PerkId, number> = {
  goldRush: 0.6,
  encore: 0.38,
  glassBat: 0.34,
  echo: 0.34,
  longHaul: 0.32,
  wreckingCrew: 0.3,
  afterburner: 0.29,
  snowball: 0.29,
  boomerang: 0.26,
  switchback: 0.25,
  odometer: 0.24,
  goldDigger: 0.23,
  cookout: 0.23,
  highRoller: 0.22,
  setUpMan: 0.2,
  doubleDip: 0.18,
  hotStreak: 0.17,
  wideLoad: 0.15,
  cannon: 0.15,
  noDoubter: 0.14,
  midas: 0.13,
  splitter: 0.12,
  insurance: 0.12,
  landlord: 0.11,
  cleats: 0.11,
  calledIt: 0.09,
  tapeMeasure: 0.08,
  pineTar: 0.08,
  bullseye: 0.07,
  corkedBat: 0.06,
  metronome: 0.06,
  sweetSpot: 0.06,
  springboard: 0.06,
  bigFlag: 0.06,
  closer: 0.05,
  bunt: 0.05,
  safetyNet: 0.05,
  softHands: 0.04,
  towTruck: 0.03,
  demolition: 0,
};

/** The best cards first, with one family's moved up by what their part in a set is worth. */
function favouring(family: Family | null): PerkId[] {
  const worth = (id: PerkId): number =>
    USUAL_GAIN[id] + (PERKS[id].family === family ? Math.log(PERK_SET.times) / PERK_SET.cards : 0);
  return PERK_IDS.toSorted((a, b) => worth(b) - worth(a));
}

/** Fixed rankings of the cards, best first. */
export const RANKINGS = {
  /** What bots go by, and so what a crew that takes the obvious card does. */
  appeal: PERK_IDS.toSorted((a, b) => PERKS[b].appeal - PERKS[a].appeal),
  usualGain: favouring(null),
  spotsFirst: favouring('spot'),
  powerFirst: favouring('power'),
  relaysFirst: favouring('relay'),
};

/** No card is in two of these. */
export const BUILDS = {
  spots: ['splitter', 'encore', 'wreckingCrew', 'wideLoad', 'cookout', 'snowball', 'landlord', 'doubleDip', 'towTruck'],
  distance: [
    'cannon',
    'longHaul',
    'odometer',
    'afterburner',
    'bullseye',
    'noDoubter',
    'glassBat',
    'pineTar',
    'corkedBat',
  ],
  goldBalls: ['goldRush', 'highRoller', 'midas', 'goldDigger', 'insurance', 'boomerang', 'switchback'],
} satisfies Record<string, PerkId[]>;
