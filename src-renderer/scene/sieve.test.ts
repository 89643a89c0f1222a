import { BackSide, DoubleSide, FrontSide, Matrix4, PerspectiveCamera, type Side } from 'three';
import { expect, it } from 'vitest';
import { sampleGrid, sift, toSamples } from './sieve';

const TRIANGLES = {
  facing: [0, 0, -10, 2, 0, -10, 0, 2, -10],
  turnedAway: [0, 0, -10, 0, 2, -10, 2, 0, -10],
  aside: [20, 0, -10, 22, 0, -10, 20, 2, -10],
  behind: [0, 0, 10, 2, 0, 10, 0, 2, 10],
  underfoot: [0, -1, 10, 5, -1, -10, -5, -1, -10],
  betweenPixels: [0, 0, -10, 0.05, 0, -10, 0, 0.05, -10],
  besideOnePixel: [0, 0, -10, 0.15, 0, -10, 0, 0.15, -10],
  onOnePixel: [0.09, 0.09, -10, 0.14, 0.09, -10, 0.09, 0.14, -10],
};

function shown(side: Side) {
  const positions = Object.values(TRIANGLES).flat();
  const kept: number[] = [];
  sampleGrid.set(100, 100);
  sift(positions, toSamples(new PerspectiveCamera(90, 1), new Matrix4()), side, (corner) => kept.push(corner));
  return Object.keys(TRIANGLES).filter((_, face) => kept.includes(face * 3));
}

it('keeps the triangles that may cover a pixel, on the side that is drawn', () => {
  expect(shown(FrontSide)).toEqual(['facing', 'underfoot', 'onOnePixel']);
  expect(shown(BackSide)).toEqual(['turnedAway', 'underfoot']);
  expect(shown(DoubleSide)).toEqual(['facing', 'turnedAway', 'underfoot', 'onOnePixel']);
});
