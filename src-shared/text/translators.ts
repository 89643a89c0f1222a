import type { LanguageId } from './languages';
import { ENGLISH, Translator } from './say';
import de from './translations/de.json';
import es from './translations/es.json';
import ja from './translations/ja.json';
import ptBR from './translations/pt-BR.json';
import ru from './translations/ru.json';
import zhHans from './translations/zh-Hans.json';

/** All at once, for the main process and the tools. The page loads only the one that it needs. */
export const TRANSLATORS: Record<LanguageId, Translator> = {
  en: ENGLISH,
  'zh-Hans': new Translator('zh-Hans', zhHans),
  ru: new Translator('ru', ru),
  es: new Translator('es', es),
  'pt-BR': new Translator('pt-BR', ptBR),
  de: new Translator('de', de),
  ja: new Translator('ja', ja),
};
