/** Each language's own name, the locale of its numbers and dates, and Steam's names for it, the usual one first. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-US', steam: ['english'] },
  'zh-Hans': { name: '简体中文', locale: 'zh-Hans', steam: ['schinese'] },
  ru: { name: 'Русский', locale: 'ru', steam: ['russian'] },
  es: { name: 'Español', locale: 'es', steam: ['spanish', 'latam'] },
  'pt-BR': { name: 'Português (Brasil)', locale: 'pt-BR', steam: ['brazilian', 'portuguese'] },
  de: { name: 'Deutsch', locale: 'de', steam: ['german'] },
  ja: { name: '日本語', locale: 'ja', steam: ['japanese'] },
} as const;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** `tag` is as a system gives it: `de-AT`, or `pt_PT.UTF-8`. Any Chinese gets Simplified, which is nearer than English. */
function languageOfTag(tag: string): LanguageId | undefined {
  const primaryOf = (text: string): string | undefined => text.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGE_IDS.find((id) => primaryOf(id) === primaryOf(tag));
}

/** The player's own choice, else Steam's language for the game, else the first of the system's that the game has. */
export function chooseLanguage(
  chosen: LanguageId | 'auto',
  steam: string | undefined,
  system: readonly string[],
): LanguageId {
  if (chosen !== 'auto') return chosen;
  const steams = LANGUAGE_IDS.find((id) => LANGUAGES[id].steam.some((name) => name === steam));
  return steams ?? system.map(languageOfTag).find((id) => id !== undefined) ?? 'en';
}
