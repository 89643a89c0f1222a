import { Color } from 'three';
import { along, HOME } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { SignKind } from '@shared/parks/blueprint';
import { CHALK } from '../colours';
import { blot, steps } from '../park/site';
import { DROP } from './geysers';
import { type Copy, type Instancer, type Model, PAINTS } from './instancer';
import { SIGN_MODELS, TIMBER } from './sign-models';

const REEL_SECONDS = 1.3;
const GOLDEN_DEG = 137.5;
const SOOT = new Color('#b9b0bc');
const PLUME = { puffs: 7, drops: 26 };

/** Both are built to a radius of 1. */
const DEBRIS: Model = {
  build: (kit) => {
    for (const index of steps(0, 22, 1)) {
      const { x, y } = along(HOME, index * GOLDEN_DEG, 0.65 + (index % 5) * 0.15);
      const colour = at([PAINTS[0], '#bfeaff', TIMBER, CHALK], index % 4);
      kit.add('gem', colour, { at: [x, 0.02, y], size: [0.24, 0.07, 0.12], turn: [0, index, 0.3] });
    }
  },
};
const PUDDLE: Model = {
  build: (kit) => {
    for (const index of steps(0, 5, 1))
      kit.flat('#58bfe8', blot(along(HOME, index * GOLDEN_DEG, 0.7), 0.5 + (index % 3) * 0.14, 15));
  },
  layer: 4.5,
};
const SMOKE: Model = { build: (kit) => kit.add('bead', '#8f8aa0', { at: [0, 0, 0], size: 1 }) };

/** How a sign differs from its rest this long after a hit: it is squashed and reels, and is left leaning and scorched. */
export function reeling(kind: SignKind, scale: number, seconds: number): Pick<Copy, 'scale' | 'lean' | 'tint'> {
  const left = Math.max(0, 1 - seconds / REEL_SECONDS);
  const squash = Math.cos(seconds * 17) * left * left * 0.3;
  const restLean = SIGN_MODELS[kind].topFt > 50 ? 0.13 : 0.2;
  return {
    scale: [scale * (1 + squash / 2), scale * (1 - squash), scale * (1 + squash / 2)],
    lean: [-restLean / 2, restLean + Math.sin(seconds * 11) * left * 0.25],
    tint: SOOT,
  };
}

/** What lies around a sign that was hit, and what pours or rises from it. `clockSeconds` stands still under reduced motion. */
export function addWreckage(
  instancer: Instancer,
  kind: SignKind,
  foot: Copy & { scale: number },
  seconds: number,
  clockSeconds: number,
): void {
  const { topFt, radiusFt } = SIGN_MODELS[kind];
  const [spread, heightFt] = [Math.min(1, 0.2 + seconds * 2), topFt * foot.scale];
  const ground = { ...foot, scale: radiusFt * foot.scale * spread };
  instancer.addInstance(DEBRIS, ground);
  if (kind === 'water-tower') {
    instancer.addInstance(PUDDLE, ground);
    for (const drop of steps(0, PLUME.drops, 1)) {
      const life = ((clockSeconds * 0.8 + drop / PLUME.drops) % 1) * spread;
      const spot = along(foot, 130 + (drop % 3) * 50, (16 + life * 20) * foot.scale);
      instancer.addInstance(DROP, { ...spot, z: heightFt * 0.64 * (1 - life * life), scale: 4 + life * 5 });
    }
    return;
  }
  for (const puff of steps(0, PLUME.puffs, 1)) {
    const life = (clockSeconds * 0.3 + puff / PLUME.puffs) % 1;
    const spot = along(foot, 80 + Math.sin(puff * 5) * 40, life * 14);
    const scale = 0.1 + Math.sin(life * Math.PI) * 9 * spread;
    instancer.addInstance(SMOKE, { ...spot, z: heightFt * 0.45 + life * 30, scale });
  }
}
