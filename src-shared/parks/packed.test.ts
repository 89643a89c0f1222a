import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { fullestPark } from '../../tests/support/parks';
import { BLUEPRINTS } from '../game/content/parks';
import { MAX_PACKED_LENGTH, MAX_UNPACKED_BYTES, packPark, unpackPark } from './packed';

const pack = (text) => `packed:${Buffer.from(deflateSync(Buffer.from(text))).toString('base64')}`;
const MESA = JSON.stringify(BLUEPRINTS.mesa);

test('any park unpacks to itself, the fullest too', () => {
  for (const park of [...Object.values(BLUEPRINTS), fullestPark(1), fullestPark(2)]) {
    expect(unpackPark(packPark(park))).toEqual(park);
  }
});

test('a park may unpack to the limit, and not a byte more', () => {
  expect(unpackPark(pack(MESA.padEnd(MAX_UNPACKED_BYTES)))).toEqual(BLUEPRINTS.mesa);
  expect(unpackPark(pack(MESA.padEnd(MAX_UNPACKED_BYTES + 1)))).toBeNull();
});

test.each([
  ['an id', 'sandlot'],
  ['not base64', 'packed:!!'],
  ['nothing', 'packed:'],
  ['cut short', packPark(BLUEPRINTS.mesa).slice(0, 203)],
  ['too long', packPark(BLUEPRINTS.mesa).padEnd(MAX_PACKED_LENGTH + 1)],
  ['a bomb', pack(MESA.padEnd(4_000_000))],
  ['deeply nested', pack('['.repeat(20_000) + ']'.repeat(20_000))],
  ['out of range', pack(MESA.replace('"gravity":1', '"gravity":0'))],
])('what is %s is no park', (_, text) => {
  expect(unpackPark(text)).toBeNull();
});
