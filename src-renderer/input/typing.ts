import { shallowRef } from 'vue';
import { clamp } from '@shared/core/geometry';
import { useAppStore } from '../stores/app';
import { boxOf } from './controls';

/** Steam answers at once, so this is for an app that has stopped answering. */
const ANSWER_TIMEOUT_MS = 1500;

/** The field that the on-screen keyboard is open for. */
export const typingInto = shallowRef<HTMLInputElement | null>(null);

/** The field that Steam's keyboard was asked for, until something is typed or the focus moves on. */
let offered: HTMLInputElement | null = null;

/** Resolves to whether Steam says that its keyboard is up. The app asks for it only on a Deck or in Big Picture. */
export async function askForSteamKeyboard(field: HTMLInputElement): Promise<boolean> {
  const app = useAppStore();
  if (app.state?.steamProblem !== null) return false;
  const pixels = (cssPx: number): number => Math.round(clamp(cssPx * devicePixelRatio, 0, 32_767));
  const { x, y, width, height } = boxOf(field);
  const box = { x: pixels(x), y: pixels(y), width: pixels(width), height: pixels(height) };
  const shown = app.request('showSteamKeyboard', box).then((reply) => reply.ok && reply.value);
  return Promise.race([shown, new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_TIMEOUT_MS, false))]);
}

/**
 * Opens Steam's keyboard, or else the game's. Steam takes the pad while its own is up, so a second press with nothing
 * typed means that it never appeared, whatever Steam said.
 */
export function beginTyping(field: HTMLInputElement): void {
  if (offered === field || useAppStore().state?.steamProblem !== null) {
    [typingInto.value, offered] = [field, null];
    return;
  }
  offered = field;
  for (const type of ['input', 'blur']) field.addEventListener(type, () => (offered = null), { once: true });
  void askForSteamKeyboard(field).then((shown) => {
    if (!shown && offered === field) beginTyping(field);
  });
}
