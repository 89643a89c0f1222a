import { describe, expect, test } from 'vitest';
import { BLUEPRINTS } from '../game/content/parks';
import { layoutOf } from '../game/layout';
import { say } from '../text/say';
import { applyEdits } from './edits';
import { SharedScene } from './shared-scene';

const EMPTY = { ...BLUEPRINTS.sandlot, objects: [] };
const thing = (kind, more = {}) => ({ kind, x: 0, y: 500, turnDeg: 0, radiusFt: 20, ...more });
const ids = (objects) => objects.map(({ id }) => id);

function open() {
  const sent = [];
  return { sent, scene: new SharedScene(EMPTY, (edits) => sent.push(edits)) };
}

function fail() {
  throw new Error('dropped it');
}

describe('a batch', () => {
  test('travels as one message, once the outermost ends', () => {
    const { scene, sent } = open();
    scene.batch(() => {
      const parent = scene.spawn(thing('barge'));
      scene.batch(() => [1, 2].map(() => scene.spawn(thing('crate', { parent }))));
      expect([sent, scene.snapshot]).toEqual([[], EMPTY]);
    });
    expect(sent.map((edits) => edits.map(({ type }) => type))).toEqual([['spawn', 'spawn', 'spawn']]);
  });

  test('may spawn a child before its parent, and is applied in any order', () => {
    const { scene, sent } = open();
    scene.batch(() => {
      scene.spawn(thing('target', { parent: 7, x: 30, y: 0 }));
      scene.spawn(thing('scoreboard', { id: 7, turnDeg: 90, sway: { feet: 40, frames: 600 } }));
    });
    for (const edits of [sent[0], sent[0].toReversed()]) {
      const [sign] = layoutOf(applyEdits(EMPTY, edits).value).signs;
      expect(sign).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(470), turnDeg: 90, sway: { feet: 40 } });
    }
  });

  test('that throws, or that leaves an orphan, has not happened', () => {
    const { scene, sent } = open();
    expect(() => scene.batch(() => [scene.spawn(thing('tree')), fail()])).toThrow('dropped it');
    expect(() => scene.spawn(thing('crate', { parent: 5 }))).toThrow('no object has the id 5');
    expect([sent, scene.get(1)]).toEqual([[], undefined]);
    scene.batch(() => {
      scene.spawn(thing('rock'));
      expect(() => scene.batch(() => [scene.spawn(thing('tree')), fail()])).toThrow();
    });
    expect(scene.snapshot.objects.map(({ kind }) => kind)).toEqual(['rock']);
  });

  test('removes a family whole, and an undo brings it back whole', () => {
    const { scene, sent } = open();
    scene.batch(() => scene.spawn(thing('crate', { parent: scene.spawn(thing('barge')) })));
    const before = scene.snapshot;
    scene.destroy(1);
    scene.become(before);
    expect(sent.slice(1).map((edits) => edits.map(({ type }) => type))).toEqual([
      ['destroy', 'destroy'],
      ['spawn', 'spawn'],
    ]);
    expect(scene.snapshot).toEqual(before);
  });
});

describe('a suppressed scope', () => {
  test('sends nothing, and what it makes is in no snapshot', () => {
    const { scene, sent } = open();
    const ghost = scene.suppress(() => scene.spawn(thing('barge')));
    scene.suppress(() => scene.change(ghost, { x: 9 }));
    scene.batch(() => [scene.spawn(thing('tree')), scene.suppress(() => scene.spawn(thing('handle')))]);
    expect([scene.get(ghost).x, scene.locals.length, ids(scene.snapshot.objects)]).toEqual([9, 2, [1]]);
    scene.suppress(() => scene.destroy(ghost));
    expect([sent.flat().length, scene.locals.length]).toEqual([1, 1]);
  });

  test('ends even when its code throws, and nests', () => {
    const { scene, sent } = open();
    expect(() => scene.suppress(fail)).toThrow('dropped it');
    scene.suppress(() => [scene.suppress(() => null), scene.spawn(thing('landing'))]);
    scene.spawn(thing('tree'));
    expect([sent.flat().length, scene.locals.length]).toEqual([1, 1]);
  });

  test('may not remove or change a shared object, except by loading another park', () => {
    const { scene, sent } = open();
    const tree = scene.spawn(thing('tree'));
    expect(() => scene.suppress(() => scene.destroy(tree))).toThrow('suppressed scope');
    expect(() => scene.suppress(() => scene.change(tree, { x: 1 }))).toThrow('suppressed scope');
    expect(scene.get(tree)).toMatchObject({ x: 0 });
    scene.suppress(() => [scene.spawn(thing('handle')), scene.load(BLUEPRINTS.neon)]);
    expect([scene.snapshot, scene.locals, sent.length]).toEqual([BLUEPRINTS.neon, [], 1]);
  });

  test('makes nothing that a shared object can hang from', () => {
    const { scene } = open();
    const ghost = scene.suppress(() => scene.spawn(thing('barge')));
    expect(() => scene.spawn(thing('crate', { parent: ghost }))).toThrow('parent');
  });
});

test.each([
  [{ type: 'spawn', object: thing('tree', { id: 1 }) }, 'another object has the id 1'],
  [{ type: 'change', object: thing('tree', { id: 50 }) }, 'no object has the id 50'],
  [{ type: 'destroy', id: 50 }, 'no object has the id 50'],
])('an edit that does not fit the scene is refused: %j', (edit, problem) => {
  expect(say(applyEdits(BLUEPRINTS.sandlot, [edit]).error)).toBe(problem);
});
