import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, MAX_NAME_UNITS, uniqueName } from './names';

test.each([
  ['  Sam\t\n Lee ', 'Sam Lee'],
  ['ليلى', 'ليلى'],
  ['👩‍👩‍👧‍👦🇯🇵', '👩‍👩‍👧‍👦🇯🇵'],
  ['<img src=x>', '<img src=x>'],
  ['a\0b\u202ec\u001b[2J', 'abc[2J'],
  ['\u200b\u3164 \u2800', ''],
  ['é'.repeat(40), 'é'.repeat(32)],
  ['👍🏽'.repeat(40), '👍🏽'.repeat(32)],
])('%j is shown as %j', (text, name) => {
  expect(cleanName(text)).toBe(name);
});

test('any text gives a name that is within the limit, on one line, and stays as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
      const name = cleanName(text);
      expect([name.length <= MAX_NAME_UNITS, /\p{Cc}/u.test(name), cleanName(name)]).toEqual([true, false, name]);
    }),
  );
});

test('a taken name gets the first free number', () => {
  expect(uniqueName('Sam', ['Sam', 'Sam 2', 'Sam 4'])).toBe('Sam 3');
});
