import { describe, expect, test } from 'vitest';
import { classicRun } from '../../tests/support/staged-run';
import { distance, HOME } from '../core/geometry';
import { windowsOf } from './abilities';
import { hitAtBat } from './contact';
import { PARKS } from './content/parks';
import { pastWallFt } from './field';
import { aimLaunch, carryFt, fly } from './flight';
import { gradeOf } from './swing';

const SEA_LEVEL = PARKS.sandlot.air;
const TYPICAL = { exitMph: 103, launchDeg: 28, sprayDeg: 0, hand: 1 };

describe('ball flight', () => {
  test('103 mph at 28° goes 399 ft in 5.3 s, peaks at 88 ft and curves 37 ft', () => {
    const { path, landing } = fly({ ...TYPICAL, headingDeg: 0 }, SEA_LEVEL);
    expect(distance(HOME, landing)).toBeCloseTo(399, -0.5);
    expect(path.length / 60).toBeCloseTo(5.3, 0.7);
    expect(Math.max(...path.map((point) => point.z))).toBeCloseTo(88, -0.3);
    expect(landing.x).toBeCloseTo(37, -0.3);
  });

  test('a mile an hour adds 4.4 ft, 1,000 ft of height 5.8 ft and a 5 mph tailwind 19 ft', () => {
    const gain = (hit, air) => carryFt({ ...TYPICAL, ...hit }, { ...SEA_LEVEL, ...air }) - carryFt(TYPICAL, SEA_LEVEL);
    expect(gain({ exitMph: 104 }, {})).toBeCloseTo(4.4, 0.5);
    expect(gain({}, { densityKgPerM3: 1.151 })).toBeCloseTo(5.8, 0.5);
    expect(gain({}, { windMph: { x: 0, y: 5 } })).toBeCloseTo(19, -0.3);
  });

  test('a ball that meets the wall comes down inside the park', () => {
    const launch = aimLaunch({ ...TYPICAL, exitMph: 102 }, SEA_LEVEL);
    expect(pastWallFt(PARKS.sandlot, fly(launch, SEA_LEVEL).landing)).toBeGreaterThan(0);
    const { cleared, landing } = fly(launch, SEA_LEVEL, PARKS.sandlot);
    expect([cleared, pastWallFt(PARKS.sandlot, landing) < 0]).toEqual([false, true]);
  });
});

describe('the swing', () => {
  const swing = (errorMs, batter = 'rook') => {
    const state = classicRun({ batters: Array(4).fill(batter) });
    return { grade: gradeOf(errorMs, windowsOf(state, 0, 'pitch')), ...hitAtBat(state, errorMs) };
  };

  test.each([
    [25, 'perfect', 110],
    [-25.1, 'great', 108],
    [55, 'great', 102],
    [-90, 'good', 92],
    [130, 'weak', 76],
  ])('%d ms off on Pro is %s, at %d mph', (errorMs, grade, exitMph) => {
    expect([swing(errorMs).grade, Math.round(swing(errorMs).exitMph)]).toEqual([grade, exitMph]);
  });

  test('early lifts and pulls, and late flattens and slices, to each batter’s own side', () => {
    expect(swing(-130)).toMatchObject({ launchDeg: 38, sprayDeg: -15 });
    expect(swing(130)).toMatchObject({ launchDeg: 18, sprayDeg: 15 });
    expect(swing(-130, 'zip').sprayDeg).toBe(15);
  });

  test('a relay’s windows are half as wide again', () => {
    expect(windowsOf(classicRun(), 1, 'relay')).toEqual({ perfect: 37.5, great: 82.5, good: 135, weak: 195 });
  });
});
