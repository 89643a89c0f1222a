import { expect, test } from 'vitest';
import { z } from 'zod';
import { say } from '../text/say';
import { readVersioned } from './versioned';

const FORMAT = {
  migrations: [({ name }) => ({ names: [name.trim()] }), (stored) => ({ ...stored, cap: 'red' })],
  schema: z.strictObject({ version: z.literal(3), names: z.array(z.string()), cap: z.string() }),
};

test.each([
  [{ version: 1, name: ' Ada ' }, 'red'],
  [{ version: 2, names: ['Ada'] }, 'red'],
  [{ version: 3, names: ['Ada'], cap: 'blue' }, 'blue'],
])('%j takes only the steps that follow its version', (json, cap) => {
  expect(readVersioned(FORMAT, json)).toEqual({ ok: true, value: { version: 3, names: ['Ada'], cap } });
});

test.each([
  [{ version: 4 }, 'it is in format 4, from a newer version of the game; this one reads up to format 3'],
  [{ version: 0 }, 'version: '],
  [{ version: 2, names: [7] }, 'names[0]: '],
  [{ version: 1, name: 7 }, 'trim is not a function'],
])('%j is refused', (json, words) => {
  expect(say(readVersioned(FORMAT, json).error)).toContain(words);
});
