import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { chooseLanguage, LANGUAGE_IDS, LANGUAGES } from './languages';
import { CATALOGUE, ENGLISH_ONLY, message } from './message';
import { TRANSLATORS } from './translators';

/** The parser's element types. */
const [LITERAL, ARGUMENT, NUMBER, DATE, TIME, SELECT, PLURAL, POUND] = [0, 1, 2, 3, 4, 5, 6, 7];
const CODES = Object.keys(CATALOGUE).filter((code) => !ENGLISH_ONLY.has(code));

function elementsOf(pattern: string, locale = 'en') {
  const within = (elements) =>
    elements.flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => within(value)),
    ]);
  return within(new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true }).getAst());
}

/** What a pattern asks of its values: their names, the cases of each `select`, and which are dates. */
function argumentsOf(pattern: string) {
  const uses = elementsOf(pattern).flatMap(({ type, value, options }) => {
    if (type === LITERAL || type === POUND) return [];
    const cases = type === SELECT ? Object.keys(options).map((option) => `${value}=${option}`) : [];
    return [value, ...cases, ...(type === DATE || type === TIME ? [`${value} as a date`] : [])];
  });
  return [...new Set(uses)].sort();
}

function namesOf(pattern: string, types: number[]) {
  return elementsOf(pattern).flatMap(({ type, value }) => (types.includes(type) ? [value] : []));
}

describe.each(LANGUAGE_IDS.filter((id) => id !== 'en'))('%s', (language) => {
  const words = JSON.parse(readFileSync(new URL(`translations/${language}.json`, import.meta.url), 'utf8'));
  const translated = CODES.filter((code) => code in words);
  const { locale } = LANGUAGES[language];

  test('has every message that a player reads, and no other', () => {
    const [missing, unknown] = [
      CODES.filter((code) => !words[code]),
      Object.keys(words).filter((code) => !CODES.includes(code)),
    ];
    expect({ missing, unknown }).toEqual({ missing: [], unknown: [] });
  });

  test('takes the same values as the English', () => {
    const asked = (patterns) => Object.fromEntries(translated.map((code) => [code, argumentsOf(patterns[code])]));
    expect(asked(words)).toEqual(asked(CATALOGUE));
  });

  test('formats every number that the English does, and treats nothing else as one', () => {
    const wrong = translated.filter((code) => {
      const numbers = namesOf(CATALOGUE[code], [NUMBER, PLURAL]);
      const bare = namesOf(CATALOGUE[code], [ARGUMENT]);
      return (
        namesOf(words[code], [NUMBER, PLURAL]).some((name) => !numbers.includes(name)) ||
        namesOf(words[code], [ARGUMENT]).some((name) => !bare.includes(name))
      );
    });
    expect(wrong).toEqual([]);
  });

  test('has each plural form that a whole number under a million can take', () => {
    const rules = new Intl.PluralRules(locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const lacking = translated.filter((code) =>
      elementsOf(words[code], locale).some(
        ({ pluralType, options }) =>
          pluralType === 'cardinal' &&
          !Object.keys(options).some((option) => option.startsWith('=')) &&
          [...needed].some((form) => !(form in options)),
      ),
    );
    expect(lacking).toEqual([]);
  });
});

test('numbers and dates follow the locale', () => {
  const date = Date.UTC(2026, 2, 4, 12);
  expect(TRANSLATORS.de.say(message('play.number', { value: 12_345 }))).toBe('12.345');
  expect(TRANSLATORS.ja.say(message('replay.date', { date }))).toMatch(/^2026\D0?3\D0?[45]/);
});

test.each([
  ['the player’s choice comes first', 'ja', 'german', ['ru'], 'ja'],
  ['then Steam’s language', 'auto', 'latam', ['ru'], 'es'],
  ['even if it is English', 'auto', 'english', ['ru'], 'en'],
  ['then the first of the system’s that the game has', 'auto', 'french', ['fr-CA', 'pt_PT.UTF-8', 'de'], 'pt-BR'],
  ['with no Steam too', 'auto', undefined, ['zh-CN'], 'zh-Hans'],
  ['and last English', 'auto', undefined, ['C', ''], 'en'],
])('%s', (_, chosen, steam, system, language) => {
  expect(chooseLanguage(chosen, steam, system)).toBe(language);
});
