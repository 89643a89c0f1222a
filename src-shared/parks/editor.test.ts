import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../core/geometry';
import { BLUEPRINTS, PARK_IDS } from '../game/content/parks';
import { keepOnField } from '../game/field';
import { layoutOf, placeObject } from '../game/layout';
import { say } from '../text/say';
import { type Blueprint, blueprintSchema, MAX_PARK_NAME_LENGTH, OBJECT_KINDS } from './blueprint';
import { GROUND_PARAMETERS, OBJECT_PARAMETERS, rangeOf } from './parameters';
import { ParkEditor } from './editor';
import { MAX_EDITOR_OBJECTS, MAX_UNDO_STEPS } from './editor-limits';
import { applyEdits, batchSchema, type Edit } from './edits';
import { packPark, unpackPark } from './packed';
import { readParkFile, writeParkFile } from './park-file';
import { postAt } from './placing';
import { partsOf, PREFAB_IDS, type Thing } from './prefabs';
import { previewOf, testSwing } from './preview';
import { exportName, namedApart, starterPark } from './starters';

const EMPTY = starterPark('empty', 'Test');
const PLAZA = { x: 0, y: 600 };

function open(park = EMPTY) {
  const sent: Edit[][] = [];
  const editor = new ParkEditor(park, (edits) => sent.push(edits));
  const place = (thing: Thing, spot = PLAZA) => (editor.take(partsOf(thing), spot), editor.drop());
  const spotOf = (index: number) => placeObject(editor.park.objects[index], editor.park.objects);
  return { editor, sent, place, spotOf };
}

test('a prefab, a paste and an undone delete are each one batch, with their links', () => {
  const { editor, sent, place } = open();
  place('bigBoard');
  editor.copy();
  editor.take(editor.clipboard ?? [], { x: 150, y: 600 });
  editor.drop();
  editor.remove();
  editor.travel('undo');
  expect(sent.map((batch) => batch.map(({ type }) => type))).toEqual(
    ['spawn', 'spawn', 'destroy', 'spawn'].map((type) => Array(4).fill(type)),
  );
  expect(editor.park.objects.map(({ parent }) => parent)).toEqual([undefined, 1, 1, 1, undefined, 5, 5, 5]);
});

test('a drag is local until the drop, and a cancelled one or a mere click sends nothing', () => {
  const { editor, sent, place, spotOf } = open();
  place('cargoBarge');
  const aids = editor.scene.locals.length;
  editor.grab(PLAZA);
  editor.drop();
  for (const end of ['cancel', 'drop'] as const) {
    editor.grab({ x: 2, y: 601 });
    editor.point({ x: 102, y: 551 });
    expect(editor.scene.locals).toHaveLength(aids + 4);
    expect(sent).toHaveLength(1);
    editor[end]();
  }
  expect(sent).toHaveLength(2);
  expect(spotOf(0)).toMatchObject({ x: 100, y: 550 });
  expect(editor.scene.locals).toHaveLength(aids);
});

test('a part of a turned prefab lands where it is dropped, and stays linked', () => {
  const { editor, place, spotOf } = open();
  place('bigBoard');
  editor.turn(60);
  editor.grab(spotOf(1));
  editor.point({ x: -120, y: 500 });
  editor.drop();
  expect(distance(spotOf(1), { x: -120, y: 500 })).toBeLessThan(0.2);
  expect(editor.park.objects[1]).toMatchObject({ parent: 1, turnDeg: 0 });
});

test('a turn stops at the end of its slider, and keeps linked parts on the field', () => {
  const { editor, place, spotOf } = open();
  place('bigBoard', { x: 0, y: 765 });
  editor.setObject('turn', 180);
  expect(editor.selection?.turnDeg).toBe(180);
  expect(spotOf(2).y).toBeCloseTo(770, 0);
});

test('each limit holds, and is told', () => {
  const { editor, place } = open();
  const notice = () => editor.notice && say(editor.notice);
  editor.grab(postAt(EMPTY, 4));
  editor.point({ x: 0, y: 2000 });
  expect(notice()).toBe('The wall stays between 250 and 650 ft from home');
  editor.drop();
  expect(editor.park.wall.distancesFt).toEqual(EMPTY.wall.distancesFt.with(4, 650));

  editor.take(partsOf('driveIn'), { x: -900, y: 300 });
  expect(notice()).toBe('Things stay on the outfield or the plaza');
  editor.drop();
  const layout = layoutOf(editor.park);
  for (const part of [...layout.signs, ...layout.props])
    expect(distance(part, keepOnField(layout, part))).toBeLessThan(1);

  for (let count = 0; count < MAX_EDITOR_OBJECTS / 5; count++) place('driveIn');
  expect(notice()).toBe('There is no room for that: the editor stops at 80 objects');
  expect(editor.park.objects).toHaveLength(MAX_EDITOR_OBJECTS);

  editor.rename(' \u200b');
  expect([editor.park.name, notice()]).toEqual(['Test', expect.stringContaining('something that can be seen')]);
});

