import type { Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import { inHand, padFamily, type PadFamily } from './in-hand';
import { buttonLabel, keyLabel } from './labels';
import { PAD } from './pad-layout';
import { currentPreferences } from './preferences';

export type PromptAction = 'move' | 'aim' | 'swing' | 'dash' | 'cheer' | 'ping' | 'pause' | 'confirm' | 'back';

export function keyPrompt(action: PromptAction, keys: Preferences['keys']): string {
  const sideways = { left: keyLabel(keys.left), right: keyLabel(keys.right) };
  if (action === 'move') return t('input.fourKeys', { ...sideways, up: keyLabel(keys.up), down: keyLabel(keys.down) });
  if (action === 'aim') return t('input.twoKeysOrMouse', sideways);
  return keyLabel({ ...keys, pause: 'Escape', back: 'Escape', confirm: 'Enter' }[action]);
}

export function padPrompt(action: PromptAction, buttons: Preferences['buttons'], family: PadFamily): string {
  if (action === 'move' || action === 'aim') return t('input.stick');
  return buttonLabel({ ...buttons, pause: PAD.start, back: PAD.b, confirm: PAD.a }[action], family);
}

/** Names the control for an action on the device last used. What calls it is drawn again when that changes. */
export function usePrompts(): (action: PromptAction) => string {
  return (action) => {
    const { keys, buttons } = currentPreferences();
    return inHand.value === 'pad' ? padPrompt(action, buttons, padFamily.value) : keyPrompt(action, keys);
  };
}
