import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { fullestPark } from '../../tests/support/parks';
import { BLUEPRINTS } from '../game/content/parks';
import { say } from '../text/say';
import { MAX_PARK_FILE_BYTES, PARK_FORMAT, parkFileSchema, readParkFile, writeParkFile } from './park-file';

const inRepository = (path) => new URL(`../../${path}`, import.meta.url);
const PARK = { ...BLUEPRINTS.harbor, name: '月の球場 ملعب Ørn 👩‍🚀' };
const TEXT = writeParkFile(PARK);

function read(contents) {
  const park = readParkFile('my.park.json', Buffer.from(contents));
  return park.ok ? park.value : say(park.error);
}

function changed(change) {
  const json = JSON.parse(TEXT);
  change(json);
  return JSON.stringify(json);
}

const reversed = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );

describe('a file reads the same', () => {
  test.each([
    ['as written', TEXT],
    ['with a byte order mark', `\ufeff${TEXT}`],
    ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['with its keys in another order', reversed(JSON.parse(TEXT))],
    ['with its objects in another order', changed((json) => json.objects.reverse())],
    ['with a comment and a trailing comma', `// mine\n${TEXT.replace(/\]\n\}/, '],\n}')}`],
    ['with a link to its schema', changed((json) => (json.$schema = 'park.schema.json'))],
  ])('%s', (_, contents) => {
    expect(writeParkFile(read(contents))).toBe(TEXT);
  });
});

describe('a broken file is refused with the line or the field', () => {
  const chain = (length) =>
    Array.from({ length }, (_, index) => ({ ...PARK.objects[0], id: index + 1, parent: index || undefined }));
  const grills = (length, y) =>
    Array.from({ length }, (_, index) => ({ id: index + 1, kind: 'grill', x: 0, y, turnDeg: 0, radiusFt: 20 }));

  test.each([
    ['', 'it is empty'],
    [changed((json) => (json.objects = grills(9, 600))), 'objects: it must hold at most 8 hot spots'],
    [changed((json) => (json.objects = grills(1, 1400))), 'the hot spot with the id 1 must lie on the outfield'],
    [changed((json) => (json.spotRule = 'tide')), 'spotRule: it must be one of special, barges'],
    [TEXT.replace('"harbor",', '"harbor"'), 'line 5, column 3: a comma is missing'],
    [TEXT.replace('"palette"', '"name"'), 'line 4: "name" is given twice'],
    ['['.repeat(400_000), 'line 1: it is nested more than 16 deep'],
    [TEXT.padEnd(MAX_PARK_FILE_BYTES + 1), 'it is larger than 512 kB'],
    ['[]', 'it must be fields between curly brackets'],
    [Buffer.from(TEXT.replace(PARK.name, 'Ørn'), 'latin1'), 'name: some letters cannot be read'],
    [TEXT.replace('"gravity"', '"gravty"'), 'air: Unrecognized key: "gravty"'],
    [TEXT.replace('"gravity": 1', '"gravity": 1e999'), 'air.gravity: '],
    [TEXT.replace('"name"', '"__proto__": {}, "name"'), '"__proto__"'],
    [changed((json) => (json.version = PARK_FORMAT + 1)), `format ${PARK_FORMAT + 1}, from a newer version`],
    [changed((json) => delete json.version), 'version: it is missing'],
    [changed((json) => delete json.name), 'name: it is missing'],
    [changed((json) => delete json.palette), 'palette: it is missing'],
    [changed((json) => delete json.objects[1].x), 'objects[1].x: it is missing'],
    [changed((json) => (json.name = 7)), 'name: it must be text in double quotes'],
    [changed((json) => (json.id = '../x')), 'id: it must be 1 to 40 letters'],
    [changed((json) => (json.edited = '01/02/2026')), 'edited: it must be a date and time, such as'],
    [changed((json) => (json.name = ' \u200b ')), 'name: a name needs something'],
    [changed((json) => (json.name = 'n'.repeat(121))), 'name: it must have at most 120 characters'],
    [changed((json) => (json.wall.distancesFt[3] = -5)), 'wall.distancesFt[3]: it must be at least 180'],
    [changed((json) => (json.gustsMph = [5, -5])), 'gustsMph: the lower wind comes first'],
    [changed((json) => (json.objects[1].x = '170')), 'objects[1].x: it must be a number, without quotes'],
    [changed((json) => (json.objects[1].kind = 'dragon')), 'objects[1].kind: it must be one of cars, water-tower'],
    [changed((json) => (json.objects[2].id = 1)), 'objects[0].id: another object has the id 1'],
    [changed((json) => (json.objects[2].parent = 9)), 'objects[2].parent: no object has the id 9'],
    [changed((json) => (json.objects[2].parent = 3)), 'objects[2].parent: parents go round in a ring'],
    [
      changed((json) => (json.objects = chain(6))),
      'objects[5].parent: parents go round in a ring, or more than 4 deep',
    ],
    [changed((json) => (json.objects = chain(201))), 'objects: it must hold at most 200'],
    [changed((json) => (json.objects = Array(200_000).fill(0))), 'objects: it must hold at most 200'],
  ])('%#', (contents, problem) => {
    expect(read(contents)).toContain('my.park.json is not a usable park: ');
    expect(read(contents)).toContain(problem);
  });
});

test('the fullest park fits in a file, and reads back', () => {
  expect(read(writeParkFile(fullestPark()))).toEqual(fullestPark());
});

test.each(['src-shared/game/content/parks', 'examples'])('the parks in %s are as the editor writes them', (folder) => {
  const files = readdirSync(inRepository(folder)).filter((file) => file.endsWith('.park.json'));
  const texts = files.map((file) => readFileSync(inRepository(`${folder}/${file}`), 'utf8'));
  expect(texts.length).toBeGreaterThanOrEqual(2);
  const unversioned = (text) => text.replace(/"version": \d+/, '');
  expect(texts.map((text) => unversioned(writeParkFile(read(text))))).toEqual(texts.map(unversioned));
});

test.each(Array.from({ length: PARK_FORMAT }, (_, index) => index + 1))('a version %i park opens whole', (version) => {
  const text = readFileSync(inRepository(`tests/fixtures/v${version}.park.json`), 'utf8');
  expect({ version, ...read(text) }).toEqual(JSON.parse(text));
});

test('the published schema is the one in the code', () => {
  expect(JSON.parse(readFileSync(inRepository('docs/park.schema.json'), 'utf8'))).toEqual(
    z.toJSONSchema(parkFileSchema),
  );
});