test('hot spots stop at eight, stay where the crew can stand, and come in with the wall', () => {
  const { editor, place } = open();
  for (let count = 0; count < 9; count++) place('dunk-tank', { x: count * 20, y: 2000 });
  expect(say(editor.notice)).toBe('A park holds at most 8 hot spots');
  editor.setGround('wallDepth', 250);
  expect(layoutOf(editor.park).spots.map(({ y }) => y < 740)).toEqual(Array(8).fill(true));
  expect(readParkFile('mine', Buffer.from(writeParkFile(editor.park)))).toEqual({ ok: true, value: editor.park });
});

test('a move that would strand a linked hot spot is refused', () => {
  const objects = [
    { ...partsOf('rock')[0], y: -600 },
    { ...partsOf('grill')[0], id: 2, parent: 1, y: 1200 },
  ];
  const { editor, sent } = open(blueprintSchema.parse({ ...EMPTY, objects }));
  editor.grab({ x: 0, y: -600 });
  editor.point(PLAZA);
  editor.drop();
  expect([sent, editor.history.canUndo]).toEqual([[], false]);
  expect(say(editor.notice)).toBe('That would leave a hot spot where the crew cannot stand');
});

test('a rule that is chosen and then given up leaves the park packing as it did', () => {
  const { editor } = open(BLUEPRINTS.mesa);
  editor.setSpotRule('sequence');
  expect(unpackPark(packPark(editor.park))?.spotRule).toBe('sequence');
  editor.setSpotRule(undefined);
  expect(packPark(editor.park)).toBe(packPark(BLUEPRINTS.mesa));
});

test('a park beyond the editor’s limits keeps all that is not changed', () => {
  const objects = Array.from({ length: 150 }, (_, n) => ({ ...partsOf('rock')[0], id: n + 1, x: -1400, radiusFt: 80 }));
  const wall = { heightFt: 100, distancesFt: [180, 900, 180] };
  const wild = blueprintSchema.parse({ ...BLUEPRINTS.moon, wall, objects, air: { ...EMPTY.air, gravity: 2.5 } });
  const { editor } = open(wild);
  editor.grab({ x: -1400, y: 0 });
  editor.drop();
  editor.setGround('windOut', 99);
  expect(editor.park).toEqual({ ...wild, air: { ...wild.air, windMph: { x: 0, y: 20 } } });
});

test('the wall keeps its shape however far it is pulled in, even across a reload', () => {
  const { editor } = open();
  editor.setGround('wallDepth', 250);
  expect(Math.min(...editor.park.wall.distancesFt)).toBe(250);
  expect(rangeOf('wallDepth', EMPTY).min).toBe(GROUND_PARAMETERS.wallDepth.read(editor.park));
  const { editor: reloaded } = open(editor.park);
  reloaded.setGround('wallDepth', 390);
  expect(reloaded.park.wall).toEqual(EMPTY.wall);
});

test.each([
  ['its slider', (editor) => editor.setGround('wallDepth', 250)],
  ['a handle', (editor) => (editor.grab(postAt(editor.park, 1)), editor.point({ x: 0, y: 250 }), editor.drop())],
])('pulling the wall in by %s brings along what it would leave behind, in one step', (_, pullIn) => {
  const { editor, place, sent } = open({ ...EMPTY, wall: { heightFt: 8, distancesFt: [400, 450, 400] } });
  place('tree', { x: 100, y: 500 });
  place('bigBoard', { x: 0, y: 900 });
  const before = editor.park;
  pullIn(editor);
  const { objects } = editor.park;
  for (const spot of objects.map((object) => placeObject(object, objects)))
    expect(distance(spot, keepOnField(layoutOf(editor.park), spot))).toBeLessThan(0.5);
  expect([objects[0], sent.length, say(editor.notice)]).toEqual([
    before.objects[0],
    3,
    '1 thing moved in with the wall',
  ]);
  editor.travel('undo');
  expect(editor.park).toEqual(before);
});

test('any slider that is slid to either end and back leaves the park as it was', () => {
  const { editor, place } = open({ ...BLUEPRINTS.harbor, gustsMph: [-2, 5] });
  place('cargoBarge', { x: 0, y: 900 });
  editor.setObject('swayTime', 30);
  editor.rename('Start');
  const start = editor.park;
  const slide = (parameters, subject, set) => {
    for (const [name, { range, read }] of Object.entries(parameters)) {
      for (const value of [range.min, range.max, read(subject)]) editor[set](name, value);
      expect(editor.park, name).toEqual(start);
    }
  };
  slide(GROUND_PARAMETERS, start, 'setGround');
  slide(OBJECT_PARAMETERS, editor.selection, 'setObject');
});

