import { expect, test } from 'vitest';
import { CLUBHOUSE } from './en/clubhouse';
import { CONTENT } from './en/content';
import { CONTROLS } from './en/controls';
import { MENUS } from './en/menus';
import { PLAY } from './en/play';
import { SESSION } from './en/session';
import { SETTINGS } from './en/settings';
import { CATALOGUE, message } from './message';
import { say } from './say';

test('every message is a valid pattern, and no code stands twice', () => {
  for (const [code, pattern] of Object.entries(CATALOGUE)) {
    const values = Object.fromEntries([...pattern.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]));
    expect(say({ code, values }), code).toMatch(/^[^{}]+$/);
  }
  expect([SESSION, CONTENT, CONTROLS, MENUS, CLUBHOUSE, SETTINGS, PLAY].flatMap(Object.keys)).toHaveLength(
    Object.keys(CATALOGUE).length,
  );
});

test('a value is never read as a pattern, and a message can hold another', () => {
  const reason = message('refusal.version', { host: '{you}', you: '<b>' });
  expect(say(message('notice.refused', { reason }))).toBe(
    'The host refused: different game version (host {you}, you <b>)',
  );
});
