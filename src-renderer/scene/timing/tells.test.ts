import { describe, expect, it } from 'vitest';
import { PARKS } from '@shared/game/content/parks';
import { phaseFrames } from '@shared/game/phases';
import { windupPauseFrames } from '@shared/game/pitching';
import { GEYSER } from '@shared/game/tuning';
import { eruptionUnder } from '@shared/game/twists';
import { WINDUP } from '../figures/windups';
import { newRun, renderStateOf, playedFor, playedUntil } from '../staged-play.fixture';
import { cuesBetween } from './cues';
import { geyserStrength } from './geyser-cycle';
import { windupShare } from './windup-pace';

describe('a wind-up', () => {
  const stuttering = () => {
    const state = newRun();
    state.pitch.delivery = 'stutter';
    return state;
  };

  it('holds at its top for the whole of a pause, and still ends on the release', () => {
    const state = playedUntil(stuttering(), ({ phase }) => phase === 'windup');
    const shares = Array.from({ length: phaseFrames(state, 'windup') + 1 }, (_, frames) =>
      windupShare(state, state.frame + frames),
    );
    expect(shares.filter((share) => Math.abs(share - WINDUP.top) < 1e-9)).toHaveLength(windupPauseFrames(state));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  it('sounds its tell as it begins', () => {
    const before = playedUntil(
      stuttering(),
      (state) => state.phase === 'set' && state.frame - state.phaseFrame === phaseFrames(state, 'set') - 1,
    );
    expect(cuesBetween(renderStateOf(before, 0), renderStateOf(playedFor(before, 1), 0))).toContainEqual({
      kind: 'windup',
      delivery: 'stutter',
    });
  });
});

describe('a geyser', () => {
  it.each(PARKS.mesa.geysers ?? [])(
    'at $x, $y spouts exactly while it flings, and bubbles a second before',
    (geyser) => {
      const flings = (frame: number) => eruptionUnder(PARKS.mesa, geyser, frame) !== undefined;
      for (let frame = 0; frame < GEYSER.cycleFrames; frame++) {
        const { spout, warning } = geyserStrength(geyser, frame);
        expect(spout > 0).toBe(flings(frame));
        if (!flings(frame) && flings(frame + 60)) expect(warning).toBeGreaterThan(0);
      }
    },
  );
});
