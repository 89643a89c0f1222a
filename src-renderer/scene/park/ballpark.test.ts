import { BatchedMesh, Matrix4, Mesh, type Object3D, PerspectiveCamera, Vector3 } from 'three';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { along, HOME, lerp } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { seededRandom } from '@shared/core/random';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { FOUL_LINE_DEG, plazaEdgeFt } from '@shared/game/field';
import { type Layout, layoutOf } from '@shared/game/layout';
import { signsAt } from '@shared/game/twists';
import {
  type Blueprint,
  blueprintSchema,
  OBJECT_KINDS,
  type Palette,
  PALETTES,
  SPOT_KINDS,
} from '@shared/parks/blueprint';
import { Overview } from '../editor/overview';
import { objectsOf, ParkObjects, settle } from '../objects/objects';
import { FIELD_OF_VIEW_DEG, groundUnder } from '../shots';
import { toScene } from '../space';
import { windIn } from '../timing/wind';
import { Ballpark } from './ballpark';
import { steps } from './site';

const CONDITIONS = { moment: 200, serial: 1, gustMph: 0, seconds: 0, editing: false };

function wildPark(palette: Palette, seed: number, count: number): Layout {
  const random = seededRandom(seed);
  const between = (low: number, high: number): number => lerp(low, high, random());
  const distancesFt = Array.from({ length: Math.round(between(3, 19)) }, () => between(180, 900));
  const objects = Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    kind: OBJECT_KINDS[index] ?? at(OBJECT_KINDS, index % (OBJECT_KINDS.length - SPOT_KINDS.length)),
    ...along(HOME, between(-45, 45), between(200, 1000)),
    turnDeg: between(-360, 360),
    radiusFt: between(2, 80),
    sway: random() < 0.5 ? { feet: between(0, 300), frames: 120 + index } : undefined,
  }));
  const wall = { heightFt: between(2, 100), distancesFt };
  return layoutOf(blueprintSchema.parse({ ...BLUEPRINTS[palette], wall, objects }));
}

function cameraOver(park: Layout, aspect = 1.6): PerspectiveCamera {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, aspect, 4, 6000);
  new Overview(camera).update(park, null, 0, true);
  return camera;
}

function meshesOf(root: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  root.traverseVisible((object) => object instanceof Mesh && meshes.push(object as Mesh));
  return meshes;
}

function copiesIn(root: Object3D): Vector3[] {
  return meshesOf(root)
    .filter((mesh) => mesh instanceof BatchedMesh)
    .flatMap((batch) =>
      steps(0, batch.instanceCount, 1)
        .filter((id) => batch.getVisibleAt(id))
        .map((id) => new Vector3().setFromMatrixPosition(batch.getMatrixAt(id, new Matrix4()))),
    );
}

/** Counts the corners of scenery that stand near a spot, above the ground and below the sky. */
function cornersNear({ root }: Ballpark, x: number, y: number): number {
  let count = 0;
  for (const { geometry } of meshesOf(root)) {
    const corners = geometry.getAttribute('position');
    for (let index = 0; index < corners.count; index++)
      if (Math.abs(corners.getY(index) - 50) < 49 && Math.hypot(corners.getX(index) - x, corners.getZ(index) + y) < 75)
        count++;
  }
  return count;
}

// Textures stay blank: only geometry is looked at.
beforeAll(() => {
  vi.stubGlobal('document', {
    createElement: () => ({ getContext: () => null }),
    fonts: { load: () => Promise.resolve() },
  });
});
afterAll(() => vi.unstubAllGlobals());

