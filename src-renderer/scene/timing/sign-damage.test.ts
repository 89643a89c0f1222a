import { expect, it } from 'vitest';
import { newRun, renderStateOf } from '../staged-play.fixture';
import { SignDamage } from './sign-damage';

function moment(inning: number, serial: number, sign?: number | null) {
  const state = newRun();
  state.inning.number = inning;
  Object.assign(state.pitch, { serial, tally: sign === undefined ? null : { sign } });
  return renderStateOf(state, 0);
}

it('keeps a sign damaged from its hit to the end of the inning', () => {
  const damage = new SignDamage();
  const after = (...args: Parameters<typeof moment>) => [...damage.follow(moment(...args), 1)];
  expect(after(1, 1, null)).toEqual([]);
  expect(after(1, 2, 0)).toEqual([[0, 0]]);
  expect(after(1, 2, 0)).toEqual([[0, 1]]);
  expect(after(1, 3)).toEqual([[0, 2]]);
  expect(after(2, 4)).toEqual([]);
});

it('mends a sign when a replay is wound back to before its hit', () => {
  const damage = new SignDamage();
  expect(damage.follow(moment(1, 2, 3), 1).has(3)).toBe(true);
  expect(damage.follow(moment(1, 2), 1).has(3)).toBe(false);
});
