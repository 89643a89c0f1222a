import type { ParkId } from '@shared/game/content/parks';
import { createRun } from '@shared/game/innings';
import { NEWEST_RULES } from '@shared/game/rules';
import { step } from '@shared/game/step';
import { pingingExperts } from '../../tests/support/fullest-build';
import type { Clip } from './probe-api';

/** The second place sees the park both from the plate and from the field. */
const PLACE = 1;
export const FULL_RUN = { difficulty: 'rookie', innings: 5, seed: 3 } as const;

/** Part of one Full run by four scripted players who ping their routes, which is the same run each time. It stops short of the results. */
export function clipOf(park: ParkId, firstFrame: number, lastFrame: number, framesApart: number): Clip {
  const state = createRun({
    ...FULL_RUN,
    ...NEWEST_RULES,
    park,
    batters: ['rook', 'tank', 'zip', 'mascot'],
    perks: [],
    drill: null,
  });
  const states: string[] = [];
  while (!state.result && state.frame <= lastFrame) {
    if (state.frame === firstFrame + states.length * framesApart) states.push(JSON.stringify(state));
    step(state, pingingExperts(state));
  }
  return { states, firstFrame, framesApart, place: PLACE };
}

export function thinned(clip: Clip, oneIn: number): Clip {
  const states = clip.states.filter((_, index) => index % oneIn === 0);
  return { ...clip, states, framesApart: clip.framesApart * oneIn };
}
