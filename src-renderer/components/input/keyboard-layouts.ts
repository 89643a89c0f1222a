import type { LanguageId } from '@shared/text/languages';

export interface KeyboardLayout {
  /** Shown on the key that switches to it. */
  sample: string;
  rows: readonly string[];
  /** What SHIFT makes of a key. */
  shift: (key: string) => string;
  /** Its letters spell a syllable, and the characters that sound so are offered. */
  pinyin?: true;
}

const KATAKANA_OFFSET = 0x60;
const MARKS = { ゛: '\u3099', ゜: '\u309a' };
const SMALL_KANA = { from: 'あいうえおつやゆよアイウエオツヤユヨ', to: 'ぁぃぅぇぉっゃゅょァィゥェォッャュョ' };

/** German's ß has no capital that a keyboard types. */
const capital = (key: string): string => (key === 'ß' ? key : key.toUpperCase());
const katakana = (key: string): string =>
  /[ぁ-ゖ]/.test(key) ? String.fromCharCode(key.charCodeAt(0) + KATAKANA_OFFSET) : key;

const LATIN = { sample: 'ABC', rows: ['1234567890', 'qwertyuiop', 'asdfghjkl:', 'zxcvbnm.-_'], shift: capital };
const latinWith = (extra: string): KeyboardLayout => ({ ...LATIN, rows: [...LATIN.rows, extra] });

/** The first is the language's own. Codes need a Latin one. */
export const KEYBOARD_LAYOUTS: Record<LanguageId, readonly KeyboardLayout[]> = {
  en: [latinWith(",?!'/@+()=")],
  de: [{ ...LATIN, rows: ['1234567890', 'qwertzuiop', 'asdfghjkl:', 'yxcvbnm.-_', "äöüß,?!'/@"] }],
  es: [latinWith('ñáéíóúü,?!')],
  'pt-BR': [{ ...LATIN, rows: ['1234567890,?', 'qwertyuiopáà', 'asdfghjklçãâ', 'zxcvbnm.-_éê', "íóõôú:!'/@()"] }],
  ru: [
    { sample: 'АБВ', rows: ['1234567890-ё', 'йцукенгшщзхъ', 'фывапролджэ?', 'ячсмитьбю.,!'], shift: capital },
    LATIN,
  ],
  ja: [
    {
      sample: 'かな',
      rows: [
        'あかさたなはまやらわ゛',
        'いきしちにひみゆりを゜',
        'うくすつぬふむよるん小',
        'えけせてねへめ、れー？',
        'おこそとのほも。ろ〜！',
      ],
      shift: katakana,
    },
    LATIN,
  ],
  'zh-Hans': [
    { sample: '拼音', rows: ['qwertyuiop', 'asdfghjkl，', 'zxcvbnm。？！'], shift: (key) => key, pinyin: true },
    LATIN,
  ],
};

/** The text once a key is pressed. Three of the kana keys change the last letter in place of adding one. */
export function typeKey(text: string, key: string): string {
  const [start, last] = [text.slice(0, -1), text.slice(-1)];
  if (key === '小') return last === '' ? text : start + (SMALL_KANA.to[SMALL_KANA.from.indexOf(last)] ?? last);
  if (key !== '゛' && key !== '゜') return text + key;
  const marked = (last + MARKS[key]).normalize();
  return last !== '' && marked.length === 1 ? start + marked : text;
}

/** The characters for a syllable, the commonest first. The table is large, so it is loaded when it is first needed. */
export async function candidatesFor(syllable: string): Promise<string[]> {
  const { default: chinese } = await import('simple-keyboard-layouts/build/layouts/chinese');
  // The package's types leave the table out.
  const { layoutCandidates } = chinese as typeof chinese & { layoutCandidates: Record<string, string> };
  return new Map(Object.entries(layoutCandidates)).get(syllable)?.split(' ') ?? [];
}
