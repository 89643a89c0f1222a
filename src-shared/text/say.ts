import { IntlMessageFormat } from 'intl-messageformat';
import { type LanguageId, LANGUAGES } from './languages';
import { CATALOGUE, type Message, type MessageCode, type MessageValues } from './message';

export type Translation = Partial<Record<MessageCode, string>>;

/** Puts messages into one language. What its translation lacks is said in English. */
export class Translator {
  readonly locale: string;
  private readonly compiled = new Map<MessageCode, IntlMessageFormat>();

  constructor(
    readonly language: LanguageId,
    private readonly translation: Translation = {},
  ) {
    this.locale = LANGUAGES[language].locale;
  }

  /** Values are inserted as they are, and never read as a pattern or as markup. */
  say({ code, values = {} }: Message): string {
    const format = this.compiled.get(code) ?? this.compile(code);
    this.compiled.set(code, format);
    const plain = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? this.say(value) : value,
    ]);
    return String(format.format<string>(Object.fromEntries(plain) as Record<string, string | number>));
  }

  private compile(code: MessageCode): IntlMessageFormat {
    const pattern = this.translation[code];
    const locale = pattern === undefined ? LANGUAGES.en.locale : this.locale;
    return new IntlMessageFormat(pattern ?? CATALOGUE[code], locale, undefined, { ignoreTag: true });
  }
}

export const ENGLISH = new Translator('en');

let currentTranslator = (): Translator => ENGLISH;

/** It is a getter so that the page can give a reactive one: whatever calls `t` is then drawn again when the language changes. */
export function translateWith(translator: () => Translator): void {
  currentTranslator = translator;
}

export function currentLocale(): string {
  return currentTranslator().locale;
}

/** The words for a code, in the player's language. */
export function t(code: MessageCode, values?: MessageValues): string {
  return currentTranslator().say({ code, values });
}

export function say(said: Message): string {
  return currentTranslator().say(said);
}
