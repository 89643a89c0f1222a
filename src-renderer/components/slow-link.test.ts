import { expect, test } from 'vitest';
import { slowLinkOf, successorOf } from './slow-link';

const tableOf = (pings) => ({ host: 0, seats: [null, ...pings].map((pingMs, id) => ({ id, peer: id, pingMs })) });

test.each([
  [[40, 40, 40], []],
  [[40, 700, 40], [2]],
  [[400, 420, 400], [0]],
  [[400], [1]],
])('with guests at %j ms, the seats %j are told that their link is slow', (pings, told) => {
  const table = tableOf(pings);
  expect(table.seats.filter(({ id }) => slowLinkOf(table, id)).map(({ id }) => id)).toEqual(told);
});

test('a note stays while the ping wavers, and goes once it has dropped', () => {
  let shown = null;
  const notes = [290, 305, 290, 260, 200, 290].map((ping) => (shown = slowLinkOf(tableOf([ping, 400]), 0, shown)));
  expect(notes).toEqual([null, 'host', 'host', 'host', null, null]);
});

test('the offer stays with one guest until another is clearly nearer', () => {
  let offered;
  const offers = [445, 455, 500, 600, 440].map((ping) => (offered = successorOf(tableOf([ping, 448]), offered).id));
  expect(offers).toEqual([1, 1, 1, 2, 2]);
});