describe('a handmade park', () => {
  it.each(PALETTES)('is built in the %s palette from any wall and objects, in few meshes', (palette) => {
    const park = wildPark(palette, PALETTES.indexOf(palette), 200);
    const ballpark = new Ballpark({ ...park, signs: [], props: [], geysers: [] });
    expect(ballpark.adopt(park)).toBe(true);
    ballpark.update(cameraOver(park), CONDITIONS, 0);
    const meshes = meshesOf(ballpark.root);
    expect(meshes.length).toBeLessThan(36);
    for (const { geometry } of meshes)
      expect(geometry.getAttribute('position').array.every(Number.isFinite)).toBe(true);
  });

  it('clears scenery from under an object and puts it back, and is built again only for a wall or a palette', () => {
    const parkWith = (changes: Partial<Blueprint>): Layout => layoutOf({ ...BLUEPRINTS.mesa, objects: [], ...changes });
    const ballpark = new Ballpark(parkWith({}));
    const before = cornersNear(ballpark, 0, 600);
    expect(before).toBeGreaterThan(0);
    ballpark.adopt(parkWith({ objects: [{ id: 1, kind: 'tent', x: 0, y: 600, turnDeg: 0, radiusFt: 80 }] }));
    expect(cornersNear(ballpark, 0, 600)).toBe(0);
    expect(ballpark.adopt(parkWith({ name: 'Renamed', air: BLUEPRINTS.moon.air }))).toBe(true);
    expect(cornersNear(ballpark, 0, 600)).toBe(before);
    expect(ballpark.adopt(parkWith({ wall: BLUEPRINTS.moon.wall }))).toBe(false);
    expect(ballpark.adopt(parkWith({ palette: 'moon' }))).toBe(false);
  });

  it('draws a fixed spot as scenery only while no run draws it, and clears the ground under a deal', () => {
    const objects: Blueprint['objects'] = [{ id: 1, kind: 'grill', x: 200, y: 500, turnDeg: 0, radiusFt: 20 }];
    const park = layoutOf({ ...BLUEPRINTS.mesa, objects });
    const ballpark = new Ballpark(park);
    const look = () => {
      ballpark.update(cameraOver(park), CONDITIONS, 0);
      return { grill: copiesIn(ballpark.root).some(({ x }) => x === 200), scenery: cornersNear(ballpark, 0, 600) > 0 };
    };
    expect(look()).toEqual({ grill: true, scenery: true });
    ballpark.makeWayFor([{ id: 0, kind: 'grill', x: 0, y: 600, turnDeg: 0, radiusFt: 80 }]);
    expect(look()).toEqual({ grill: false, scenery: false });
    ballpark.makeWayFor(null);
    expect(look()).toEqual({ grill: true, scenery: true });
  });

  it('carries cargo on the deck of a turned barge, to wherever the rules have swayed it', () => {
    const objects: Blueprint['objects'] = [
      { id: 1, kind: 'barge', x: 0, y: 680, turnDeg: 90, radiusFt: 31, sway: { feet: 50, frames: 900 } },
      { id: 2, kind: 'crate', parent: 1, x: -20, y: 0, turnDeg: 0, radiusFt: 5 },
      { id: 3, kind: 'tree', x: 150, y: 680, turnDeg: 0, radiusFt: 9 },
      { id: 4, kind: 'barge', x: 0, y: 400, turnDeg: 0, radiusFt: 20 },
    ];
    const park = layoutOf({ ...BLUEPRINTS.harbor, objects });
    expect(settle(park, objectsOf(park))).toMatchObject([
      { id: 1, laden: true, needs: null },
      { id: 4, laden: false, needs: 'pond' },
      { id: 2, z: 5.7, needs: null },
      { id: 3, z: 0, needs: 'raft' },
    ]);
    const drawn = new ParkObjects(park);
    drawn.update(CONDITIONS);
    const crate = copiesIn(drawn.root).find(({ y }) => y > 0);
    expect(crate?.x).toBeCloseTo(at(signsAt(park, CONDITIONS.moment, 0), 0).x);
    expect(crate?.z).toBeCloseTo(-700);
  });

  it('tells a steady wind with its gusts, and none in still air', () => {
    const air = { ...BLUEPRINTS.harbor.air, windMph: { x: -4.2, y: 3 } };
    expect(windIn(layoutOf({ ...BLUEPRINTS.harbor, air }), -5)).toEqual({ x: -4, y: -2 });
    expect(windIn(layoutOf({ ...BLUEPRINTS.sandlot, air }), 6)).toEqual({ x: -4, y: 3 });
    expect(windIn(layoutOf(BLUEPRINTS.sandlot), 6)).toBeNull();
  });

  it.each([1.25, 1.6, 2.4])('fits beside the editor’s panels, under an exact pointer, at an aspect of %s', (aspect) => {
    const park = wildPark('sandlot', 9, 0);
    const camera = cameraOver(park, aspect);
    const edge = [-FOUL_LINE_DEG, -20, 0, FOUL_LINE_DEG].map((bearingDeg) =>
      along(HOME, bearingDeg, plazaEdgeFt(park)),
    );
    for (const spot of [HOME, ...edge]) {
      const { x, y } = toScene(spot).project(camera);
      expect(x).toBeGreaterThan(-0.52);
      expect(x).toBeLessThan(1);
      expect(Math.abs(y)).toBeLessThan(0.8);
      expect(groundUnder(camera, x, y)?.distanceTo(toScene(spot))).toBeCloseTo(0);
    }
  });
});
