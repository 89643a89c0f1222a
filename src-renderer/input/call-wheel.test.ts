import { expect, test } from 'vitest';
import { CallWheel } from './call-wheel';

const push = (x: number, y: number) => ({ direction: { x, y }, pointer: null });
const pointAt = (x: number, y: number) => ({ ...push(0, 0), pointer: { at: { x, y }, movedAtMs: 0, running: false } });

function turned(first, ...later) {
  const wheel = new CallWheel(first);
  for (const held of later) wheel.steer(held);
  return wheel;
}

test('a tap says “mine”, and does not stop a player who is running', () => {
  expect(turned(push(1, 0), push(1, 0.2))).toMatchObject({ call: 'mine', letsRun: true });
});

test('the last push stands when the stick is let go first', () => {
  expect(turned(push(0, 0), push(0, 1), push(-1, 0.3), push(0, 0))).toMatchObject({ call: 'bankIt', letsRun: false });
});

test('the way that a player was running can be chosen by pushing again', () => {
  expect(turned(push(0, 1), push(0, 0), push(0, 1)).call).toBe('goDeep');
});

test('a mouse chooses by where it has moved to since the press', () => {
  expect(turned(pointAt(0.5, 0.5), pointAt(0.51, 0.5)).call).toBe('mine');
  expect(turned(pointAt(0.5, 0.5), pointAt(0.5, 0.3)).call).toBe('comeIn');
});
