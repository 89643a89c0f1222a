import { expect, test } from 'vitest';
import { ballInAir, fired, HOP_FT, inLine, WINDING } from '../../tests/support/staged-routes';
import { AT_REST, classicRun, clearField, newRun, relay, swing, tally } from '../../tests/support/staged-run';
import { distance } from '../core/geometry';
import { hashOf } from '../core/hash';
import { PARK_IDS } from './content/parks';
import { aimSpotOf, previewRoute } from './route-preview';

const BUILD = {
  0: ['afterburner'],
  1: ['encore', 'boomerang'],
  2: ['odometer', 'echo'],
  3: ['wreckingCrew', 'closer'],
};

test.each([
  ['a plain route', {}, [0, 1, 2]],
  ['a build, a park rule and a boss', { perks: BUILD, rule: 'sequence', boss: 'trafficCop' }, [0, 1, 2]],
  ['a ride', { perks: BUILD, gold: true }, [0, 1, 2, 3, 4]],
])('Perfect play scores what was previewed for %s', (_, staging, pings) => {
  const state = ballInAir(WINDING, staging);
  state.routes.pings = pings;
  const before = hashOf(state);
  const { legs, points } = previewRoute(state);
  expect(hashOf(state)).toBe(before);
  for (const { place } of legs) relay(state, place, 0, AT_REST);
  expect(legs.map(({ spots }) => spots)).toEqual(pings.map((spot) => [spot]));
  expect([fired(state), tally(clearField(state)).points]).toEqual([legs.map(({ spots }) => spots), points]);
});

test('a leg that is too long has no grade, and stops short of its target', () => {
  const state = ballInAir([...inLine('grill'), { kind: 'grill', x: 250, y: HOP_FT }]);
  state.routes.pings = [0, 1];
  const [first, second] = previewRoute(state).legs;
  expect([first.needs !== null, second.needs, second.spots]).toEqual([true, null, []]);
  expect(distance(second.target, state.routes.spots[1])).toBeLessThan(1);
  expect(distance(second.to, second.target)).toBeGreaterThan(50);
});

test.each(PARK_IDS)('in %s, the preview starts where a Perfect then comes down', (park) => {
  const state = newRun({ park });
  const { start } = previewRoute(state);
  swing(state, 0);
  expect(distance(start, state.pitch.leg.to)).toBeLessThan(6);
});

test('the aim spot does not depend on what was previewed before', () => {
  const aimedAt = (aimDeg, park = 'harbor') => {
    const state = newRun({ park });
    state.pitch.aimDeg = aimDeg;
    return aimSpotOf(state);
  };
  const [, afterNear, , afterOther] = [aimedAt(9.6), aimedAt(10.4), aimedAt(10.4, 'moon'), aimedAt(10.4)];
  expect(afterNear).toEqual(afterOther);
});

test('there is none in Classic, or once the pitch is over', () => {
  const over = ballInAir(WINDING);
  tally(over);
  expect([previewRoute(classicRun()), previewRoute(over)]).toEqual([null, null]);
});
