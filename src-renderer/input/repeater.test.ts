import { expect, it } from 'vitest';
import { Repeater } from './repeater';

const DOWN = { x: 0.2, y: -0.9 };

it('steps at once, waits, and then repeats quickly', () => {
  const repeater = new Repeater();
  const steps = [0, 200, 400, 450, 520].map((nowMs) => repeater.step(DOWN, nowMs));
  expect(steps).toEqual(['down', null, 'down', null, 'down']);
});

it('does not chatter at the threshold', () => {
  const repeater = new Repeater();
  const steps = [0.45, 0.55, 0.45, 0.55, 0, 0.55].map((x, nowMs) => repeater.step({ x, y: 0 }, nowMs));
  expect(steps).toEqual([null, 'right', null, null, null, 'right']);
});

it('ignores a stick held from play until it is let go', () => {
  const repeater = new Repeater();
  repeater.ignoreHeld();
  const steps = [DOWN, DOWN, { x: 0, y: 0 }, DOWN].map((stick, second) => repeater.step(stick, second * 1000));
  expect(steps).toEqual([null, null, null, 'down']);
});
