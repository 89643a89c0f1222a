import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullestPark } from '../../tests/support/parks';
import { fullRun } from '../../tools/balance/classic-measure';
import { playRun } from '../../tools/balance/play';
import { hashOf } from '../core/hash';
import { packPark } from '../parks/packed';
import { SKILLS } from './bots';
import { BLUEPRINTS, PARK_IDS, PARKS } from './content/parks';
import { createRun } from './innings';
import { parkFrom } from './park';
import { restoreSnapshot, snapshotOf } from './snapshot';

const { sandlot } = BLUEPRINTS;
const targetIn = (changes) => createRun(fullRun(packPark({ ...sandlot, ...changes }), 'pro', 1)).inning.target;

test.each(PARK_IDS)('a handmade copy of %s gets about the targets that were tuned for it', (id) => {
  const [copy, tuned] = [parkFrom(BLUEPRINTS[id]), PARKS[id]];
  for (const [difficulty, scale] of Object.entries(tuned.targetScale)) {
    expect(Math.abs(copy.targetScale[difficulty] / scale - 1), difficulty).toBeLessThan(0.1);
  }
  expect(Math.abs(copy.markFt / tuned.markFt - 1)).toBeLessThan(0.06);
});

test('targets rise with what makes scoring easier, and ignore what is only for show', () => {
  const usual = createRun(fullRun('sandlot', 'pro', 1)).inning.target;
  expect(targetIn({ palette: 'moon', name: 'Mine' })).toBe(usual);
  expect(targetIn({ air: { ...sandlot.air, windMph: { x: 0, y: 10 } } })).toBeGreaterThan(usual);
  expect(targetIn({ objects: [] })).toBeLessThan(usual);
  // Scripted teams score about three quarters as much where every ball needs a rescue.
  expect(targetIn({ wall: { heightFt: 10, distancesFt: [470, 500, 470] } }) / usual).toBeCloseTo(0.77, 1);
  expect(targetIn({ wall: { heightFt: 10, distancesFt: [900, 900, 900] } })).toBe(0.1 * usual);
});

test('an inning ends in any park that the limits allow, and its states survive a snapshot', () => {
  const extreme = (low, high) => fc.constantFrom(low, high);
  const air = fc.record({
    densityKgPerM3: extreme(0.3, 2),
    gravity: extreme(0.3, 2.5),
    windMph: fc.record({ x: extreme(-40, 40), y: extreme(-40, 40) }),
  });
  const wall = fc.record({
    heightFt: extreme(2, 100),
    distancesFt: fc.array(extreme(180, 900), { minLength: 3, maxLength: 5 }),
  });
  const ground = fc.record({ air, wall, gustsMph: fc.constantFrom([-40, -40], [40, 40], [-40, 40]) });
  const plays = fc.property(ground, (changes) => {
    const park = packPark({ ...fullestPark(), objects: fullestPark().objects.slice(0, 20), ...changes });
    const end = playRun({ ...fullRun(park, 'rookie', 1), innings: 1 }, SKILLS.expert, (state) => {
      if (state.frame % 900 === 0) expect(hashOf(restoreSnapshot(snapshotOf(state)))).toBe(hashOf(state));
    });
    expect([end.result !== null, end.inning.target > 0]).toEqual([true, true]);
  });
  fc.assert(plays, { numRuns: 16 });
});
