import { expect, test } from 'vitest';
import { fitBetween } from './plate-inset';

const VIEWPORT = { width: 1000, height: 1000 };
const INSET = { camera: null, rect: { x: 0.02, y: 0.3, width: 0.4, height: 0.3 } };
const listTo = (bottom) => ({ x: 10, y: 10, width: 150, height: bottom - 10 });
const mapFrom = (top) => ({ x: 10, y: top, width: 250, height: 990 - top });
const TALLY = { x: 700, y: 10, width: 290, height: 600 };

test.each([
  ['stays where there is room', [listTo(200), mapFrom(700), TALLY], [300, 400, 300]],
  ['moves below a long list of players', [listTo(350), mapFrom(700)], [362, 400, 300]],
  ['shrinks to what the list and the map leave, and keeps its shape', [listTo(388), mapFrom(562)], [400, 200, 150]],
])('the inset %s', (_, panels, pixels) => {
  const { y, width, height } = fitBetween(INSET, panels, VIEWPORT).rect;
  expect([y, width, height].map((share) => Math.round(share * 1000))).toEqual(pixels);
});

test('the inset is left out where it would be too small to read', () => {
  expect(fitBetween(INSET, [listTo(400), mapFrom(480)], VIEWPORT)).toBeNull();
});
