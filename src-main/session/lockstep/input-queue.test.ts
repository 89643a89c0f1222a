import { expect, test } from 'vitest';
import { InputQueue } from './input-queue';

const framesOf = (...inputs) => inputs.map((input) => ({ inputs: [0, input, null, null], hash: null }));

function queueThatSent(inputs) {
  const queue = new InputQueue();
  queue.ack = 10;
  expect(queue.receive({ ack: 10, first: 11, inputs: inputs.map((input) => [input]) }, 10, 30)).toBe(true);
  return queue;
}

test('a guest is spared its own inputs only where the frames hold just what it sent', () => {
  const queue = queueThatSent([5, 6]);
  expect(queue.sentAll([1], 11, framesOf(5, 6))).toBe(true);
  expect(queue.sentAll([1], 11, framesOf(null, 6)), 'a bot played').toBe(false);
  expect(queue.sentAll([1], 11, framesOf(7, 6)), 'an entrance replaced it').toBe(false);
  expect(queue.sentAll([1], 11, framesOf(5, 6, null)), 'it has not arrived').toBe(false);
});

test('a guest who loads again may have forgotten what it sent, and is told', () => {
  const queue = queueThatSent([5, 6]);
  queue.beginLoad(2);
  expect(queue.sentAll([1], 11, framesOf(5, 6))).toBe(false);
});
