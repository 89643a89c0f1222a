import { fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';

const MAX_CODE_LENGTH = 40;

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LABEL = /^(?:(?:join|lobby|game)\s+)?code\s*(?::|is\b)/i;
/** What chat apps and sentences put around a code: quotes, emphasis, brackets and full stops. */
const WRAPPING = /[\s"'`*_<>()[\]«»“”‘’„「」.,;!?。]/u;

/** Unicode keeps each script's digits together, from zero to nine. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** Undoes what keyboards, chat apps and clipboards do to a code. */
export function cleanCode(pasted: string): string {
  const plain = pasted
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\p{Pd}−ー]/gu, '-');
  const characters = Array.from(plain.trim().replace(LABEL, ''));
  const isKept = (character: string): boolean => !WRAPPING.test(character);
  // Punctuation alone is left to be refused, since an empty code would mean the default port.
  if (!characters.some(isKept)) return characters.join('').trim();
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join('');
}

/** A long text is refused whole. Cutting it could leave a valid code for some other game. */
export function withinLimit(code: string): Result<string, Message> {
  const { length } = Array.from(code);
  return length > MAX_CODE_LENGTH ? fail(message('code.tooLong', { length, limit: MAX_CODE_LENGTH })) : ok(code);
}
