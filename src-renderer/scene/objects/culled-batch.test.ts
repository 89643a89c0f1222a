import fc from 'fast-check';
import { type InterleavedBuffer, type InterleavedBufferAttribute, PerspectiveCamera } from 'three';
import { expect, it } from 'vitest';
import { Kit } from '../kit';
import { PARK_LOOKS } from '../look/parks';
import { MAX_CHANGES } from '../stream';
import { sampleGrid } from '../triangles';
import type { Instance } from './instance-batch';
import { CulledBatch } from './culled-batch';

sampleGrid.set(100, 100);

const CAMERA = new PerspectiveCamera(90, 1);
// Two have as many corners as each other, and a few of the last outgrow the first buffer.
const MODELS = (['box', 'roof', 'gem', 'disc'] as const).map((solid) => {
  const kit = new Kit();
  kit.add(solid, '#336699', { at: [0, 0, 0], size: 2 });
  return kit.litGeometry();
});

/** A batch, and a graphics card that is sent only what three.js would send. */
function newScreen() {
  const batch = new CulledBatch(PARK_LOOKS.mesa, 'solid', 1, 0);
  for (const model of MODELS) batch.add(model);
  const card = new Map<InterleavedBuffer, Float32Array>();
  const show = (copies: Instance[]): void => batch.show(copies, CAMERA);
  const paint = () => {
    const { geometry, visible } = batch.mesh;
    if (!visible) return { sentFloats: 0, corners: [] };
    const buffer = (geometry.getAttribute('position') as InterleavedBufferAttribute).data;
    const held = card.get(buffer) ?? new Float32Array(buffer.array);
    card.set(buffer, held);
    let sentFloats = 0;
    for (const { start, count } of buffer.updateRanges.splice(0)) {
      held.set(buffer.array.subarray(start, start + count), start);
      sentFloats += count;
    }
    const listed = [...(geometry.index?.array.subarray(0, geometry.drawRange.count) ?? [])];
    const corners = listed.map((corner) => held.subarray(corner * buffer.stride, (corner + 1) * buffer.stride).join());
    return { sentFloats, corners };
  };
  const pending = () => (batch.mesh.geometry.getAttribute('position') as InterleavedBufferAttribute).data.updateRanges;
  return { show, paint, pending };
}

function copyOf(model: number, x: number, inView = true): Instance {
  return { rows: [model], values: [x, -3, -10, 0.5, 1, 0, 0, 0], inView };
}

it('draws what a new batch would, whatever it showed before, and whether or not that was painted', () => {
  const copy = fc.tuple(fc.nat(MODELS.length - 1), fc.nat(1), fc.boolean()).map((parts) => copyOf(...parts));
  const renderStates = fc.array(fc.tuple(fc.array(copy, { maxLength: 24, size: 'max' }), fc.nat(2), fc.boolean()), {
    maxLength: 6,
  });
  let drawn = 0;
  const holds = fc.property(renderStates, (list) => {
    const used = newScreen();
    for (const [copies, repeats, painted] of list) {
      for (let time = 0; time <= repeats; time++) used.show(copies);
      if (!painted) continue;
      const fresh = newScreen();
      fresh.show(copies);
      const { corners } = fresh.paint();
      expect(used.paint().corners).toEqual(corners);
      drawn += corners.length;
    }
  });
  fc.assert(holds, { numRuns: 40 });
  expect(drawn).toBeGreaterThan(1000);
});

it('does not pile up changes without end while nothing is painted, and loses none', () => {
  const { show, paint, pending } = newScreen();
  show([copyOf(0, 0), copyOf(1, 0)]);
  paint();
  const renderStates = MAX_CHANGES + 10;
  for (let step = 1; step <= renderStates; step++) show([copyOf(0, 1), copyOf(1, step / renderStates)]);
  expect(pending().length).toBeLessThanOrEqual(MAX_CHANGES);
  const fresh = newScreen();
  fresh.show([copyOf(0, 1), copyOf(1, 1)]);
  expect(paint().corners).toEqual(fresh.paint().corners);
});

it('sends nothing of a copy that stands still or is out of view, and only what shows of one that moves', () => {
  const { show, paint } = newScreen();
  const showAt = (x: number) => {
    show([copyOf(0, x - 20, false), copyOf(1, 0), copyOf(0, x)]);
    return paint();
  };
  const [first, , settled, moved] = [1, 1, 1, 2].map(showAt);
  const cornerFloats = first.sentFloats / first.corners.length;
  const alone = newScreen();
  alone.show([copyOf(0, 2)]);
  expect(cornerFloats).toBe(18);
  expect(settled).toEqual({ sentFloats: 0, corners: first.corners });
  expect(moved.sentFloats).toBe(alone.paint().corners.length * cornerFloats);
});
