import { expect, test } from 'vitest';
import { printedKey } from './printed-key';

test.each([
  ['US with Shift', 'Z', 'KeyZ', 'z'],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Russian with Caps Lock', 'Н', 'KeyY', 'y'],
  ['Greek', 'ψ', 'KeyC', 'c'],
  ['Hebrew', 'ה', 'KeyV', 'v'],
  ['Thai', 'ข', 'Minus', '-'],
  ['Arabic, where a key gives two letters', 'لا', 'KeyB', 'b'],
  ['an input method', 'Process', 'KeyZ', 'z'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['AZERTY', 'w', 'KeyZ', 'w'],
  ['QWERTZ', 'y', 'KeyZ', 'y'],
  ['QWERTZ', 'ß', 'Minus', 'ß'],
  ['QWERTZ', 'Dead', 'Equal', 'dead'],
  ['Dvorak', ';', 'KeyZ', ';'],
])('on %s, %s at %s counts as %s', (_, key, code, printed) => {
  expect(printedKey({ key, code })).toBe(printed);
});
