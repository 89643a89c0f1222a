import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { LanguageId } from '@shared/text/languages';
import { ENGLISH, type Translation, translateWith, Translator } from '@shared/text/say';
import { useAppStore } from './app';

const TRANSLATIONS = import.meta.glob<Translation>('../../src-shared/text/translations/*.json', { import: 'default' });

/** Keeps the page's words in the language that the app names. */
export const useLanguageStore = defineStore('language', () => {
  const app = useAppStore();
  const translator = shallowRef(ENGLISH);
  let wanted: LanguageId = 'en';
  translateWith(() => translator.value);

  async function show(language: LanguageId): Promise<void> {
    wanted = language;
    const translation = await TRANSLATIONS[`../../src-shared/text/translations/${language}.json`]?.();
    if (language !== wanted) return;
    translator.value = translation ? new Translator(language, translation) : ENGLISH;
    // The style sheet orders the fonts by it, since Chinese and Japanese draw some of the same characters differently.
    document.documentElement.lang = language;
  }

  watch(() => app.state?.language ?? 'en', show, { immediate: true });
  return { translator, show };
});
