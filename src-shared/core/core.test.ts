import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AwakeClock } from './awake-clock';
import { TokenBucket } from './token-bucket';
import { ByteReader, ByteWriter, MalformedBytes } from './bytes';
import { hashOf } from './hash';
import { bellAt, seededRandom } from './random';
import { decodeText } from './text';
import { atan2Deg, cosDeg, sinDeg } from './trig';

const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

describe('portable trigonometry', () => {
  test('sine and cosine match the engine’s to 12 places', () => {
    fc.assert(
      fc.property(fc.integer({ min: -720_000, max: 720_000 }), (thousandths) => {
        const degrees = thousandths / 1000;
        expect(sinDeg(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
        expect(cosDeg(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
      }),
    );
  });

  test('the arctangent matches in every quadrant, and ignores the sign of zero', () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer(), (y, x) => {
        expect(atan2Deg(y, x)).toBeCloseTo((Math.atan2(y, x) * 180) / Math.PI, 8);
      }),
    );
    expect([atan2Deg(-0, -1), atan2Deg(0, -0)]).toEqual([180, 0]);
  });
});

describe('hashOf', () => {
  test('ignores the order of keys and the sign of zero, which a snapshot does not keep', () => {
    expect(hashOf({ a: 1, b: [-0, null] })).toBe(hashOf({ b: [0, null], a: 1 }));
  });

  test('changes with any one bit of a number', () => {
    fc.assert(
      fc.property(within(1e6), fc.integer({ min: 0, max: 62 }), (value, bit) => {
        const bits = new BigUint64Array(Float64Array.of(value).buffer);
        bits[0] ^= 1n << BigInt(bit);
        expect(hashOf({ x: new Float64Array(bits.buffer)[0] })).not.toBe(hashOf({ x: value }));
      }),
    );
  });
});

test('random numbers are even, and the bell has a spread of one', () => {
  const random = seededRandom(1);
  const tenths = Array(10).fill(0);
  for (let draw = 0; draw < 20_000; draw++) tenths[Math.floor(random() * 10)]++;
  expect(tenths.filter((count) => Math.abs(count - 2000) > 150)).toEqual([]);
  const squares = Array.from({ length: 20_000 }, (_, key) => bellAt(1, key) * bellAt(1, key));
  expect(squares.reduce((total, square) => total + square) / squares.length).toBeCloseTo(1, 1);
});

test('bytes read back as they were written, and reading past the end is an error', () => {
  fc.assert(
    fc.property(
      fc.nat(0xffff_ffff),
      fc.nat(0xfff_ffff),
      fc.string({ unit: 'binary', maxLength: 20 }),
      (word, varint, text) => {
        const reader = new ByteReader(new ByteWriter().u32(word).varint(varint).shortText(`.${text}`).finish());
        expect([reader.u32(), reader.varint(), reader.shortText(), reader.done]).toEqual([
          word,
          varint,
          `.${text}`,
          true,
        ]);
        expect(() => reader.u8()).toThrow(MalformedBytes);
      },
    ),
  );
});

test.each([
  ['UTF-8', Buffer.from('480 é')],
  ['UTF-8 with a mark', Buffer.from('\ufeff480 é')],
  ['UTF-16', Buffer.from('\ufeff480 é', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeff480 é', 'utf16le').swap16()],
])('text saved as %s reads the same', (_, bytes) => {
  expect(decodeText(bytes)).toBe('480 é');
});

test('a budget allows its burst, and then its rate', () => {
  const budget = new TokenBucket({ perSecond: 10, burst: 3 });
  expect([0, 0, 0, 0, 99, 100, 100].map((nowMs) => budget.spend(nowMs))).toEqual([
    true,
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
});

test('the awake clock counts neither a sleep nor a step backwards', () => {
  const clock = new AwakeClock();
  expect([500, 510, 90_000, 20, 30].map((realMs) => clock.advance(realMs))).toEqual([0, 10, 250, 0, 10]);
});
