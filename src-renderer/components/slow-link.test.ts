import { expect, test } from 'vitest';
import { slowLinkOf } from './slow-link';

test.each([
  [[40, 40, 40], []],
  [[40, 700, 40], [2]],
  [[400, 420, 400], [0]],
  [[400], [1]],
])('with guests at %j ms, the seats %j are told that their link is slow', (pings, told) => {
  const seats = [null, ...pings].map((pingMs, id) => ({ id, peer: id, pingMs }));
  expect(seats.filter(({ id }) => slowLinkOf({ host: 0, seats }, id)).map(({ id }) => id)).toEqual(told);
});
