import { expect, test } from 'vitest';
import { candidatesFor, KEYBOARD_LAYOUTS, typeKey } from './keyboard-layouts';

const keysOf = (layouts) =>
  layouts.flatMap(({ rows, shift }) => [...rows.join('')].flatMap((key) => [key, shift(key)]));

test.each([
  ['de', 'Größe Übung Ärger?'],
  ['es', 'Año pingüino ÁÉÍÓÚ!'],
  ['pt-BR', 'Ação você avô à lâmina põe útil'],
  ['ru', 'Съешь же ещё этих мягких французских булок, да выпей чаю'],
  ['ja', 'やきゆうホームラン'],
])('%s can type its own letters', (language, text) => {
  const keys = keysOf(KEYBOARD_LAYOUTS[language]);
  expect([...text].filter((letter) => letter !== ' ' && !keys.includes(letter))).toEqual([]);
});

test.each(Object.entries(KEYBOARD_LAYOUTS))('%s has even rows, and can type any code', (_, layouts) => {
  for (const { rows } of layouts) expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  const latin = keysOf(layouts.slice(-1));
  expect([...'K7QM-2XHD10.0.0.5:7778den_pc'].filter((letter) => !latin.includes(letter))).toEqual([]);
});

test('kana take their marks and their small forms, and ignore those that they cannot', () => {
  expect([...'゛かつ小は゜あ゛ホ゛ん小'].reduce(typeKey, '')).toBe('かっぱあボん');
});

test('a pinyin syllable offers its characters', async () => {
  expect(await candidatesFor('hao')).toContain('好');
  expect(await candidatesFor('constructor')).toEqual([]);
});