test('a name that is typed away letter by letter goes back to what it was', () => {
  const { editor } = open();
  for (const text of ['Tes', 'T', '']) editor.rename(text, 'Test');
  expect([editor.park.name, editor.history.canUndo]).toEqual(['Test', false]);
  expect(say(editor.notice)).toContain('a name needs something');
});

test('a slider’s moves are one step of undo, and the history is bounded', () => {
  const { editor } = open();
  for (const feet of [11, 12, 13]) editor.setGround('wallHeight', feet);
  editor.travel('undo');
  expect([editor.park, editor.history.canUndo]).toEqual([EMPTY, false]);
  editor.travel('redo');
  expect(editor.park.wall.heightFt).toBe(13);
  for (let step = 0; step <= MAX_UNDO_STEPS; step++) {
    if (step % 2) editor.setGround('wallHeight', 20 + (step % 4));
    else editor.rename(`Park ${step}`);
  }
  while (editor.history.canUndo) editor.travel('undo');
  expect(editor.park.name).toBe('Park 0');
});

test('whatever is done, what was sent adds up to the park, and undo leads back to the start', () => {
  const spot = fc.record({ x: fc.integer({ min: -300, max: 300 }), y: fc.integer({ min: 0, max: 900 }) });
  const value = fc.integer({ min: -200, max: 700 });
  const call = (name: string, ...args: fc.Arbitrary<unknown>[]) => fc.tuple(fc.constant(name), ...args);
  const action = fc.oneof(
    call('take', fc.constantFrom(...PREFAB_IDS, ...OBJECT_KINDS).map(partsOf), spot),
    ...['grab', 'point'].map((name) => call(name, spot)),
    ...['drop', 'drop', 'drop', 'cancel', 'remove'].map((name) => call(name)),
    call('turn', value),
    call('travel', fc.constantFrom('undo', 'redo')),
    call('setGround', fc.constantFrom(...Object.keys(GROUND_PARAMETERS)), value),
    call('setObject', fc.constantFrom(...Object.keys(OBJECT_PARAMETERS)), value),
  );
  const holds = fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
    const { editor, sent } = open(BLUEPRINTS.mesa);
    for (const [name, ...args] of actions) editor[name](...args);
    const replayed = sent.reduce((park, edits) => applyEdits(park, batchSchema.parse(edits)).value, BLUEPRINTS.mesa);
    expect(replayed).toEqual(editor.park);
    while (editor.history.canUndo) editor.travel('undo');
    expect(editor.park).toEqual(BLUEPRINTS.mesa);
  });
  fc.assert(holds, { seed: 5, numRuns: 25 });
});

test('the preview passes every built-in park, and says what is wrong with a bad one', () => {
  for (const id of PARK_IDS) expect(previewOf(BLUEPRINTS[id]), id).toMatchObject({ playable: true, warnings: [] });
  const words = (park: Blueprint) =>
    [previewOf(park).verdict, ...previewOf(park).warnings, testSwing(park, -40).result].map(say).join('\n');
  const withAir = (air: object) => ({ ...EMPTY, air: { ...EMPTY.air, ...air } });
  expect(words(EMPTY)).toMatch(/and clears the wall\nHome run! \d+ ft to left field$/);
  expect(words(withAir({ gravity: 1.5 }))).toMatch(/never clears the wall\nOut/);
  expect(words(withAir({ gravity: 0.5, densityKgPerM3: 0.7, windMph: { x: 0, y: 20 } }))).toMatch(
    /beyond the crew’s reach.*\n.*cannot reach it/,
  );
  expect(words({ ...EMPTY, objects: [{ ...partsOf('target')[0], y: 765 }] })).toContain('1 sign is beyond');
});

test('a copy’s name is free and within the limit, and a file name is never a path or a device', () => {
  const name = '🎉'.repeat(MAX_PARK_NAME_LENGTH / 2);
  const second = namedApart({ ...EMPTY, name }, [name]);
  expect(blueprintSchema.parse(namedApart(second, [name, second.name])).name).not.toBe(second.name);
  expect(namedApart(EMPTY, ['Test', 'Test 2']).name).toBe('Test 3');
  expect(['../../Big Bay!', 'CON', '…', '月の球場'].map((name) => exportName({ name }))).toEqual(
    ['big-bay', 'parkcon', 'park', '月の球場'].map((stem) => `${stem}.park.json`),
  );
});
