import { type Ground, type Palette, SPOT_RULE_IDS, type SpotRuleId } from '../../parks/blueprint';
import type { DifficultyId } from './difficulties';
import type { OnTouch } from './effects';

export { SPOT_RULE_IDS, type SpotRuleId };

/** What a park does to its hot spots. */
export interface SpotRule {
  onTouch?: OnTouch;
  /** One spot of each deal is marked. */
  features?: true;
  /** Each spot's number is shown. */
  numbered?: true;
  /** Spots swing this far to either side, and back again in this many frames. */
  drift?: { feet: number; frames: number };
  /** Scales the range of every relay, and of one that crosses a geyser. */
  range?: number;
  geyserRange?: number;
  /** Scales each difficulty's targets. Tuned with `npm run balance`. */
  targetScale: Record<DifficultyId, number>;
}

export const LONG_RELAY_FT = 140;

/** Names and rules in words are in the message catalogue, under `spotRule.<id>`. */
export const SPOT_RULES: Record<SpotRuleId, SpotRule> = {
  special: {
    features: true,
    onTouch: ({ spot, touchesAfter }) => spot?.featured && touchesAfter === 0 && { times: 3 },
    targetScale: { rookie: 1, pro: 1, legend: 1 },
  },
  barges: { drift: { feet: 60, frames: 2100 }, targetScale: { rookie: 0.7, pro: 0.5, legend: 0.56 } },
  updraft: {
    geyserRange: 1.4,
    onTouch: ({ overGeyser }) => overGeyser && { times: 1.5 },
    targetScale: { rookie: 0.88, pro: 1.18, legend: 1.55 },
  },
  sequence: {
    numbered: true,
    onTouch: ({ spot, spotsBefore }) => (spot?.number ?? 0) > (spotsBefore.at(-1)?.number ?? Infinity) && { times: 2 },
    targetScale: { rookie: 0.93, pro: 1.75, legend: 2.6 },
  },
  longShot: {
    range: 1.4,
    onTouch: ({ atBat, spot, feet }) => !atBat && spot !== undefined && feet >= LONG_RELAY_FT && { times: 1.4 },
    targetScale: { rookie: 0.76, pro: 1.45, legend: 3.2 },
  },
};

const BY_PALETTE: Record<Palette, SpotRuleId> = {
  sandlot: 'special',
  harbor: 'barges',
  mesa: 'updraft',
  neon: 'sequence',
  moon: 'longShot',
};

/** A park that names no rule has that of the built-in park whose look it has. */
export function spotRuleIdOf({ spotRule, palette }: Pick<Ground, 'spotRule' | 'palette'>): SpotRuleId {
  return spotRule ?? BY_PALETTE[palette];
}
