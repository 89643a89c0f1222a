import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isForeign, readAdmission, readSeatTable, writesFor } from './metadata';

const [H, A, B] = ['76561198000000001', '76561198000000002', '76561198000000003'];
const SEATS = { id: 5, epoch: 1, revision: 4, seats: [H, A, B] };
const TABLE = { ...SEATS, occupants: SEATS.seats, open: false, applicants: [] };
const seating = (...seats) => ({ ...TABLE, seats, occupants: seats });
const applied = (data, writes) => ({
  ...data,
  ...Object.fromEntries(writes.map(([key, value]) => [key.toLowerCase(), value])),
});
const DATA = applied({}, writesFor(TABLE, {}));

test('the seats go into P0 to P3, and whole into one more key', () => {
  expect(writesFor(TABLE, {}).slice(2, -1)).toEqual([
    ['P0', H],
    ['P1', A],
    ['P2', B],
  ]);
  expect([readSeatTable(DATA.table), isForeign(DATA)]).toEqual([SEATS, false]);
});

test('a vacated key is cleared, and nothing is written when the seats are the same', () => {
  expect(writesFor({ ...seating(H, B), revision: 5 }, DATA).slice(1)).toEqual([
    ['P1', B],
    ['P2', ''],
  ]);
  expect(writesFor({ ...TABLE, revision: 9 }, DATA)).toEqual([]);
});

test('an owner with an older table never overwrites a newer one, but mends its mirrors', () => {
  expect(writesFor({ ...seating(H), revision: 3 }, { ...DATA, p1: B })).toEqual([['P1', A]]);
  expect(writesFor({ ...seating(A), epoch: 2, revision: 1 }, DATA)).toContainEqual(['P0', A]);
});

test('those who knock or were turned away are listed, by the newest table alone', () => {
  const applicants = [H, A, B].map((id, index) => ({ id, status: ['approved', 'knocking', 'declined'][index] }));
  const data = applied(DATA, writesFor({ ...TABLE, revision: 5, applicants }, DATA));
  expect(readAdmission(data.admission)).toEqual({ open: false, knocking: [A], declined: [B] });
  expect(writesFor({ ...TABLE, revision: 3 }, data)).toEqual([]);
  const closed = { open: false, knocking: [], declined: [] };
  fc.assert(fc.property(fc.oneof(fc.string(), fc.json()), (text) => void expect(readAdmission(text)).toEqual(closed)));
});

test('a lobby is foreign only once it holds data that is not ours', () => {
  expect([{}, { p1: A }, { game: 'chess' }, { map: 'harbor' }].map(isForeign)).toEqual([false, false, true, true]);
});

test('no other value is a seat table', () => {
  const wrongField = fc.tuple(
    fc.constantFrom('epoch', 'revision', 'seats'),
    fc.oneof(fc.string(), fc.constantFrom(-1, 0.5, [], [H, H])),
  );
  const value = fc.oneof(
    fc.string(),
    fc.json(),
    wrongField.map(([key, wrong]) => JSON.stringify({ ...TABLE, [key]: wrong })),
  );
  fc.assert(fc.property(value, (text) => readSeatTable(text) === null));
});
