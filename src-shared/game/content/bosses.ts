import type { SpotKind } from '../../parks/spot-ids';
import type { OnTouch } from './effects';

/** A rule for one inning. It makes some routes worse, and turns no perk off. */
export interface Boss {
  onTouch?: OnTouch;
  /** Scales the range of every relay. */
  range?: number;
  /** Which spots are dark: those that the turn's last pitch fired, or half of them, on one side. */
  darkens?: 'justFired' | 'oneSide';
  /** The kinds of spot that are dark for the whole inning. */
  perchesOn?: readonly SpotKind[];
  /** The crew's first touches must come in batting order. */
  fixedOrder?: true;
  /** Scales the inning's target, so that a crew who heed the boss win about as often against any. */
  targetScale: number;
}

const PENALTY = { times: 0.5 };
export const TOLL_FT = 105;
export const SHARP_BEND_DEG = 60;

/** Names and rules in words are in the message catalogue, under `boss.<id>`. */
const ALL = {
  gull: { darkens: 'justFired', perchesOn: ['popcorn-cart', 'dunk-tank'], targetScale: 0.55 },
  blackout: { darkens: 'oneSide', targetScale: 0.5 },
  umpire: { fixedOrder: true, targetScale: 1.2 },
  headwind: { range: 0.75, targetScale: 0.6 },
  tollbooth: { onTouch: ({ atBat, feet }) => !atBat && feet > TOLL_FT && PENALTY, targetScale: 0.5 },
  trafficCop: { onTouch: ({ bendDeg }) => bendDeg > SHARP_BEND_DEG && PENALTY, targetScale: 0.45 },
  undertow: {
    onTouch: ({ touchesBefore, inward }) => touchesBefore >= 2 && !inward && { times: 0.4 },
    targetScale: 0.6,
  },
  critic: {
    onTouch: ({ spot, spotsBefore }) => spot?.kind === 'grill' && spotsBefore.length > 0 && { times: 0.3 },
    targetScale: 0.85,
  },
} satisfies Record<string, Boss>;

export type BossId = keyof typeof ALL;
export const BOSSES: Record<BossId, Boss> = ALL;
export const BOSS_IDS = Object.keys(BOSSES) as BossId[];
