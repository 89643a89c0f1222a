import { BATTERS } from './content/batters';
import { DIFFICULTIES } from './content/difficulties';
import type { Targets } from './content/parks';
import { carryFt, type Hit } from './flight';
import type { Layout } from './layout';
import { hitFrom } from './swing';
import { airWith } from './twists';

const PITCH_MS = 650;
/** In the built-in parks, a Perfect carries this far past the mark. */
const PERFECT_PAST_MARK_FT = 52;

/** What the first batter's swing does to an ordinary pitch, were it this far off. The editor previews it too. */
export function typicalHit(aimDeg: number, errorMs = 0): Hit {
  const { batMph, hand } = BATTERS.rook;
  return hitFrom({ errorMs, windows: DIFFICULTIES.pro.windowsMs, aimDeg, batMph, hand, pitchMs: PITCH_MS });
}

export function estimateTargets(layout: Layout): Targets {
  const markFt = Math.round(carryFt(typicalHit(0), airWith(layout, 0)) - PERFECT_PAST_MARK_FT);
  return { markFt, targetScale: { rookie: 1, pro: 1, legend: 1 } };
}
