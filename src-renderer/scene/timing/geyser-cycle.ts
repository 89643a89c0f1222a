import type { Geyser } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import { geyserAge } from '@shared/game/twists';

/** Long enough to see, and to run out of one. */
const WARNING_FRAMES = 80;
const RISE_FRAMES = 6;
const FALL_FRAMES = 12;

/** How hard a geyser bubbles and how high it spouts, each from 0 to 1. It spouts exactly while it flings. */
export function geyserStrength(geyser: Geyser, moment: number): { warning: number; spout: number } {
  const age = geyserAge(geyser, moment);
  return {
    warning: Math.max(0, 1 - (GEYSER.cycleFrames - age) / WARNING_FRAMES),
    spout: Math.max(0, Math.min(1, (age + 1) / RISE_FRAMES, (GEYSER.eruptFrames - age) / FALL_FRAMES)),
  };
}
