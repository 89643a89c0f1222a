import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOGUE, type Message, type MessageCode, type MessageValues } from './message';

export const LOCALE = 'en-US';
const compiled = new Map<MessageCode, IntlMessageFormat>();

/** The words for a code. Values are inserted as they are, and never read as a pattern or as markup. */
export function t(code: MessageCode, values: MessageValues = {}): string {
  const format = compiled.get(code) ?? new IntlMessageFormat(CATALOGUE[code], LOCALE, undefined, { ignoreTag: true });
  compiled.set(code, format);
  const plain = Object.entries(values).map(([name, value]) => [name, typeof value === 'object' ? say(value) : value]);
  return String(format.format<string>(Object.fromEntries(plain) as Record<string, string | number>));
}

export function say({ code, values }: Message): string {
  return t(code, values);
}
