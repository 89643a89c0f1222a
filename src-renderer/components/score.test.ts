import { expect, test } from 'vitest';
import { MAX_POINTS } from '@shared/game/tuning';
import { formatScore } from './score';

test('a score is whole while it fits, and then short and never rounded up', () => {
  const scores = [0, 9_999_999, 10_000_000, 29_999_999, 123_456_789_012, MAX_POINTS.total];
  expect(scores.map((score) => formatScore(score))).toEqual(['0', '9,999,999', '10M', '29.99M', '123.4B', '9000T']);
  expect(formatScore(123_456, 100_000)).toBe('123.4K');
});
