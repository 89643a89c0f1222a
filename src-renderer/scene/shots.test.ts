import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { applyShot, edgeMarkFor, FIELD_OF_VIEW_DEG, frame, groundUnder } from './shots';

const POINTS = [new Vector3(-250, 0, -300), new Vector3(120, 0, -680), new Vector3(0, 95, -220)];

function framing(aspect: number) {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, aspect, 4, 6000);
  applyShot(camera, frame(POINTS, 36, aspect));
  return camera;
}

describe('a framed shot', () => {
  it.each([1, 1.6, 2.4])('holds every point, with little to spare, at an aspect of %s', (aspect) => {
    const seen = POINTS.map((point) => point.clone().project(framing(aspect)));
    const outermost = Math.max(...seen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
    expect(outermost).toBeGreaterThan(0.6);
    expect(outermost).toBeLessThan(0.7);
  });

  it('finds the ground under the pointer', () => {
    const [camera, spot] = [framing(1.6), new Vector3(40, 0, -420)];
    const { x, y } = spot.clone().project(camera);
    expect(groundUnder(camera, x, y)?.distanceTo(spot)).toBeCloseTo(0);
  });

  it('points at a ball only when it is outside, even behind the camera', () => {
    const camera = framing(1.6);
    expect(edgeMarkFor(camera, new Vector3(0, 20, -400))).toBeNull();
    expect(edgeMarkFor(camera, new Vector3(3000, 0, -400))).toMatchObject({ x: 1 });
    expect(edgeMarkFor(camera, new Vector3(0, 0, 2000))).toMatchObject({ y: -1 });
  });
});
