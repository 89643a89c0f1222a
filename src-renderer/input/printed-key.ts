const ASCII_BY_CODE: Partial<Record<string, string>> = { Minus: '-', Equal: '=' };
const LATIN = /^[\p{ASCII}\p{Script=Latin}]$/u;

/**
 * The character that a shortcut goes by, in lower case. It is the one printed on the key; where the layout has another
 * script there, it is the Latin one that such keyboards print beside it, which is in its US position.
 */
export function printedKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const byPosition = /^Key([A-Z])$/.exec(code)?.[1] ?? ASCII_BY_CODE[code];
  return (LATIN.test(key) || key === 'Dead' ? key : (byPosition ?? key)).toLowerCase();
}
