import { expect, test } from 'vitest';
import { Feed } from './feed';

const framesOf = (...inputs) => inputs.map((input) => ({ inputs: [0, input, null, null], hash: null }));

function feedThatSent(inputs) {
  const feed = new Feed();
  feed.ack = 10;
  expect(feed.take({ ack: 10, first: 11, inputs }, 10)).toBe(true);
  return feed;
}

test('a guest is spared its own inputs only where the frames hold just what it sent', () => {
  const feed = feedThatSent([5, 6]);
  expect(feed.sentAll(1, 11, framesOf(5, 6))).toBe(true);
  expect(feed.sentAll(1, 11, framesOf(null, 6)), 'a bot played').toBe(false);
  expect(feed.sentAll(1, 11, framesOf(7, 6)), 'an entrance replaced it').toBe(false);
  expect(feed.sentAll(1, 11, framesOf(5, 6, null)), 'it has not arrived').toBe(false);
});

test('a guest who loads again may have forgotten what it sent, and is told', () => {
  const feed = feedThatSent([5, 6]);
  feed.beginLoad(2);
  expect(feed.sentAll(1, 11, framesOf(5, 6))).toBe(false);
});
