import { expect, test } from 'vitest';
import { NEWEST_RULES } from '@shared/game/rules';
import { ALL_BOTS, newRun, playedUntil, renderStateOf } from '../scene/staged-play.fixture';
import { sharedView } from './couch-view';

const at = (reached) => playedUntil(newRun(NEWEST_RULES), reached, ALL_BOTS);
const follows = (state, couch) => sharedView({ ...renderStateOf(state, couch[0]), couch }).place;

test('a couch plans from the field, and sees a pitch from the plate only if one of them bats', () => {
  const [planning, pitching] = ['set', 'pitch'].map((phase) => at((state) => state.phase === phase));
  expect([follows(planning, [0, 1]), follows(pitching, [0, 1]), follows(pitching, [2, 3])]).toEqual([1, 0, 2]);
});

test('the view follows whichever of them the ball is coming to', () => {
  const state = at(({ phase, pitch }) => phase === 'flight' && pitch.leg.hitter !== null && pitch.leg.hitter > 1);
  expect(follows(state, [0, 1, 2, 3])).toBe(state.pitch.leg.hitter);
});
