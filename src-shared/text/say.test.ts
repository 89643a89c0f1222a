import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE, message } from './message';
import { say } from './say';

test('every message is a valid pattern, and no code stands twice', async () => {
  for (const [code, pattern] of Object.entries(CATALOGUE)) {
    const values = Object.fromEntries([...pattern.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]));
    expect(say({ code, values }), code).toMatch(/^[^{}]+$/);
  }
  const files = readdirSync(new URL('en', import.meta.url));
  const parts = (await Promise.all(files.map((file) => import(`./en/${file}`)))).flatMap(Object.values);
  expect(parts.flatMap(Object.keys)).toHaveLength(Object.keys(CATALOGUE).length);
});

test('a value is never read as a pattern, and a message can hold another', () => {
  const reason = message('refusal.version', { host: '{you}', you: '<b>' });
  expect(say(message('notice.refused', { reason }))).toBe(
    'The host refused: different game version (host {you}, you <b>)',
  );
});
