import { describe, expect, it } from 'vitest';
import { createRun } from '../game/innings';
import { NEWEST_RULES } from '../game/rules';
import { cloneState } from '../game/state';
import { step } from '../game/step';
import { BestBallTracker } from './best-ball';
import { Recording } from './recording';

const BOTS = [null, null, null, null];

function playRun(rules: object) {
  const batters = ['rook', 'tank', 'zip', 'rook'];
  const state = createRun({
    park: 'sandlot',
    difficulty: 'rookie',
    innings: 1,
    seed: 5,
    batters,
    perks: [],
    drill: null,
    ...rules,
  });
  const [tracker, recording] = [new BestBallTracker(), new Recording(state)];
  while (!state.result) {
    step(state, BOTS);
    tracker.stepped(state, BOTS);
    recording.add(BOTS);
  }
  return { state, tracker, recording };
}

describe.each([
  ['Routes', NEWEST_RULES],
  ['Classic', {}],
])('the best ball under %s', (_, rules) => {
  it('steps from its wind-up to the run’s best tally, and stops short of any result', () => {
    const { state, tracker } = playRun(rules);
    const replayed = cloneState(tracker.best.from);
    expect(replayed.phase).toBe('windup');
    for (const inputs of tracker.best.inputs) step(replayed, inputs);
    expect(state.bestPitch).toBeGreaterThan(0);
    expect(replayed).toMatchObject({ phase: 'tally', result: null, pitch: { tally: { points: state.bestPitch } } });
  });

  it('is found again in a saved run', () => {
    const { tracker, recording } = playRun(rules);
    expect(new BestBallTracker(recording.takeStretches()).best).toEqual(tracker.best);
  });
});
