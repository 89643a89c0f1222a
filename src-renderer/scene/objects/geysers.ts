import { along } from '@shared/core/geometry';
import type { Geyser } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { geyserStrength } from '../timing/geyser-cycle';
import type { Copy, Model } from './instancer';

const DROPS = 22;
const SPOUT = { heightFt: 62, leanFt: 30 };
const GOLDEN_DEG = 137.5;
const WATER = '#d2f6ff';

export const DROP: Model = { build: (kit) => kit.add('bead', WATER, { at: [0, 0, 0], size: 1.1 }) };

/** A geyser's water: bubbles as a warning, then a spout that leans the way it throws. */
export function dropsOf(geyser: Geyser, moment: number): Copy[] {
  const { warning, spout } = geyserStrength(geyser, moment);
  return Array.from({ length: warning + spout > 0 ? DROPS : 0 }, (_, drop) => {
    const life = (moment / 34 + drop / DROPS) % 1;
    if (spout > 0) {
      const axis = along(geyser, geyser.bearingDeg, SPOUT.leanFt * life * life * spout);
      const { x, y } = along(axis, drop * GOLDEN_DEG, 2 + life * 7);
      const scale = (9 + life * 10) * Math.min(1, (1 - life) * 6) * (0.5 + spout / 2);
      return { x, y, z: SPOUT.heightFt * life * spout, scale };
    }
    const { x, y } = along(geyser, drop * GOLDEN_DEG, GEYSER.radiusFt * 0.85 * Math.sqrt(((drop * 7) % DROPS) / DROPS));
    return { x, y, z: life * warning * 5, scale: Math.sin(life * Math.PI) * (2.5 + warning * 4.5) };
  });
}
