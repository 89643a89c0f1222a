import { shallowRef } from 'vue';
import { CATALOGUE, type MessageCode } from '@shared/text/message';
import { t } from '@shared/text/say';
import type { PadFamily } from './in-hand';

type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

/** What is printed on each key. Keys are bound by position, so `KeyW` is Z on a French keyboard. */
const layout = shallowRef<Layout>(new Map());

/** Only Chromium can tell. Elsewhere the keys go by their names on a US keyboard. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap: () => Promise<Layout> } };
  layout.value = (await keyboard?.getLayoutMap().catch(() => null)) ?? layout.value;
}

function isInCatalogue(code: string): code is MessageCode {
  return code in CATALOGUE;
}

export function keyLabel(code: string): string {
  const named = `input.key.${code}`;
  if (isInCatalogue(named)) return t(named);
  if (code.startsWith('Numpad')) return t('input.numpad', { key: code.replace('Numpad', '') });
  return layout.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

export function buttonLabel(button: number, family: PadFamily): string {
  // Pads that number their buttons start from 1.
  if (family === 'unmapped') return t('input.button', { number: button + 1 });
  const named = `input.${family}.${button}`;
  return isInCatalogue(named) ? t(named) : t('input.button', { number: button });
}
