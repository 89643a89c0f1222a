import fc from 'fast-check';
import { BackSide, DoubleSide, FrontSide, PerspectiveCamera, Raycaster, type Side, Vector2, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { clipMatrixOf, sampleGrid, Triangles } from './triangles';

const TRIANGLES = {
  facing: [0, 0, -10, 2, 0, -10, 0, 2, -10],
  turnedAway: [0, 0, -10, 0, 2, -10, 2, 0, -10],
  aside: [20, 0, -10, 22, 0, -10, 20, 2, -10],
  behind: [0, 0, 10, 2, 0, 10, 0, 2, 10],
  underfoot: [0, -1, 10, 5, -1, -10, -5, -1, -10],
  betweenPixels: [0, 0, -10, 0.05, 0, -10, 0, 0.05, -10],
  onOnePixel: [0.09, 0.09, -10, 0.14, 0.09, -10, 0.09, 0.14, -10],
};

function facesKept(positions: number[], camera: PerspectiveCamera, side: Side) {
  const kept = new Uint32Array(positions.length / 3);
  const count = new Triangles(positions).cull(clipMatrixOf(camera), side, kept, 0);
  return [...kept.subarray(0, count)].filter((corner) => corner % 3 === 0).map((corner) => corner / 3);
}

function shown(side: Side) {
  sampleGrid.set(100, 100);
  const kept = facesKept(Object.values(TRIANGLES).flat(), new PerspectiveCamera(90, 1), side);
  return Object.keys(TRIANGLES).filter((_, face) => kept.includes(face));
}

it('keeps the triangles that may cover a pixel, on the side that is drawn', () => {
  expect(shown(FrontSide)).toEqual(['facing', 'underfoot', 'onOnePixel']);
  expect(shown(BackSide)).toEqual(['turnedAway', 'underfoot']);
  expect(shown(DoubleSide)).toEqual(['facing', 'turnedAway', 'underfoot', 'onOnePixel']);
});

it('never drops a triangle that a ray through a pixel meets', () => {
  const camera = new PerspectiveCamera(70, 1, 0.5, 100);
  const rays = Array.from({ length: 64 }, (_, pixel) => {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(pixel % 8, Math.floor(pixel / 8)).addScalar(-3.5).divideScalar(4), camera);
    return caster.ray.recast(1);
  });
  const point = (span: number) => fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -span, max: span })));
  // Neighbours share a corner, and there are enough of them for several batches.
  const fans = fc.array(fc.tuple(point(2000), fc.array(fc.tuple(point(600), point(600)), { minLength: 20 })));
  let met = 0;
  sampleGrid.set(8, 8);
  const holds = fc.property(fans, (list) => {
    const faces = list.flatMap(([hub, spokes]) =>
      spokes.map((ends) =>
        [[0, 0, 0], ...ends].map((end) => new Vector3(...hub).add(new Vector3(...end)).divideScalar(128)),
      ),
    );
    const positions = faces.flat().flatMap((corner) => corner.toArray());
    const kept = facesKept(positions, camera, FrontSide);
    const seen = [...faces.keys()].filter((face) =>
      rays.some((ray) => ray.intersectTriangle(...faces[face], true, new Vector3())),
    );
    met += seen.length;
    expect(kept).toEqual(expect.arrayContaining(seen));
  });
  fc.assert(holds, { numRuns: 60 });
  expect(met).toBeGreaterThan(100);
});
